import { Readable } from 'node:stream';
import { sql } from 'kysely';
import { MEGABYTE } from '../../../src/domain/limits';
import type { Db } from '../../platform/db/tables';

/** SQLite reads the whole of a file to give any piece of it, so smaller pieces would cost more time. */
const PIECE_BYTES = MEGABYTE;

/** Finds a file's type and size. Neither database has to read the content to give its length. */
export const findFile = (db: Db, id: string) =>
  db
    .selectFrom('files')
    .innerJoin('fileContents', 'fileId', 'id')
    .select(['id', 'contentType', sql<number>`length(content)`.as('bytes')])
    .where('id', '=', id)
    .executeTakeFirst();

/** Streams a file, fetching each piece when the client is ready for it. No connection is held between pieces. */
export function contentOf(db: Db, { id, bytes }: { id: string; bytes: number }): Readable {
  async function* pieces(): AsyncGenerator<Buffer> {
    for (let sent = 0; sent < bytes; sent += PIECE_BYTES) {
      const { piece } = await db
        .selectFrom('fileContents')
        .select(sql<Buffer>`substr(content, ${sent + 1}, ${PIECE_BYTES})`.as('piece'))
        .where('fileId', '=', id)
        .executeTakeFirstOrThrow();
      yield piece;
    }
  }
  return Readable.from(pieces(), { objectMode: false, highWaterMark: 0 });
}
