import type { Call, Client } from './client';

/** Saves a reply as a file. A plain link could not carry the token. */
export async function download(client: Client, url: string, name: string, call?: Call): Promise<void> {
  const token = client.token();
  const response = await client.fetch(url, call);
  if (!response.ok) client.read(response.status, await response.text(), token);
  const href = URL.createObjectURL(await response.blob());
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // Safari reads the address only after the click has returned.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
