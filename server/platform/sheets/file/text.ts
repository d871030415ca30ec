import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import { wrongKind } from '../refusals';

const ENCODINGS = ['utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be', 'utf-32', 'utf-32-le', 'windows-1252'];
const GUESSED = 'The file is not in UTF-8 and was read as Windows-1252, so check any accented names.';

export function textIn(content: Buffer): { text: string; notes: string[] } {
  // By default only the start is looked at, and the first accent may come much later.
  const { encoding } = chardet.detect(content, { includeEncodings: ENCODINGS, maxBytes: content.length + 1 });
  if (!encoding) throw wrongKind();
  const text = iconv.decode(content, encoding.replace(/-sig$/i, ''));
  return { text, notes: /1252/.test(encoding) && /\P{ASCII}/u.test(text) ? [GUESSED] : [] };
}
