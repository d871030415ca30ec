import { Refusal } from '../../base/refusal';
import type { Book } from '../grid';
import { damaged, locked } from '../refusals';
import { readCsv } from './csv';
import { unpack } from './unpack';
import { readWorkbook, requireExcelContainer } from './workbook';

const ZIP = '504b0304';
const OLD_OFFICE = 'd0cf11e0';

/** Judges the file by its content, whatever it is called. */
export async function openBook(content: Buffer): Promise<Book> {
  const signature = content.toString('hex', 0, 4);
  if (signature !== ZIP && signature !== OLD_OFFICE) return readCsv(content);

  try {
    if (signature === ZIP) return readWorkbook(await unpack(content));
    // The stream's name, as the container's directory spells it.
    if (content.includes('EncryptedPackage', 0, 'utf16le')) throw locked();
    requireExcelContainer(content);
    return readWorkbook(content);
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw /password|encrypt/i.test(String(error)) ? locked() : damaged();
  }
}
