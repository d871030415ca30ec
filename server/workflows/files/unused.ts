import { sql } from 'kysely';
import { distinct, inChunks } from '../../platform/base/sets';
import type { Db } from '../../platform/db/tables';
import { PROOF_COLUMNS } from '../../requests/kinds';

/** Every column that can name a file. */
const USES = [
  { table: 'users', column: 'imageFileId' },
  { table: 'members', column: 'imageFileId' },
  { table: 'members', column: 'deathFileId' },
  { table: 'offers', column: 'pictureFileId' },
  ...PROOF_COLUMNS,
];

export const isUnused = sql<boolean>`not (${sql.join(
  USES.map(({ table, column }) => sql`exists (select 1 from ${sql.table(table)} where ${sql.ref(column)} = files.id)`),
  sql` or `,
)})`;

/** A file can have several uses, and `attached` is cleared when any one ends, so `isUnused` is checked too. */
export async function removeLooseFiles(db: Db, uploadedBefore: string): Promise<void> {
  await db
    .deleteFrom('files')
    .where('attached', '=', 0)
    .where('uploadedAt', '<', uploadedBefore)
    .where(isUnused)
    .execute();
}

/** Deletes these files now, except any that is still someone's picture or proof. */
export async function removeIfUnused(db: Db, ids: readonly string[]): Promise<void> {
  await inChunks(distinct(ids), (chunk) => db.deleteFrom('files').where('id', 'in', chunk).where(isUnused).execute());
}
