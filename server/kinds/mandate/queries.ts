import type { Selectable } from 'kysely';
import type { z } from 'zod';
import type { mandate, mandatesQuery } from '../../../src/contract/mandates';
import type { Page } from '../../../src/contract/paging';
import { isActive } from '../../../src/domain/mandates';
import { mustExist } from '../../../src/domain/mustExist';
import { REQUEST_STATUSES } from '../../../src/domain/statuses';
import { rowsOfMembers } from '../../people/directory/members';
import { notFound } from '../../platform/base/refusal';
import { groupBy, inChunks } from '../../platform/base/sets';
import { matches, paginate, statusOrSearch } from '../../platform/db/paging';
import type { Tables } from '../../platform/db/tables';
import type { Scope } from '../../platform/write/scope';

export type MandateReply = z.output<typeof mandate> & { memberId: number };

const mandatesIn = (scope: Scope) =>
  scope.db
    .selectFrom('mandates')
    .innerJoin('members', 'members.id', 'mandates.memberId')
    .selectAll('mandates')
    .select('members.code')
    .where('mandates.cooperativeId', '=', scope.cooperative.id);

const present = (scope: Scope, row: Selectable<Tables['mandates']> & { code: string }): MandateReply => ({
  id: row.id,
  memberId: row.memberId,
  membershipCode: row.code,
  name: row.name,
  amount: row.amount,
  startDate: row.startDate,
  discontinuedDate: row.discontinuedDate,
  status: row.status,
  active: isActive(row, scope.today),
  endedAs: row.endedAs ?? undefined,
  processingComment: row.comment,
  batchId: row.batchId,
});

/** Each member's mandates, newest first, by member id. */
export async function mandatesOf(scope: Scope, memberIds: readonly number[]): Promise<Map<number, MandateReply[]>> {
  const rows = await rowsOfMembers(mandatesIn(scope).orderBy('mandates.id', 'desc'), memberIds);
  return groupBy(
    rows.map((row) => present(scope, row)),
    (each) => each.memberId,
  );
}

/** In the order given. */
export async function getMandates(scope: Scope, ids: readonly number[]): Promise<MandateReply[]> {
  const rows = await inChunks(ids, (chunk) => mandatesIn(scope).where('mandates.id', 'in', chunk).execute());
  const byId = new Map(rows.map((row) => [row.id, row]));
  return ids.map((id) => {
    const row = byId.get(id);
    if (!row) throw notFound('The mandate');
    return present(scope, row);
  });
}

export const getMandate = async (scope: Scope, id: number): Promise<MandateReply> =>
  mustExist((await getMandates(scope, [id]))[0]);

export function pageOfMandates(
  scope: Scope,
  memberId: number,
  query: z.output<typeof mandatesQuery>,
): Promise<Page<MandateReply>> {
  const { search, status } = statusOrSearch(REQUEST_STATUSES, query);
  let mandates = mandatesIn(scope).where('memberId', '=', memberId);
  if (status) mandates = mandates.where('status', '=', status);
  if (search) mandates = mandates.where(matches(search, ['mandates.searchText', 'status']));
  if (query.sort === 'startDate') mandates = mandates.orderBy('startDate', 'desc');
  return paginate(mandates.orderBy('mandates.id', 'desc'), query, (rows) => rows.map((row) => present(scope, row)));
}

export const membersWithPendingMandates = (scope: Scope) =>
  scope.db
    .selectFrom('mandates')
    .select('memberId')
    .where((row) => row.and({ cooperativeId: scope.cooperative.id, status: 'PENDING' }));
