// Who did what to a member or a user. It is read from the audit log, which no one can rewrite.
import { groupBy, inChunks } from '../../platform/base/sets';
import { fromJson } from '../../platform/db/tables';
import type { Scope } from '../../platform/write/scope';

/** Oldest first. */
export const historyOf = (
  { db, cooperative }: Scope,
  subjectKind: 'member' | 'user',
  ids: readonly number[],
  actions: readonly string[],
) =>
  inChunks(ids, async (chunk) => {
    const records = await db
      .selectFrom('auditRecords')
      .select(['id', 'subjectId', 'actorId', 'action', 'details', 'recordedAt'])
      .where((row) => row.and({ cooperativeId: cooperative.id, subjectKind }))
      .where('subjectId', 'in', chunk)
      .execute();
    // Filtered and sorted here, or SQLite may choose the index of actions over that of subjects.
    return records.filter(({ action }) => actions.includes(action)).sort((a, b) => a.id - b.id);
  });

/** The officer who added each of these users, and so chose their first password. */
export async function addersOf(scope: Scope, userIds: readonly number[]): Promise<Map<number | null, number | null>> {
  const deeds = await historyOf(scope, 'user', userIds, ['users.register']);
  return new Map(deeds.map(({ subjectId, actorId }) => [subjectId, actorId]));
}

/** The actions by which an officer comes to hold a link for choosing a user's password. */
export const LINK_ACTIONS = ['passwords.copyLink', 'passwords.copyLinks', 'users.changeEmail'];

/** Each member's changes of bank account, oldest first. `to` is masked. */
export async function accountChangesOf(scope: Scope, memberIds: readonly number[]) {
  const changes = (await historyOf(scope, 'member', memberIds, ['members.update', 'users.import'])).flatMap((deed) => {
    const { account, proposal } = fromJson<{ account?: { to: string | null }; proposal?: string }>(deed.details) ?? {};
    return account ? [{ ...deed, to: account.to, wasSeconded: proposal !== undefined }] : [];
  });
  const byMember = groupBy(changes, (change) => change.subjectId);
  return (memberId: number) => byMember.get(memberId) ?? [];
}
