import type { InferResult } from 'kysely';
import type { z } from 'zod';
import type { correction, correctionsQuery } from '../../../src/contract/corrections';
import type { Page } from '../../../src/contract/paging';
import { ACCOUNT_NAMES } from '../../../src/domain/books';
import { sum, type Kobo } from '../../../src/domain/money';
import { mustExist } from '../../../src/domain/mustExist';
import { REQUEST_STATUSES } from '../../../src/domain/statuses';
import { linesWithAccounts } from '../../ledger/postings';
import { isKnownHere, knownName } from '../../people/directory/known';
import { notFound } from '../../platform/base/refusal';
import { matches, paginate, statusOrSearch } from '../../platform/db/paging';
import type { Scope } from '../../platform/write/scope';
import { lockedOut } from '../../requests/late';
import { batchNamed, decidesOwn } from '../batches/queries';
import { approvedRecordsOf, groupsOf } from '../batches/records';
import { toBeUndone } from './undone';

export type CorrectionReply = z.output<typeof correction>;
export type CorrectionRow = InferResult<ReturnType<typeof correctionsIn>>[number];

const correctionsIn = (scope: Scope) =>
  scope.db
    .selectFrom('corrections')
    .leftJoin('users', (join) => join.onRef('users.id', '=', 'requestedBy').on(isKnownHere(scope)))
    .selectAll('corrections')
    .select(['firstName', 'lastName'])
    .where('corrections.cooperativeId', '=', scope.cooperative.id);

/**
 * Whether a reversal moves the caller's own money, so that they may not decide it. Being one of many in a batch or a
 * distribution counts only if they also asked for it. Under dual control the same goes for a guarantor who paid.
 */
export async function concernsCaller(
  scope: Scope,
  { target, requestedBy }: Pick<CorrectionRow, 'target' | 'requestedBy'>,
): Promise<boolean> {
  const own = (scope.actor?.profiles ?? []).map((profile) => profile.id);
  if (!target || own.length === 0) return false;
  const batch = await batchNamed(scope, target);
  if (batch) {
    if (await decidesOwn(scope, { id: batch.id, uploadedBy: requestedBy })) return false;
    return !!(await approvedRecordsOf(scope.db, batch.id).where('memberId', 'in', own).limit(1).executeTakeFirst());
  }
  const isOneOfMany = target.startsWith('DST') || scope.cooperative.configuration.dualControl;
  const sides = isOneOfMany && requestedBy !== scope.actor?.id ? [] : (['debit', 'credit'] as const);
  const lines = linesWithAccounts(scope)
    .innerJoin('entries', 'entries.id', 'entryId')
    .select('lines.id')
    .where('entries.cooperativeId', '=', scope.cooperative.id)
    .where('reference', '=', target)
    .where((row) =>
      row.or([
        row('memberId', 'in', own),
        ...sides.map((side) =>
          row(`${side}.kind`, 'in', ['savings', 'investment', 'profit']).and(`${side}.ownerId`, 'in', own),
        ),
      ]),
    );
  return (await lines.limit(1).execute()).length > 0;
}

export const summaryOf = ({ target, debit, credit }: Pick<CorrectionRow, 'target' | 'debit' | 'credit'>): string =>
  debit && credit ? `Debit ${ACCOUNT_NAMES[debit]}, credit ${ACCOUNT_NAMES[credit]}` : `Reverse ${target}`;

/** A batch's pending reversal shows the total approved now, which may have changed since it was asked for. */
async function amountOf(scope: Scope, { status, target, amount }: CorrectionRow): Promise<Kobo> {
  const batch = status === 'PENDING' && target ? await batchNamed(scope, target) : undefined;
  if (!batch) return amount;
  const approved = await scope.db
    .selectFrom(groupsOf([batch.id]))
    .select('total')
    .where('status', '=', 'APPROVED')
    .execute();
  return sum(approved.map(({ total }) => total));
}

const present = async (scope: Scope, row: CorrectionRow): Promise<CorrectionReply> => ({
  id: row.id,
  reference: row.reference,
  kind: row.target ? 'REVERSAL' : 'MANUAL_ENTRY',
  summary: summaryOf(row),
  reason: row.reason,
  amount: await amountOf(scope, row),
  date: row.entryDate,
  entry: row.status === 'PENDING' && row.target ? await toBeUndone(scope, row.target) : undefined,
  inLockedMonth: (await lockedOut(scope))(row, row.entryDate),
  status: row.status,
  requestedBy: { id: mustExist(row.requestedBy), ...knownName(row) },
  concernsCaller: await concernsCaller(scope, row),
  createdAt: row.requestedAt,
  endedAs: row.endedAs ?? undefined,
  processingComment: row.comment,
});

export const findCorrection = (scope: Scope, id: number): Promise<CorrectionRow> =>
  correctionsIn(scope)
    .where('corrections.id', '=', id)
    .executeTakeFirstOrThrow(() => notFound('The correction'));

export const getCorrection = async (scope: Scope, id: number): Promise<CorrectionReply> =>
  present(scope, await findCorrection(scope, id));

export function pageOfCorrections(
  scope: Scope,
  query: z.output<typeof correctionsQuery>,
): Promise<Page<CorrectionReply>> {
  const { search, status } = statusOrSearch(REQUEST_STATUSES, query);
  let list = correctionsIn(scope).orderBy('corrections.id', 'desc');
  if (status) list = list.where('status', '=', status);
  if (search) list = list.where(matches(search, ['reference', 'status', 'corrections.searchText', 'users.searchText']));

  return paginate(list, query, (rows) => Promise.all(rows.map((row) => present(scope, row))));
}
