import { randomBytes } from 'node:crypto';
import { statfs } from 'node:fs/promises';
import type { LogEvent } from 'kysely';
import { LIMITS, MEGABYTE } from '../../../src/domain/limits';
import { unguessable } from '../base/secrets';
import type { Db } from './tables';

const MILLISECONDS_BETWEEN_TRIALS = 5000;

export class NoRoom extends Error {
  override name = 'NoRoom';
}

export async function requireFreeSpace(folder: string, bytes: number): Promise<void> {
  const { bavail, bsize } = await statfs(folder);
  if (bavail * bsize < bytes) throw new NoRoom(`The disk has less than ${bytes / MEGABYTE} MB free.`);
}

/** As an upload of no user's, so that housekeeping removes it if this is cut short. Random bytes cannot be compressed. */
async function storeAndRemoveLargestFile(writer: Db): Promise<void> {
  const id = unguessable();
  await writer.transaction().execute(async (tx) => {
    const file = { id, uploadedBy: 0, contentType: '', uploadedAt: new Date(0).toISOString() };
    await tx.insertInto('files').values(file).execute();
    await tx
      .insertInto('fileContents')
      .values({ fileId: id, content: randomBytes(LIMITS.imageBytes) })
      .execute();
  });
  await writer.deleteFrom('files').where('id', '=', id).execute();
}

/** Knows whether the database can still write. Reading tells nothing, since it goes on working on a full disk. */
export class DiskWatch {
  private fault: unknown;
  private nextTrialAt = 0;

  /** Only SQLite has a `folder`, whose free space can be seen before any write has failed. */
  constructor(
    private readonly isDiskFault: (error: unknown) => boolean,
    private readonly folder?: string,
  ) {}

  /** For Kysely's `log`, which hears of every statement that fails. */
  readonly hear = (event: LogEvent): void => {
    if (event.level === 'error' && this.isDiskFault(event.error)) this.fault = event.error;
  };

  /** Throws the cause until there is room again for the largest upload, since a small write may fit where most do not. */
  async requireRoom(writer: Db): Promise<void> {
    if (this.folder) await requireFreeSpace(this.folder, LIMITS.imageBytes);
    if (!this.fault) return;
    if (performance.now() < this.nextTrialAt) throw this.fault;
    this.nextTrialAt = Infinity;
    try {
      await storeAndRemoveLargestFile(writer);
      this.fault = undefined;
    } finally {
      this.nextTrialAt = performance.now() + MILLISECONDS_BETWEEN_TRIALS;
    }
  }
}
