import { randomUUID } from 'node:crypto';
import { open, rename, rm } from 'node:fs/promises';
import { dirname } from 'node:path';

export const PARTIAL = '.partial';

/** Makes a rename outlast a power cut. Windows cannot open a folder, and some network drives cannot sync one. */
export async function syncFolder(folder: string): Promise<void> {
  const handle = await open(folder, 'r').catch(() => undefined);
  await handle?.sync().catch(() => undefined);
  await handle?.close();
}

/** The file appears only once all of it is on the disk, and only its owner may read it. */
export async function writeWhole(file: string, content: AsyncIterable<Buffer> | Iterable<Buffer>): Promise<void> {
  const draft = `${file}.${randomUUID().slice(0, 8)}${PARTIAL}`;
  const handle = await open(draft, 'wx', 0o600);
  try {
    try {
      for await (const chunk of content) await handle.appendFile(chunk);
      await handle.sync();
    } finally {
      await handle.close();
    }
    await rename(draft, file);
    await syncFolder(dirname(file));
  } finally {
    await rm(draft, { force: true });
  }
}
