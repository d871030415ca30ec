// A request's descriptor names its personal columns. Any other table that gains a personal detail needs a line here.
import { sql } from 'kysely';
import { isStaff } from '../../../src/domain/permissions';
import { eraseSettled } from '../../kinds/payout/steps';
import { loadGrants } from '../../people/directory/actors';
import { ERASED } from '../../people/directory/known';
import type { MemberRow } from '../../people/directory/members';
import { NO_DETAILS } from '../../people/members/edits';
import { eraseNotices } from '../../people/notices/erase';
import { eraseSignInRecords } from '../../people/signIn/erase';
import { searchTextOf } from '../../platform/db/paging';
import type { Db } from '../../platform/db/tables';
import type { WriteScope } from '../../platform/write/write';
import { KINDS } from '../../requests/kinds';
import { eraseLinesOf } from '../../requests/matches';
import { removeIfUnused } from '../files/unused';
import { eraseProposals } from '../proposals/decide';

const NOBODY = { ...ERASED, emailAddress: null, phoneNumber: null, imageFileId: null };

/** Erases personal details, but keeps amounts, dates, references and decisions. Returns the proofs' file ids. */
async function eraseRequests(db: Db, memberId: number): Promise<(string | null)[]> {
  const proofs: (string | null)[] = [];
  for (const { table, proofColumn, personalColumns } of Object.values(KINDS)) {
    if (proofColumn) {
      const proof = sql.ref<string | null>(proofColumn).as('proof');
      const rows = await db.selectFrom(table).select(proof).where('memberId', '=', memberId).execute();
      proofs.push(...rows.map((row) => row.proof));
    }
    for (const column of [...personalColumns, ...(proofColumn ? [proofColumn] : [])]) {
      await sql`update ${sql.table(table)} set ${sql.ref(column)} = null where member_id = ${memberId}`.execute(db);
    }
  }
  await db.updateTable('closures').set({ account: null }).where('memberId', '=', memberId).execute();
  const named = (name: string): { name: string; searchText: string } => ({ name, searchText: searchTextOf(name) });
  await db.updateTable('mandates').set(named('Mandate')).where('memberId', '=', memberId).execute();
  await db
    .updateTable('wallets')
    .set({ ...named('Wallet'), purpose: null, active: 0 })
    .where('memberId', '=', memberId)
    .execute();
  return proofs;
}

/** Deletes the member's notifications, the messages that name them, and stored replies that hold their code. */
async function eraseCopies(scope: WriteScope, { id, code }: MemberRow): Promise<void> {
  const { db } = scope;
  await eraseNotices(scope, id);
  await db.deleteFrom('auditNotes').where('memberId', '=', id).execute();
  await db.deleteFrom('outbox').where('body', 'like', `%(${code})%`).execute();
  await db.deleteFrom('idempotencyKeys').where('result', 'like', `%"${code}"%`).execute();
}

/** Blanks the user's row, which past entries and requests still refer to. Returns the ids of the user's files. */
async function eraseSignIn(db: Db, userId: number): Promise<(string | null)[]> {
  const { imageFileId, emailAddress } = await db
    .selectFrom('users')
    .select(['imageFileId', 'emailAddress'])
    .where('id', '=', userId)
    .executeTakeFirstOrThrow();
  // No one can register a username with an @, or sign in by one.
  const username = `@${userId}`;
  const closed = { emailKey: null, passwordHash: null, verificationCode: null, active: 0, deleted: 1 } as const;
  await db
    .updateTable('users')
    .set({ ...NOBODY, ...closed, username, usernameKey: username, searchText: '', turnedDownFor: null })
    .where('id', '=', userId)
    .execute();
  for (const table of ['userRoles', 'userPermissions', 'idempotencyKeys', 'outbox', 'auditNotes'] as const) {
    await db.deleteFrom(table).where('userId', '=', userId).execute();
  }
  if (emailAddress) await db.deleteFrom('outbox').where('recipient', '=', emailAddress).execute();
  await eraseSignInRecords(db, userId);
  const uploads = await db.selectFrom('files').select('id').where('uploadedBy', '=', userId).execute();
  return [imageFileId, ...uploads.map((file) => file.id)];
}

/** Erases the sign-in too, unless the user is staff or has another profile. Returns the file ids to remove. */
async function releaseUser({ db, cooperative }: WriteScope, userId: number): Promise<(string | null)[]> {
  const others = await db
    .selectFrom('members')
    .select('cooperativeId')
    .where('userId', '=', userId)
    .orderBy('id')
    .execute();
  const [first] = others;
  if (isStaff((await loadGrants(db, [userId]))(userId))) {
    if (!first) await db.deleteFrom('userRoles').where('userId', '=', userId).where('role', '=', 'member').execute();
    return [];
  }
  if (!first) return eraseSignIn(db, userId);
  if (others.some((profile) => profile.cooperativeId === cooperative.id)) return [];

  // Move the user to another of their cooperatives, or this one's list of users would still show them.
  const moved = await db
    .updateTable('users')
    .set({ cooperativeId: first.cooperativeId })
    .where((row) => row.and({ id: userId, cooperativeId: cooperative.id }))
    .executeTakeFirst();
  if (moved.numUpdatedRows > 0n) await db.deleteFrom('userPermissions').where('userId', '=', userId).execute();
  return [];
}

/** Erases a member's personal details. The membership code and all figures stay, so no report changes. */
export async function eraseMember(scope: WriteScope, member: MemberRow): Promise<void> {
  const { id, code, userId, imageFileId } = member;
  await scope.db
    .updateTable('members')
    .set({
      ...NOBODY,
      ...NO_DETAILS,
      nomination: null,
      deathFileId: null,
      diedOn: null,
      userId: null,
      searchText: searchTextOf(NOBODY.firstName, NOBODY.lastName, code),
    })
    .where('id', '=', id)
    .execute();
  const proofs = await eraseRequests(scope.db, id);
  await eraseSettled(scope, id);
  await eraseLinesOf(scope, id);
  await eraseCopies(scope, member);
  await eraseProposals(scope, member);
  const uploads = userId === null ? [] : await releaseUser(scope, userId);
  await removeIfUnused(
    scope.db,
    [imageFileId, member.deathFileId, ...proofs, ...uploads].filter((file) => file !== null),
  );
}
