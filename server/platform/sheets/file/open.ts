import { Refusal } from '../../base/refusal';
import type { Book } from '../grid';
import { damaged, locked } from '../refusals';
import { readCsv } from './csv';
import { unpack } from './unpack';
import { readWorkbook, requireExcelContainer } from './workbook';

const ZIP = '504b0304';
const OLD_OFFICE = 'd0cf11e0';

/** Tells a workbook from a CSV file by its content, not its name. */
export async function openBook(content: Buffer): Promise<Book> {
  const signature = content.toString('hex', 0, 4);
  if (signature !== ZIP && signature !== OLD_OFFICE) return readCsv(content);

  try {
    if (signature === ZIP) return readWorkbook(await unpack(content));
    // A password-protected .xlsx is an old Office container with a stream of this name.
    if (content.includes('EncryptedPackage', 0, 'utf16le')) throw locked();
    requireExcelContainer(content);
    return readWorkbook(content);
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw /password|encrypt/i.test(String(error)) ? locked() : damaged();
  }
}
