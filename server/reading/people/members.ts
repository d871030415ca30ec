import { sql } from 'kysely';
import type { z } from 'zod';
import type { member, membersQuery } from '../../../src/contract/members';
import type { Page } from '../../../src/contract/paging';
import { mustExist } from '../../../src/domain/mustExist';
import { fundsOf } from '../../kinds/funds/funds';
import { mandatesOf, membersWithPendingMandates } from '../../kinds/mandate/queries';
import { flagsOf, isFoundBy, memberByCode, membersOf, type MemberRow } from '../../people/directory/members';
import { fileUrl } from '../../people/files/attach';
import { nominationOf } from '../../people/members/nominees';
import { groupBy, inChunks } from '../../platform/base/sets';
import { paginate, statusOrSearch } from '../../platform/db/paging';
import { fromJson } from '../../platform/db/tables';
import { scopeIn, type Scope } from '../../platform/write/scope';

function leavingOf(scope: Scope, row: MemberRow): z.output<typeof member>['leaving'] {
  const [{ leaving }, date] = [flagsOf(row), row.diedOn ?? row.leftOn];
  if (!leaving || !date) return undefined;
  const takesPayees = row.death ? (nominationOf(row)?.isAfterDeath ?? true) : undefined;
  return {
    ...leaving,
    date,
    documentUrl: fileUrl(scope, row.deathFileId),
    recordedBy: row.deathRecordedBy,
    takesPayees,
  };
}

export type MemberReply = z.output<typeof member>;

const turnedDownUsers = ({ db, cooperative }: Scope) =>
  db
    .selectFrom('users')
    .select('id')
    .where('cooperativeId', '=', cooperative.id)
    .where('verifiedAt', 'is', null)
    .where('turnedDownFor', 'is not', null);

/** Tells which of these members are applicants who were turned down. */
export async function turnedDownAmong(scope: Scope, rows: readonly MemberRow[]): Promise<(row: MemberRow) => boolean> {
  const users = rows.some((row) => !row.approved) ? await turnedDownUsers(scope).execute() : [];
  return (row) => !row.approved && users.some(({ id }) => id === row.userId);
}

async function presentMembers(scope: Scope, rows: readonly MemberRow[]): Promise<MemberReply[]> {
  const ids = rows.map((row) => row.id);
  const [funds, mandates] = await Promise.all([fundsOf(scope, ids), mandatesOf(scope, ids)]);
  const isTurnedDown = await turnedDownAmong(scope, rows);
  const { id, name, timeZone, configuration, profile } = scope.cooperative;
  return rows.map((row) => ({
    id: row.id,
    membershipCode: row.code,
    firstName: row.firstName,
    lastName: row.lastName,
    emailAddress: row.emailAddress,
    phoneNumber: row.phoneNumber,
    imageUrl: fileUrl(scope, row.imageFileId),
    joinDate: row.joinDate,
    ...flagsOf(row),
    deleted: row.deleted === 1,
    leaving: leavingOf(scope, row),
    nominees: nominationOf(row)?.nominees,
    turnedDown: isTurnedDown(row) || undefined,
    ...funds(row.id),
    hasOutstandingLoan: funds(row.id).outstandingLoanBalance > 0,
    accountInfo: fromJson(row.accountInfo),
    nextOfKin: fromJson(row.nextOfKin),
    nextOfKinTwo: fromJson(row.nextOfKinTwo),
    modeOfContribution: fromJson(row.modeOfContribution),
    kinAsWritten: fromJson<MemberReply['kinAsWritten']>(row.kinAsWritten) ?? undefined,
    staffNumber: row.staffNumber,
    department: row.department,
    address: row.address,
    onPayroll: !row.offPayroll,
    cooperative: { id, name, timeZone, configuration, paymentAccount: profile.paymentAccount ?? null },
    mandates: mandates.get(row.id) ?? [],
  }));
}

export const getMember = async (scope: Scope, code: string): Promise<MemberReply> =>
  mustExist((await presentMembers(scope, [await memberByCode(scope, code)]))[0]);

/** Each user's member profiles, by user id. A profile in another cooperative is shown only to its owner. */
export async function profilesOf(scope: Scope, userIds: readonly number[]): Promise<Map<number | null, MemberReply[]>> {
  const all = await inChunks(userIds, (ids) =>
    scope.db.selectFrom('members').selectAll().where('userId', 'in', ids).orderBy('id').execute(),
  );
  const visible = all.filter((row) => row.cooperativeId === scope.cooperative.id || row.userId === scope.actor?.id);
  const shown = new Map<number, MemberReply>();
  for (const [cooperativeId, rows] of groupBy(visible, (row) => row.cooperativeId)) {
    for (const each of await presentMembers(await scopeIn(scope, cooperativeId), rows)) shown.set(each.id, each);
  }
  const byUser = [...groupBy(visible, (row) => row.userId)];
  return new Map(byUser.map(([userId, rows]) => [userId, rows.map((row) => mustExist(shown.get(row.id)))]));
}

const STATUSES = {
  ACTIVE: { approved: 1, suspended: 0, closed: 0 },
  PENDING: { approved: 0, suspended: 0, closed: 0 },
  SUSPENDED: { suspended: 1 },
  CLOSED: { closed: 1 },
} as const;

export const REQUESTS = ['REQUEST_ACCOUNT_CLOSE', 'REQUEST_ACCOUNT_OPEN'] as const;

const SORTS = {
  firstName: sql`search_text`,
  membershipCode: sql`lower(code)`,
  emailAddress: sql`lower(email_address)`,
};

export function pageOfMembers(scope: Scope, query: z.output<typeof membersQuery>): Promise<Page<MemberReply>> {
  const { search, status } = statusOrSearch(
    ['ACTIVE', 'PENDING', 'SUSPENDED', 'CLOSED', 'MANDATE_PENDING', 'REQUESTED'],
    query,
  );
  let members = membersOf(scope);
  if (status === 'MANDATE_PENDING') members = members.where('id', 'in', membersWithPendingMandates(scope));
  else if (status === 'REQUESTED') members = members.where('closureStatus', 'in', REQUESTS);
  else if (status) members = members.where((row) => row.and(STATUSES[status]));
  if (status === 'PENDING') members = members.where('userId', 'not in', turnedDownUsers(scope));
  if (search) members = members.where(isFoundBy(search));
  const sorted = members.orderBy(SORTS[query.sort], (order) => order.asc().nullsLast()).orderBy('id');
  return paginate(sorted, query, (rows) => presentMembers(scope, rows));
}
