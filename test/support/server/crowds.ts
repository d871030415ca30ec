import type { Database } from '../../../server/platform/db/database';
import { PNG } from './files';

export const MEGABYTE = 1024 * 1024;

export const times = <T>(count: number, make: (index: number) => T) =>
  Array.from({ length: count }, (_, index) => make(index));

export const pngOf = (size: number) => Buffer.concat([PNG], size);

/** How many times each status came. */
export const tallyOf = (statuses: number[]) =>
  Object.fromEntries(
    [...new Set(statuses)].map((status) => [status, statuses.filter((each) => each === status).length]),
  );

/** Holds the cooperative's lock, as a long import does, until `meanwhile` has ended. */
export async function whileLocked<T>(database: Database, cooperativeId: number, meanwhile: (tx) => Promise<T>) {
  return database.writer.transaction().execute(async (tx) => {
    await database.lockCooperative(tx, cooperativeId);
    return meanwhile(tx);
  });
}
