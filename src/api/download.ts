import { DEADLINES, within, type Call, type Client } from './client';

/** Saves a reply as a file. A plain link could not carry the token. */
export async function download(client: Client, url: string, name: string, call?: Call): Promise<void> {
  const token = client.token();
  // The deadline is for the first byte, since a large file on a slow network may take any time.
  const response = await within(DEADLINES.slowRead, call?.signal, (signal) => client.fetch(url, { ...call, signal }));
  if (response.status !== 200) client.read(response.status, await response.text(), token);
  const file = await response.blob();
  // A carrier's page would otherwise be saved under the file's name. A workbook is a zip file, which starts with PK.
  const signature = name.endsWith('.pdf') ? '%PDF' : 'PK';
  const isFile = name.endsWith('.csv')
    ? file.type.startsWith('text/csv')
    : (await file.slice(0, signature.length).text()) === signature;
  if (!isFile) throw new Error('The reply is not the file.');
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // Safari reads the address only after the click has returned.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
