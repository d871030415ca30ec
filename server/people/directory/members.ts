import { sql, type RawBuilder, type Selectable, type SelectQueryBuilder, type SqlBool } from 'kysely';
import type { MemberFlags } from '../../../src/domain/members';
import { staffKey } from '../../../src/domain/text';
import { notFound } from '../../platform/base/refusal';
import { distinct, inChunks } from '../../platform/base/sets';
import { matches } from '../../platform/db/paging';
import type { Tables } from '../../platform/db/tables';
import type { Scope } from '../../platform/write/scope';

export type MemberRow = Selectable<Tables['members']>;

export const membersOf = (scope: Scope) =>
  scope.db.selectFrom('members').selectAll().where('cooperativeId', '=', scope.cooperative.id);

/** For a query on members: the search is in their details, or is their staff number in another spelling. */
export const isFoundBy = (search: string): RawBuilder<SqlBool> =>
  sql`(${matches(search, ['searchText'])} or staff_key = ${staffKey(search)})`;

/** The members who have these staff numbers, and a look-up that takes any spelling. */
export async function findByStaffNumbers(
  scope: Scope,
  numbers: readonly string[],
): Promise<(staffNumber: string) => MemberRow | undefined> {
  const rows = await inChunks(distinct(numbers.map(staffKey)), (keys) =>
    membersOf(scope).where('staffKey', 'in', keys).execute(),
  );
  const byKey = new Map(rows.map((row) => [row.staffKey, row]));
  return (staffNumber) => byKey.get(staffKey(staffNumber));
}

export const flagsOf = (row: MemberRow): MemberFlags & { closed: boolean } => ({
  approvedMembership: row.approved === 1,
  suspended: row.suspended === 1,
  closed: row.closed === 1,
  closureStatus: row.closureStatus,
  leaving: row.death
    ? { reason: 'DIED', death: row.death, isAfterClosure: row.leavingReason !== 'DIED' || undefined }
    : row.leavingReason && { reason: row.leavingReason },
});

/** Reads the members, and returns a look-up that throws a 404 for one who is not in this cooperative. */
export async function findMembers<Key extends 'code' | 'id'>(
  scope: Scope,
  key: Key,
  values: readonly MemberRow[Key][],
): Promise<(value: MemberRow[Key]) => MemberRow> {
  const column: 'code' | 'id' = key;
  const rows = await inChunks<string | number, MemberRow>(distinct(values), (chunk) =>
    membersOf(scope).where(column, 'in', chunk).execute(),
  );
  const byKey = new Map(rows.map((row) => [row[key], row]));
  return (value) => {
    const row = byKey.get(value);
    if (!row) throw notFound(`Member ${value}`);
    return row;
  };
}

export const memberByCode = async (scope: Scope, code: string): Promise<MemberRow> =>
  (await findMembers(scope, 'code', [code]))(code);

export const memberIdOf = async (scope: Scope, params: { membershipCode: string }): Promise<number> =>
  (await memberByCode(scope, params.membershipCode)).id;

export const memberById = async (scope: Scope, id: number): Promise<MemberRow> =>
  (await findMembers(scope, 'id', [id]))(id);

export const profileRowsOf = (scope: Scope, userIds: readonly number[]): Promise<MemberRow[]> =>
  inChunks(userIds, (ids) => membersOf(scope).where('userId', 'in', ids).orderBy('id').execute());

/** Runs the query for the rows whose `memberId` is one of these, a thousand members at a time. */
export const rowsOfMembers = <DB, From extends keyof DB, Row extends { memberId: number }>(
  query: SelectQueryBuilder<DB, From, Row>,
  memberIds: readonly number[],
) => inChunks(distinct(memberIds), (ids) => query.where(sql.ref('memberId'), 'in', ids).execute());
