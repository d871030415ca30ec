// Signing in never waits for the database. What cannot be stored at once, as during an import on SQLite or on a full
// disk, waits in this process's memory, and is stored when it can be.
import type { Database } from '../../platform/db/database';
import type { Db } from '../../platform/db/tables';

const RETRY_MILLISECONDS = 500;

type Work = (tx: Db) => Promise<unknown>;

const backlogs = new WeakMap<Database, Map<string, Work>>();

function retryLater(database: Database, backlog: Map<string, Work>): void {
  async function retry(): Promise<void> {
    for (const [key, work] of backlog) {
      try {
        await database.writeAtOnce((tx) => work(tx).then(() => undefined));
      } catch (error) {
        // Any other failure would only come again: the database is closed, or the user's row has gone in a restore.
        if (database.isOutage(error)) return retryLater(database, backlog);
      }
      backlog.delete(key);
    }
    backlogs.delete(database);
  }
  setTimeout(() => void retry(), RETRY_MILLISECONDS).unref();
}

export const isInBacklog = (database: Database, key: string): boolean => backlogs.get(database)?.has(key) ?? false;

/** Resolves to what `work` gave, or to nothing if it has been put off. `work` must be safe to run twice. */
export async function storeSoon<Result>(
  database: Database,
  key: string,
  work: (tx: Db) => Promise<Result>,
): Promise<Result | undefined> {
  let result: Result | undefined;
  try {
    await database.writeAtOnce(async (tx) => void (result = await work(tx)));
    return result;
  } catch (error) {
    if (!database.isOutage(error)) throw error;
    const backlog = backlogs.get(database) ?? new Map<string, Work>();
    if (!backlogs.has(database)) retryLater(database, backlog);
    backlogs.set(database, backlog.set(key, work));
    return undefined;
  }
}
