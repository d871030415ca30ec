import type { InferResult } from 'kysely';
import type { z } from 'zod';
import type { loan, loanDetails } from '../../../src/contract/loans';
import { ZERO } from '../../../src/domain/money';
import { mustExist } from '../../../src/domain/mustExist';
import { rowsOfMembers } from '../../people/directory/members';
import { distinct, groupBy, inChunks, mapInTurns } from '../../platform/base/sets';
import type { Scope } from '../../platform/write/scope';
import { NAME, nameOf, presentPayout, REQUESTER, requesterOf } from '../../requests/present';
import { selectRequests } from '../../requests/queries';
import { fundsOf } from '../funds/funds';
import { BEING_REPAID, loansWithAccounts, OWED } from '../funds/loanTotals';
import { withReviews } from '../funds/review';
import { withPayroll } from '../funds/withPayroll';
import { payoutStates } from '../payout/states';
import { remainingInstallments, planOf } from './plan';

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

/** Each loan's guarantors, by membership code. When an amount does not split evenly, the first get the odd kobo. */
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
  const payoutOf = await payoutStates(scope, rows);
  return mapInTurns(rows, (row) => {
    const installments = row.approvedDate ? planOf(row) : [];
    const [next] = remainingInstallments(installments, row.owed);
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
      payout: payoutOf(row.reference),
      batchId: row.batchId,
      importedBalance: row.importedBalance,
    };
  });
}

export const getLoans = async (scope: Scope, references: readonly string[]): Promise<LoanReply[]> =>
  present(scope, await selectRequests('loan', loansIn(scope), references));

export const getLoan = async (scope: Scope, reference: string): Promise<LoanReply> =>
  mustExist((await getLoans(scope, [reference]))[0]);

/** The loans, each with the borrower's savings and debts, which an officer needs in order to decide. */
export async function getLoanDetails(scope: Scope, references: string[]): Promise<z.output<typeof loanDetails>[]> {
  const loans = await getLoans(scope, references);
  const borrowerIds = loans.map((each) => each.memberId);
  const funds = await fundsOf(scope, borrowerIds);
  const details = loans.map((each) => ({ ...each, applicant: funds(each.memberId) }));
  return withReviews(scope, 'loan', references, details);
}

export const allLoans = async (scope: Scope): Promise<LoanReply[]> =>
  present(scope, await loansIn(scope).orderBy('loans.id', 'desc').execute());

export const loansOf = (scope: Scope, memberIds: readonly number[]): Promise<LoanRow[]> =>
  rowsOfMembers(loansIn(scope).orderBy('approvedDate').orderBy('loans.id'), memberIds);

/** Oldest first. */
export async function outstandingLoans(scope: Scope, memberId: number): Promise<LoanReply[]> {
  const owing = (await loansOf(scope, [memberId])).filter((row) => row.owed > 0);
  if (owing.length === 0) return [];
  const { ofLoan } = await withPayroll(scope, [memberId]);
  return (await present(scope, owing)).map((loan) => ({ ...loan, withPayroll: ofLoan(loan.id) || undefined }));
}
