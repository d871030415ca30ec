import { Refusal } from '../../base/refusal';
import type { Book } from '../grid';
import { damaged, locked, wrongKind } from '../refusals';
import { readCsv } from './csv';
import { completeOds } from './ods';
import { textIn } from './text';
import { unpack } from './unpack';
import { readWebPage } from './webPage';
import { readWorkbook, requireExcelContainer } from './workbook';

const ZIP = '504b0304';
const OLD_OFFICE = 'd0cf11e0';

function readText(content: Buffer): Book {
  if (content.toString('latin1', 0, 4) === '%PDF') throw wrongKind('a PDF');
  const { text, notes } = textIn(content);
  if (text.trim() === '') return { grids: [], notes: [] };
  return { grids: [/^\s*<[!?a-z]/i.test(text) ? readWebPage(text) : readCsv(text)], notes };
}

async function readZipped(content: Buffer): Promise<Book> {
  const { workbook, openContent } = await unpack(content);
  const book = readWorkbook(workbook);
  if (openContent) completeOds(book.grids, openContent);
  return book;
}

/** Tells a workbook from a CSV file or a web page by its content, not its name. */
export async function openBook(content: Buffer): Promise<Book> {
  const signature = content.toString('hex', 0, 4);
  if (signature !== ZIP && signature !== OLD_OFFICE) return readText(content);

  try {
    if (signature === ZIP) return await readZipped(content);
    // A password-protected .xlsx is an old Office container with a stream of this name.
    if (content.includes('EncryptedPackage', 0, 'utf16le')) throw locked();
    requireExcelContainer(content);
    return readWorkbook(content);
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw /password|encrypt/i.test(String(error)) ? locked() : damaged();
  }
}
