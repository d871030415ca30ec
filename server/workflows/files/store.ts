import { createHash } from 'node:crypto';
import { sql } from 'kysely';
import { LIMITS, MEGABYTE, PROOF_TYPES, WRONG_PROOF_TYPE } from '../../../src/domain/limits';
import { Refusal } from '../../platform/base/refusal';
import { unguessable } from '../../platform/base/secrets';
import type { Db } from '../../platform/db/tables';
import type { Caller, Runtime } from '../../platform/write/scope';
import { isUnused } from './unused';

async function requireAllowance(db: Db, userId: number, moreBytes: number): Promise<void> {
  const loose = await db
    .selectFrom('files')
    .select(sql<number>`(select length(content) from file_contents where file_id = files.id)`.as('bytes'))
    // The 0 is a literal, since SQLite would not use the partial index of unattached files for a parameter.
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

/** A file belongs to no cooperative until a record attaches it, so storing one locks no cooperative. */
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
  const [id, hash] = [unguessable(), createHash('sha256').update(content).digest('base64url')];
  await database.writer.transaction().execute(async (tx) => {
    // Without this lock, uploads that arrive together could exceed the allowance between them.
    await database.lockServer(tx);
    await confirm?.(tx);
    await requireAllowance(tx, uploadedBy, content.length);
    await tx
      .insertInto('files')
      .values({ id, uploadedBy, contentType, hash, uploadedAt: clock.now().toISOString() })
      .execute();
    await tx.insertInto('fileContents').values({ fileId: id, content }).execute();
  });
  return id;
}
