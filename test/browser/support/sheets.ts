import { execFile } from 'node:child_process';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import * as XLSX from '@e965/xlsx';

/** A workbook of these rows. Its name says whether it is .xlsx or .xls. */
export function workbook(name, rows) {
  const book = XLSX.utils.book_new(XLSX.utils.aoa_to_sheet(rows), 'Sheet1');
  const buffer = XLSX.write(book, { type: 'buffer', bookType: name.split('.').at(-1) });
  return { name, mimeType: 'application/octet-stream', buffer };
}

export const textFile = (name, text, encoding = 'utf8') => ({
  name,
  mimeType: 'text/csv',
  buffer: Buffer.from(text, encoding),
});

/** Presses a button, and gives the file that the browser saves. */
export async function saved(person, button, within) {
  const [download] = await Promise.all([person.page.waitForEvent('download'), person.press(button, within)]);
  const name = download.suggestedFilename();
  return { name, mimeType: 'application/octet-stream', buffer: await readFile(await download.path()), download };
}

/** Each file's first sheet as LibreOffice reads it, as lines of tab-separated values. */
export async function inLibreOffice(files) {
  const folder = await mkdtemp(join(tmpdir(), 'amana-office-'));
  try {
    for (const { name, download } of files) await download.saveAs(join(folder, name));
    const profile = `-env:UserInstallation=${pathToFileURL(join(folder, 'profile')).href}`;
    const asText = 'csv:Text - txt - csv (StarCalc):9,34,76';
    await promisify(execFile)(
      'soffice',
      [profile, '--headless', '--convert-to', asText, ...files.map(({ name }) => name)],
      {
        cwd: folder,
      },
    );
    const texts = await Promise.all(
      files.map(({ name }) => readFile(join(folder, name.replace(/xlsx$/, 'csv')), 'utf8')),
    );
    return texts.map((text) => text.replaceAll('"', '').trim().split('\n'));
  } finally {
    await rm(folder, { recursive: true });
  }
}
