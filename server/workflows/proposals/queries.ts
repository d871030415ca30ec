import type { InferResult } from 'kysely';
import type { z } from 'zod';
import type { Page } from '../../../src/contract/paging';
import type { proposal, proposalsQuery, proposalTerms } from '../../../src/contract/proposals';
import { mustExist } from '../../../src/domain/mustExist';
import { NAMED_PERMISSIONS } from '../../../src/domain/permissions';
import { REQUEST_STATUSES } from '../../../src/domain/statuses';
import { officersNamed } from '../../people/directory/known';
import { activeOfficers, hasOtherOfficer, type Officer } from '../../people/directory/officers';
import { unusedPermits } from '../../people/users/permits';
import { notFound, Refusal } from '../../platform/base/refusal';
import { matches, paginate, statusOrSearch } from '../../platform/db/paging';
import { fromJson } from '../../platform/db/tables';
import { page, type Page as Worksheet } from '../../platform/sheets/write';
import { officerCan, type Scope } from '../../platform/write/scope';
import type { Sheet, Terms } from '../../platform/write/secondOfficer';

export type ProposalReply = z.output<typeof proposal>;
export type ProposalRow = InferResult<ReturnType<typeof proposalsIn>>[number];
export type StoredTerms = z.output<typeof proposalTerms> & Pick<Terms, 'alsoNeeds' | 'concerns' | 'permits'>;

/** An officer sees what they asked for and what they could decide. Whoever reads the audit log sees all. */
export function proposalsIn(scope: Scope) {
  const held = NAMED_PERMISSIONS.filter((each) => officerCan(scope, each) || officerCan(scope, 'audit:read'));
  return scope.db
    .selectFrom('proposals')
    .select(['id', 'reference', 'summary', 'amount', 'status', 'endedAs', 'comment', 'action', 'permission', 'terms'])
    .select(['requestedBy', 'requestedAt', 'decidedBy'])
    .where('cooperativeId', '=', scope.cooperative.id)
    .where((row) =>
      row.or([row('requestedBy', '=', scope.actor?.id ?? 0), ...held.map((each) => row('permission', '=', each))]),
    );
}

export const findProposal = (scope: Scope, id: number): Promise<ProposalRow> =>
  proposalsIn(scope)
    .where('id', '=', id)
    .executeTakeFirstOrThrow(() => notFound('The proposal'));

/** Why the caller cannot decide this pending proposal, if they cannot. */
export function leftToAnother(scope: Scope, officers: readonly Officer[], row: ProposalRow): string | undefined {
  const { requestedBy, permission } = row;
  const callerId = mustExist(scope.actor).id;
  if (requestedBy === callerId) return 'You asked for this, so another officer must decide it.';
  const { alsoNeeds = permission, concerns: concerned = [] } = fromJson<StoredTerms>(row.terms) ?? {};
  if (!officerCan(scope, permission) || !officerCan(scope, alsoNeeds))
    return 'You do not have permission to decide this.';
  return concerned.includes(callerId) && hasOtherOfficer(officers, permission, [requestedBy, ...concerned])
    ? 'This is about you, so another officer must decide it.'
    : undefined;
}

export async function presentProposals(scope: Scope, rows: readonly ProposalRow[]): Promise<ProposalReply[]> {
  const nameOf = await officersNamed(
    scope,
    rows.flatMap(({ requestedBy, decidedBy }) => [requestedBy, decidedBy ?? requestedBy]),
  );
  const officers = await activeOfficers(scope);
  const permits = await unusedPermits(scope).select('id').execute();
  return rows.map((row) => ({
    id: row.id,
    reference: row.reference,
    summary: row.summary,
    amount: row.amount,
    status: row.status,
    endedAs: row.endedAs ?? undefined,
    requestedBy: nameOf(row.requestedBy),
    createdAt: row.requestedAt,
    decidedBy: row.decidedBy === null ? null : nameOf(row.decidedBy),
    processingComment: row.comment,
    terms: row.status === 'PENDING' ? fromJson<StoredTerms>(row.terms) : null,
    leftToAnother: (row.status === 'PENDING' && leftToAnother(scope, officers, row)) || null,
    awaitsCollection: permits.some(({ id }) => id === row.id),
  }));
}

export const getProposal = async (scope: Scope, id: number): Promise<ProposalReply> =>
  mustExist((await presentProposals(scope, [await findProposal(scope, id)]))[0]);

export function pageOfProposals(scope: Scope, query: z.output<typeof proposalsQuery>): Promise<Page<ProposalReply>> {
  const { search, status } = statusOrSearch(REQUEST_STATUSES, query);
  let list = proposalsIn(scope).orderBy('id', 'desc');
  if (status) list = list.where('status', '=', status);
  if (search) list = list.where(matches(search, ['reference', 'summary']));
  return paginate(list, query, (rows) => presentProposals(scope, rows));
}

export async function sheetOfProposal(scope: Scope, id: number): Promise<[reference: string, Worksheet]> {
  const { reference } = await findProposal(scope, id);
  const stored = await scope.db.selectFrom('proposals').select('sheet').where('id', '=', id).executeTakeFirstOrThrow();
  const sheet = fromJson<Sheet>(stored.sheet);
  if (!sheet) throw new Refusal(422, `${reference} has no list, or has been decided.`);
  const columns = sheet.columns.map((header, index) => ({
    header,
    kind: 'text' as const,
    width: 30,
    value: (row: string[]) => row[index],
  }));
  return [reference, page({ name: reference, columns, rows: sheet.rows })];
}
