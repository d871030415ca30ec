// What should make an officer look twice at a payout.
import { sql, type SqlBool } from 'kysely';
import type { PayoutReview } from '../../../src/contract/review';
import { dayAt, formatDay } from '../../../src/domain/days';
import { RECENT_DAYS } from '../../../src/domain/interests';
import { formatMoney } from '../../../src/domain/money';
import { listSome } from '../../../src/domain/text';
import { accountChangesOf, historyOf, LINK_ACTIONS } from '../../people/directory/history';
import type { MemberRow } from '../../people/directory/members';
import { activeOfficers } from '../../people/directory/officers';
import { daysBefore } from '../../platform/base/time';
import type { Scope } from '../../platform/write/scope';
import type { Matter } from '../../requests/interests';

type Flag = PayoutReview['flags'][number];

const flag = (code: Flag['code'], message: string | false | undefined): Flag[] => (message ? [{ code, message }] : []);

const dayOf = ({ cooperative }: Scope, instant: string): string =>
  formatDay(dayAt(new Date(instant), cooperative.timeZone));

async function wasPaidBefore(
  { db }: Scope,
  { reference, member: { id: memberId } }: Matter,
  accountNumber: string,
): Promise<boolean> {
  const isPaid = sql<SqlBool>`status in ('APPROVED', 'CLOSED') and reference <> ${reference}
    and account like ${`%"${accountNumber}"%`}`;
  const wallets = db.selectFrom('wallets').select('id').where('memberId', '=', memberId);
  const paid = await db
    .selectFrom('withdrawals')
    .select('id')
    .where('memberId', '=', memberId)
    .where(isPaid)
    .unionAll(db.selectFrom('loans').select('id').where('memberId', '=', memberId).where(isPaid))
    .unionAll(db.selectFrom('walletTransactions').select('id').where('walletId', 'in', wallets).where(isPaid))
    .execute();
  return paid.length > 0;
}

/** Says whose profile has this account too, apart from the person who is paid. */
export async function sharedAccountFlags(scope: Scope, accountNumber: string, paid?: MemberRow): Promise<Flag[]> {
  const others = await scope.db
    .selectFrom('members')
    .select(['code', 'userId', 'cooperativeId'])
    .where('accountNumber', '=', accountNumber)
    .orderBy('code')
    .execute();
  const sharers = others.filter((each) => each.cooperativeId === scope.cooperative.id && each.userId !== paid?.userId);
  const officerIds = sharers.length > 0 ? (await activeOfficers(scope)).map(({ id }) => id) : [];
  const codesOf = (areOfficers: boolean): string =>
    listSome(sharers.filter(({ userId }) => officerIds.includes(userId ?? 0) === areOfficers).map(({ code }) => code));

  return [
    ...flag('OFFICER_ACCOUNT', codesOf(true) && `This account is also on the profile of an officer: ${codesOf(true)}.`),
    ...flag('SHARED_ACCOUNT', codesOf(false) && `This account is also on the profile of ${codesOf(false)}.`),
  ];
}

async function accountFlags(scope: Scope, payout: Matter): Promise<Flag[]> {
  const { member, account } = payout;
  if (!account) return [];
  const { accountNumber } = account;
  const isAnother = member.accountNumber !== null && member.accountNumber !== accountNumber;
  return [
    ...(await sharedAccountFlags(scope, accountNumber, member)),
    ...flag('OTHER_ACCOUNT', isAnother && "This is not the account on the member's profile."),
    ...flag(
      'NEW_ACCOUNT',
      !(await wasPaidBefore(scope, payout, accountNumber)) && 'This member has never been paid into this account.',
    ),
  ];
}

async function recentFlags(scope: Scope, { member }: Matter): Promise<Flag[]> {
  const since = daysBefore(scope.now, RECENT_DAYS);
  const isRecent = ({ recordedAt }: { recordedAt: string }): boolean => recordedAt > since;
  const change = (await accountChangesOf(scope, [member.id]))(member.id).findLast(isRecent);
  const links = (await historyOf(scope, 'user', member.userId ? [member.userId] : [], LINK_ACTIONS)).filter(isRecent);
  const copy = links.findLast(({ action }) => action !== 'users.changeEmail');
  const email = links.findLast(({ action }) => action === 'users.changeEmail');
  const opening = await scope.db
    .selectFrom('openingBalances')
    .select(['amount', 'decidedAt'])
    .where((row) => row.and({ memberId: member.id, status: 'APPROVED' }))
    .where('decidedAt', '>', since)
    .$narrowType<{ decidedAt: string }>()
    .executeTakeFirst();
  const changer = change?.actorId === member.userId ? 'The member' : 'An officer';
  return [
    ...flag(
      'CHANGED_ACCOUNT',
      change && `${changer} changed the profile's account on ${dayOf(scope, change.recordedAt)}.`,
    ),
    ...flag(
      'COPIED_LINK',
      copy && `An officer copied this member's password link on ${dayOf(scope, copy.recordedAt)}.`,
    ),
    ...flag(
      'CHANGED_EMAIL',
      email && `An officer gave this member a new email address on ${dayOf(scope, email.recordedAt)}.`,
    ),
    ...flag(
      'OPENING_BALANCE',
      opening &&
        `An opening balance of ${formatMoney(opening.amount)} was approved on ${dayOf(scope, opening.decidedAt)}.`,
    ),
  ];
}

export const flagsOn = async (scope: Scope, payout: Matter): Promise<Flag[]> => [
  ...(await recentFlags(scope, payout)),
  ...(await accountFlags(scope, payout)),
];
