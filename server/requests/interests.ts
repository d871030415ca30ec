// Where an officer has an interest in what they approve alone.
import type { BankAccount } from '../../src/domain/banks';
import { INTERESTS, RECENT_DAYS, type Interest } from '../../src/domain/interests';
import { mustExist } from '../../src/domain/mustExist';
import type { Permission } from '../../src/domain/permissions';
import { listSome } from '../../src/domain/text';
import { accountChangesOf, historyOf, LINK_ACTIONS } from '../people/directory/history';
import { maskAccount } from '../people/directory/mask';
import { findMembers, type MemberRow } from '../people/directory/members';
import { activeOfficers, hasOtherOfficer } from '../people/directory/officers';
import { alertAdmins } from '../people/notices/officers';
import { forbidden } from '../platform/base/refusal';
import { distinct, groupBy, inChunks } from '../platform/base/sets';
import { daysBefore } from '../platform/base/time';
import { fromJson } from '../platform/db/tables';
import type { Target } from '../platform/write/notice';
import type { Scope } from '../platform/write/scope';
import type { WriteScope } from '../platform/write/write';
import { KINDS, type Kind, type RowOf } from './kinds';

/** A request, or a closure. */
export interface Matter {
  reference: string;
  member: MemberRow;
  requestedBy: number | null;
  /** Left out unless it is a payout. */
  account?: BankAccount | null;
  /** The loan that it repays. */
  loanId?: number;
}

export const matterOf = (kind: Kind, row: RowOf<Kind>, member: MemberRow): Matter => ({
  reference: row.reference,
  member,
  requestedBy: row.requestedBy,
  account: KINDS[kind].direction(row) === 'out' && 'account' in row ? fromJson<BankAccount>(row.account) : undefined,
  loanId: 'loanId' in row ? row.loanId : undefined,
});

export interface Interested {
  matter: Matter;
  interests: Interest[];
  /** Dual control leaves it to another officer. */
  isBarred: boolean;
}

export const inWords = (interests: readonly Interest[]): string =>
  interests.map((interest) => INTERESTS[interest]).join(', and ');

async function usersLinkedByActor(scope: Scope, matters: readonly Matter[]): Promise<Set<number | null>> {
  const userIds = distinct(matters.flatMap(({ member }) => member.userId ?? []));
  const since = daysBefore(scope.now, RECENT_DAYS);
  const deeds = await historyOf(scope, 'user', userIds, LINK_ACTIONS);
  return new Set(
    deeds.filter((deed) => deed.actorId === scope.actor?.id && deed.recordedAt > since).map((deed) => deed.subjectId),
  );
}

/** The users who guarantee each of those of the loans that the actor guarantees. */
async function sharedGuarantees({ db, actor }: Scope, matters: readonly Matter[]) {
  const own = (actor?.profiles ?? []).map(({ id }) => id);
  if (own.length === 0 || !matters.some(({ loanId }) => loanId)) return new Map<number | undefined, never[]>();
  const rows = await db
    .selectFrom('guarantors')
    .innerJoin('members', 'members.id', 'memberId')
    .select(['loanId', 'userId'])
    .where('loanId', 'in', db.selectFrom('guarantors').select('loanId').where('memberId', 'in', own))
    .execute();
  return groupBy(rows, (row): number | undefined => row.loanId);
}

/** Returns the actor's interests in the account that a payout goes to. */
async function accountInterests(scope: Scope, payouts: readonly Matter[]): Promise<(matter: Matter) => Interest[]> {
  if (payouts.length === 0) return () => [];
  const actor = mustExist(scope.actor);
  const changesOf = await accountChangesOf(scope, distinct(payouts.map(({ member }) => member.id)));
  const ownIds = actor.profiles.filter((each) => each.cooperativeId === scope.cooperative.id).map(({ id }) => id);
  const own = ownIds.map(await findMembers(scope, 'id', ownIds));
  return ({ account, member, requestedBy }) => {
    if (!account) return [];
    const typedIt = requestedBy === actor.id && account.accountNumber !== member.accountNumber;
    const savedIt = changesOf(member.id).some(
      (change) => change.actorId === actor.id && !change.wasSeconded && change.to === maskAccount(account),
    );
    return [
      ...(typedIt || savedIt ? (['SET_ACCOUNT'] as const) : []),
      ...(own.some((profile) => profile.accountNumber === account.accountNumber) ? (['OWN_ACCOUNT'] as const) : []),
    ];
  };
}

/** Those of the matters in which the actor has an interest. `permission` is what deciding them takes. */
export async function interestsIn(
  scope: Scope,
  permission: Permission,
  matters: readonly Matter[],
): Promise<Interested[]> {
  const { actor } = scope;
  if (!actor) return [];
  const isPayout = (matter: Matter): boolean => matter.account !== undefined;
  const mayBeForged = (matter: Matter): boolean => isPayout(matter) || matter.requestedBy === matter.member.userId;
  const linked = await usersLinkedByActor(scope, matters.filter(mayBeForged));
  const guarantees = await sharedGuarantees(scope, matters);
  const inAccount = await accountInterests(scope, matters.filter(isPayout));
  const found = matters.flatMap((matter) => {
    const interests = inAccount(matter);
    if (mayBeForged(matter) && linked.has(matter.member.userId)) interests.push('HELD_LINK');
    if (guarantees.has(matter.loanId)) interests.push('GUARANTOR');
    return interests.length > 0 ? [{ matter, interests }] : [];
  });
  if (found.length === 0) return [];

  const officers = await activeOfficers(scope);
  return found.flatMap(({ matter, interests }): Interested[] => {
    const { requestedBy, member, loanId } = matter;
    const isFromOfficer = requestedBy !== member.userId || officers.some(({ id }) => id === requestedBy);
    // It is not decided alone, since another officer entered it. That officer may not have looked at the account, though.
    if (requestedBy !== actor.id && isFromOfficer)
      return isPayout(matter) ? [{ matter, interests, isBarred: false }] : [];
    // Where every officer guarantees a loan, the borrower's own repayment must still get through.
    const interested = [member.userId, ...(guarantees.get(loanId) ?? []).map(({ userId }) => userId)];
    const fallsToActor = interests.join() === 'GUARANTOR' && !hasOtherOfficer(officers, permission, interested);
    return [{ matter, interests, isBarred: scope.cooperative.configuration.dualControl && !fallsToActor }];
  });
}

/** Refuses an approval that dual control bars. Any other interest is recorded, and told to the other admins. */
export async function recordInterests(
  scope: WriteScope,
  found: readonly Interested[],
  lead: Target<'staff'>,
): Promise<void> {
  if (found.length === 0) return;
  const barred = found.find(({ isBarred }) => isBarred);
  if (barred) {
    throw forbidden(`Another officer must approve ${barred.matter.reference}, since you ${inWords(barred.interests)}.`);
  }
  const by = { cooperativeId: scope.cooperative.id, officerId: mustExist(scope.actor).id };
  const rows = found.flatMap(({ matter: { reference }, interests }) =>
    interests.map((interest) => ({ ...by, reference, interest })),
  );
  await inChunks(rows, (chunk) => scope.db.insertInto('interests').values(chunk).execute());
  for (const [words, some] of groupBy(found, ({ interests }) => inWords(interests))) {
    const which = listSome(some.map(({ matter }) => `${matter.reference} for ${matter.member.code}`));
    const notice = { title: 'An officer approved something in which they have an interest', ...lead };
    await alertAdmins(scope, { ...notice, deed: `approved ${which}, and ${words}.` }, by.officerId);
  }
}

/** Adds what was recorded to the replies, which are in the order of the references. */
export async function withInterests<Reply>(
  { db, cooperative }: Scope,
  references: readonly string[],
  replies: readonly Reply[],
): Promise<(Reply & { interests?: string[] })[]> {
  const rows = await inChunks(references, (chunk) =>
    db
      .selectFrom('interests')
      .innerJoin('users', 'users.id', 'officerId')
      .select(['reference', 'interest', 'username', 'deleted'])
      .where('interests.cooperativeId', '=', cooperative.id)
      .where('reference', 'in', chunk)
      .orderBy('interests.id')
      .execute(),
  );
  const byReference = groupBy(rows, (row) => row.reference);
  const worded = ({ username, deleted, interest }: (typeof rows)[number]): string =>
    `Approved by ${deleted ? 'an officer' : username}, who ${INTERESTS[interest]}.`;
  return replies.map((reply, index) => ({
    ...reply,
    interests: byReference.get(mustExist(references[index]))?.map(worded),
  }));
}
