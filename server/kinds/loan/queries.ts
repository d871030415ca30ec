import type { InferResult } from 'kysely';
import type { z } from 'zod';
import type { loan, loanDetails, loansQuery } from '../../../src/contract/loans';
import type { Page } from '../../../src/contract/paging';
import { ZERO } from '../../../src/domain/money';
import { mustExist } from '../../../src/domain/mustExist';
import { distinct, groupBy, inChunks, mapInTurns } from '../../platform/base/sets';
import type { Scope } from '../../platform/write/scope';
import { pageOfRequests } from '../../requests/lists';
import { NAME, nameOf, presentPayout, REQUESTER, requesterOf } from '../../requests/present';
import { byReference } from '../../requests/queries';
import { fundsOf } from '../funds/funds';
import { BEING_REPAID, loansWithAccounts, OWED } from '../funds/loanTotals';
import { leftOf, planOf } from './plan';

export type LoanReply = z.output<typeof loan>;
export type LoanRow = InferResult<ReturnType<typeof loansIn>>[number];
export type GuarantorRow = InferResult<ReturnType<typeof guarantorsIn>>[number];

export const loansIn = (scope: Scope) =>
  loansWithAccounts(scope)
    .innerJoin('members', 'members.id', 'loans.memberId')
    .selectAll('loans')
    .select([...REQUESTER, OWED, BEING_REPAID]);

const guarantorsIn = ({ db }: Scope) =>
  db.selectFrom('guarantors').innerJoin('members', 'members.id', 'memberId').selectAll('guarantors').select(NAME);

/** By membership code, the order in which spare kobo fall. */
export async function guarantorsOf(scope: Scope, loanIds: readonly number[]): Promise<(id: number) => GuarantorRow[]> {
  const rows = await inChunks(distinct(loanIds), (ids) =>
    guarantorsIn(scope).where('loanId', 'in', ids).orderBy('code').execute(),
  );
  const byLoan = groupBy(rows, (row) => row.loanId);
  return (id) => byLoan.get(id) ?? [];
}

async function present(scope: Scope, rows: readonly LoanRow[]): Promise<LoanReply[]> {
  const guarantors = await guarantorsOf(
    scope,
    rows.map((row) => row.id),
  );
  return mapInTurns(rows, (row) => {
    const installments = row.approvedDate ? planOf(row) : [];
    const [next] = leftOf(installments, row.owed);
    return {
      ...presentPayout(row),
      loanReferenceNumber: row.reference,
      loanRequester: requesterOf(scope, row),
      requestStatus: row.status,
      guarantors: guarantors(row.id).map((each) => ({ ...nameOf(each), status: each.answer, held: each.held })),
      tenorOfLoan: row.tenor,
      repaymentOption: row.repaymentOption,
      installmentAmount: row.importedInstallment ?? mustExist(installments[0] ?? planOf(row)[0]).amount,
      approvedLoanAmount: row.approvedAmount,
      approvedDate: row.approvedDate,
      outstandingLoanBalance: row.owed,
      pendingRepaymentAmount: row.beingRepaid,
      installments,
      nextDueDate: next?.dueDate ?? null,
      nextDueAmount: next?.amount ?? ZERO,
      batchId: row.batchId,
      importedBalance: row.importedBalance,
    };
  });
}

export async function getLoans(scope: Scope, references: readonly string[]): Promise<LoanReply[]> {
  const rowOf = await byReference('Loan', references, (chunk) =>
    loansIn(scope).where('reference', 'in', chunk).execute(),
  );
  return present(scope, references.map(rowOf));
}

export const getLoan = async (scope: Scope, reference: string): Promise<LoanReply> =>
  mustExist((await getLoans(scope, [reference]))[0]);

/** Adds the figures that an officer needs in order to decide. */
export async function withApplicants(
  scope: Scope,
  loans: readonly LoanReply[],
): Promise<z.output<typeof loanDetails>[]> {
  const funds = await fundsOf(
    scope,
    loans.map((each) => each.memberId),
  );
  return loans.map((each) => ({ ...each, applicant: funds(each.memberId) }));
}

export const getLoanDetails = async (scope: Scope, reference: string): Promise<z.output<typeof loanDetails>> =>
  mustExist((await withApplicants(scope, [await getLoan(scope, reference)]))[0]);

export const allLoans = async (scope: Scope): Promise<LoanReply[]> =>
  present(scope, await loansIn(scope).orderBy('loans.id', 'desc').execute());

export const loansOf = (scope: Scope, memberIds: readonly number[]): Promise<LoanRow[]> =>
  inChunks(distinct(memberIds), (ids) =>
    loansIn(scope).where('memberId', 'in', ids).orderBy('approvedDate').orderBy('loans.id').execute(),
  );

/** Oldest first. */
export const outstandingLoans = async (scope: Scope, memberId: number): Promise<LoanReply[]> =>
  present(
    scope,
    (await loansOf(scope, [memberId])).filter((row) => row.owed > 0),
  );

export function pageOfLoans(
  scope: Scope,
  query: z.output<typeof loansQuery>,
  memberId?: number,
): Promise<Page<LoanReply>> {
  return pageOfRequests(scope, 'loan', { ...query, memberId }, (page) => getLoans(scope, page));
}
