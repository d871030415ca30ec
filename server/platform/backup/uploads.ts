// The folder in which automatic backups share one copy of each uploaded file, named by its SHA-256.
import { subtle } from 'node:crypto';
import { mkdir, readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { writeWhole } from '../base/disk';

export const uploadsIn = (backupDir: string): string => join(backupDir, 'uploads');

const hashOf = async (content: Buffer): Promise<string> =>
  Buffer.from(await subtle.digest('SHA-256', content as Buffer<ArrayBuffer>)).toString('hex');

export async function keepUpload(backupDir: string, content: Buffer): Promise<string> {
  const hash = await hashOf(content);
  const file = join(uploadsIn(backupDir), hash);
  if ((await stat(file).catch(() => undefined))?.size !== content.length) {
    await mkdir(uploadsIn(backupDir), { recursive: true, mode: 0o700 });
    await writeWhole(file, [content]);
  }
  return hash;
}

export async function readUpload(backupDir: string, hash: string): Promise<Buffer> {
  const file = join(uploadsIn(backupDir), hash);
  const content = await readFile(file).catch(() => undefined);
  if (content && (await hashOf(content)) === hash) return content;
  throw new Error(`An automatic backup needs the uploads folder beside it, and ${file} is missing or damaged.`);
}
