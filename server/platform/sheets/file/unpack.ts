import { crc32 } from 'node:zlib';
import { zipSync } from 'fflate';
import yauzl, { type Entry, type ZipFile } from 'yauzl';
import { LIMITS } from '../../../../src/domain/limits';
import { damaged, locked, MOST_FILLED_ROWS, tooLargeUnpacked, tooManyRows, wrongKind } from '../refusals';

async function inflate(zip: ZipFile, entry: Entry, room: number): Promise<Buffer> {
  const stream: AsyncIterable<Buffer> = await zip.openReadStreamPromise(entry);
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream) {
    size += chunk.length;
    if (size > room) throw tooLargeUnpacked();
    chunks.push(chunk);
  }
  const content = Buffer.concat(chunks);
  if (crc32(content) !== entry.crc32) throw damaged();
  return content;
}

/** Refuses too many rows before the slow parse. Rows that have formatting but no value are not counted. */
function requireFewRows(xml: Buffer): void {
  for (const endOfValue of ['</v>', '</is>']) {
    let rows = 0;
    for (let at = xml.indexOf(endOfValue); at !== -1; at = xml.indexOf(endOfValue, at)) {
      if (++rows > MOST_FILLED_ROWS) throw tooManyRows();
      at = xml.indexOf('</row>', at);
      if (at === -1) break;
    }
  }
}

/** The same for an .ods file, in which one row may stand for any number of equal ones. */
function requireFewOpenRows(xml: Buffer): void {
  let rows = 0;
  for (let at = xml.indexOf('office:value-type'); at !== -1; at = xml.indexOf('office:value-type', at)) {
    const start = xml.lastIndexOf('<table:table-row', at);
    const tag = start === -1 ? '' : xml.toString('latin1', start, xml.indexOf('>', start));
    rows += Number(/number-rows-repeated="(\d+)"/.exec(tag)?.[1] ?? 1);
    if (rows > MOST_FILLED_ROWS) throw tooManyRows();
    at = xml.indexOf('</table:table-row>', at);
    if (at === -1) break;
  }
}

/** An .ods file is packed like LibreOffice's letters, and says in these two parts what it is. */
function requireOpenSpreadsheet(parts: Map<string, Buffer>): void {
  if (parts.get('META-INF/manifest.xml')?.includes('encryption-data')) throw locked();
  const content = parts.get('content.xml');
  if (!content?.includes('<office:spreadsheet')) throw wrongKind('not an Excel workbook');
  requireFewOpenRows(content);
}

interface Unpacked {
  /** The workbook as an uncompressed zip. */
  workbook: Buffer;
  /** Of an .ods file: the part that holds its worksheets. */
  openContent?: Buffer;
}

/** A zip can lie about its sizes, so the bytes are counted as they are inflated, and the parser gets only those. */
export async function unpack(content: Buffer): Promise<Unpacked> {
  const zip = await yauzl.fromBufferPromise(content, { validateEntrySizes: false });
  const entries: Entry[] = [];
  for await (const entry of zip.eachEntry()) entries.push(entry);
  if (entries.some((entry) => entry.isEncrypted())) throw locked();
  const isOpenDocument = entries.some(({ fileName }) => fileName === 'META-INF/manifest.xml');
  if (!isOpenDocument && !entries.some(({ fileName }) => /(^|\/)workbook\d*\.(xml|bin)$/i.test(fileName))) {
    throw wrongKind('not an Excel workbook');
  }
  let room: number = LIMITS.unpackedSheetBytes;
  if (entries.reduce((total, entry) => total + entry.uncompressedSize, 0) > room) throw tooLargeUnpacked();

  const parts = new Map<string, Buffer>();
  for (const entry of entries) {
    const part = await inflate(zip, entry, room);
    room -= part.length;
    if (part.subarray(0, 2000).includes('<worksheet')) requireFewRows(part);
    parts.set(entry.fileName, part);
  }
  if (isOpenDocument) requireOpenSpreadsheet(parts);
  const stored = zipSync(Object.fromEntries(parts), { level: 0 });
  return {
    workbook: Buffer.from(stored.buffer, stored.byteOffset, stored.length),
    openContent: isOpenDocument ? parts.get('content.xml') : undefined,
  };
}
