import { sql } from 'kysely';
import { LIMITS, MEGABYTE, PROOF_TYPES, WRONG_PROOF_TYPE } from '../../../src/domain/limits';
import { Refusal, refuseField } from '../../platform/base/refusal';
import { unguessable } from '../../platform/base/secrets';
import { distinct, inChunks } from '../../platform/base/sets';
import type { Db } from '../../platform/db/tables';
import type { Caller, Runtime, Scope } from '../../platform/write/scope';
import type { WriteScope } from '../../platform/write/write';

export const fileUrl = ({ origin }: Pick<Scope, 'origin'>, id: string | null): string | null =>
  id && `${origin}/v1/files/${id}`;

// Only the id counts, so an address made before the server's name changed still works.
const idIn = (url: string): string => /\/v1\/files\/([\w-]+)$/.exec(url)?.[1] ?? '';

async function requireAllowance(db: Db, userId: number, moreBytes: number): Promise<void> {
  const loose = await db
    .selectFrom('files')
    .select(sql<number>`(select length(content) from file_contents where file_id = files.id)`.as('bytes'))
    // Written out, since SQLite uses the index of unattached files only if it sees the same condition.
    .where('attached', '=', sql.lit(0))
    .where('uploadedBy', '=', userId)
    .where(isUnused)
    .execute();
  const bytes = loose.reduce((total, file) => total + file.bytes, moreBytes);
  if (bytes <= LIMITS.looseFileBytes && loose.length < LIMITS.looseFiles) return;
  const most = bytes > LIMITS.looseFileBytes ? `${LIMITS.looseFileBytes / MEGABYTE} MB of` : LIMITS.looseFiles;
  throw new Refusal(
    413,
    `You can keep at most ${most} uploads that nothing uses. Each is removed after a day, so please try again then.`,
  );
}

/** A file is no cooperative's record until something attaches it, so storing one takes no cooperative's lock. */
export async function storeFile(
  { database, clock }: Runtime,
  uploadedBy: number,
  content: Buffer,
  confirm?: Caller['confirm'],
): Promise<string> {
  if (content.length === 0) throw new Refusal(400, 'The file is empty.');
  const { fileTypeFromBuffer } = await import('file-type');
  const contentType = (await fileTypeFromBuffer(content).catch(() => undefined))?.mime;
  if (!contentType || !PROOF_TYPES.includes(contentType)) throw new Refusal(415, WRONG_PROOF_TYPE);
  const id = unguessable();
  await database.writer.transaction().execute(async (tx) => {
    // Or uploads that arrive together would each find room in the allowance.
    await database.lockServer(tx);
    await confirm?.(tx);
    await requireAllowance(tx, uploadedBy, content.length);
    await tx
      .insertInto('files')
      .values({ id, uploadedBy, contentType, uploadedAt: clock.now().toISOString() })
      .execute();
    await tx.insertInto('fileContents').values({ fileId: id, content }).execute();
  });
  return id;
}

type OwnFile = { id: string; contentType: string };

/** Keeps the caller's own uploads among `urls`. The function that it returns refuses any other. */
export async function attachFiles(
  scope: WriteScope,
  urls: readonly string[],
): Promise<(url: string, field: string) => OwnFile> {
  const own = await inChunks(distinct(urls.map(idIn)), (ids) =>
    scope.db
      .updateTable('files')
      .set({ attached: 1 })
      .where('id', 'in', ids)
      .where('uploadedBy', '=', scope.actor?.id ?? 0)
      .returning(['id', 'contentType'])
      .execute(),
  );
  const byId = new Map(own.map((file) => [file.id, file]));
  return (url, field) => {
    const file = byId.get(idIn(url));
    if (!file) throw refuseField(422, field, 'That file is not one of your uploads. Please upload it again.');
    return file;
  };
}

/** `undefined` keeps the present picture, and null removes it. */
export async function attachPicture(
  scope: WriteScope,
  url: string | null | undefined,
  present: string | null,
): Promise<string | null> {
  if (url === undefined || (url !== null && idIn(url) === present)) return present;
  if (present) await scope.db.updateTable('files').set({ attached: 0 }).where('id', '=', present).execute();
  if (url === null) return null;
  const file = (await attachFiles(scope, [url]))(url, 'imageUrl');
  if (!file.contentType.startsWith('image/')) throw refuseField(422, 'imageUrl', 'A profile picture cannot be a PDF.');
  return file.id;
}

/** Every column that can name a file. An area that attaches files adds its own. */
const USES = [
  ['users', 'imageFileId'],
  ['members', 'imageFileId'],
  ['contributions', 'proofFileId'],
  ['repayments', 'proofFileId'],
  ['walletTransactions', 'proofFileId'],
] as const;

const isUnused = sql<boolean>`not (${sql.join(
  USES.map(([table, column]) => sql`exists (select 1 from ${sql.table(table)} where ${sql.ref(column)} = files.id)`),
  sql` or `,
)})`;

/** `attached` is cleared when any one use ends, and a file may have several, so each is looked for first. */
export async function removeLooseFiles(db: Db, uploadedBefore: string): Promise<void> {
  await db
    .deleteFrom('files')
    .where('attached', '=', 0)
    .where('uploadedAt', '<', uploadedBefore)
    .where(isUnused)
    .execute();
}

/** At once, but for any that is still someone's picture or proof. */
export async function removeIfUnused(db: Db, ids: readonly string[]): Promise<void> {
  await inChunks(distinct(ids), (chunk) => db.deleteFrom('files').where('id', 'in', chunk).where(isUnused).execute());
}
