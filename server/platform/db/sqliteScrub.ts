// `secure_delete` zeroes a row where it lies. It misses the copies that SQLite left in a page's unused part when it
// moved the row, whatever was deleted before it was turned on, and the log. Only rewriting the file clears them all.
import { statSync } from 'node:fs';
import { dirname } from 'node:path';
import type Sqlite from 'better-sqlite3';
import { MEGABYTE } from '../../../src/domain/limits';
import type { Database } from './database';
import { requireFreeSpace } from './diskWatch';
import type { Db } from './tables';

/** The process answers no one during a rewrite. Up to this size, that is about a second. */
const SMALL_MEGABYTES = 100;

function withPragma<Result>(connection: Sqlite.Database, name: string, value: string, work: () => Result): Result {
  const usual = connection.pragma(name, { simple: true }) as number;
  connection.pragma(`${name} = ${value}`);
  try {
    return work();
  } finally {
    connection.pragma(`${name} = ${usual}`);
  }
}

/**
 * Counts the erased members, and what may be erased after them: the account on a payout, once it is paid, and the
 * narration of a bank line, once it is matched. Such a line is left with nothing to search.
 */
function erasuresIn(connection: Sqlite.Database): number {
  const count = (rows: string): number => connection.prepare(`select count(*) from ${rows}`).pluck().get() as number;
  const members = count('members where deleted = 1');
  if (members === 0) return 0;
  return (
    members +
    count('payouts where account is null and member_id in (select id from members where deleted = 1)') +
    count("bank_lines where search_text = '' and narration <> ''")
  );
}

/**
 * The file's `user_version` is one more than the number of erasures that there had been when it was last rewritten.
 * So a file that never was, such as an earlier release's, is rewritten once, and a crash loses no erasure.
 */
export function scrubberOf(connection: Sqlite.Database, writer: Db): Database['scrub'] {
  let logEmptiedAt: number | undefined;
  const megabytes = (): number => Math.ceil(statSync(connection.name).size / MEGABYTE);

  async function rewrite(version: number): Promise<void> {
    // Room for the copy, and for the same again in the log.
    await requireFreeSpace(dirname(connection.name), 2 * megabytes() * MEGABYTE);
    withPragma(connection, 'temp_store', 'FILE', () => connection.exec('vacuum'));
    connection.pragma(`user_version = ${version}`);
    logEmptiedAt = undefined;
  }

  /** It fails while a backup is reading, and is then left for the next call. */
  const emptyLog = (): boolean =>
    withPragma(connection, 'busy_timeout', '0', () =>
      connection.pragma('wal_checkpoint(TRUNCATE)', { simple: true }),
    ) === 0;

  return ({ mayPause }) =>
    writer.connection().execute(async () => {
      const version = erasuresIn(connection) + 1;
      const isDue = connection.pragma('user_version', { simple: true }) !== version;
      try {
        if (isDue && (mayPause || megabytes() <= SMALL_MEGABYTES)) await rewrite(version);
      } finally {
        if (logEmptiedAt !== version && emptyLog()) logEmptiedAt = version;
      }
    });
}
