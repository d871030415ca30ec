import type { InferResult } from 'kysely';
import type { z } from 'zod';
import type { loan, loanDetails } from '../../../src/contract/loans';
import { ZERO } from '../../../src/domain/money';
import { mustExist } from '../../../src/domain/mustExist';
import { rowsOfMembers } from '../../people/directory/members';
import { notFound } from '../../platform/base/refusal';
import { distinct, groupBy, inChunks, mapInTurns } from '../../platform/base/sets';
import type { Scope } from '../../platform/write/scope';
import { NAME, nameOf, presentPayout, REQUESTER, requesterOf } from '../../requests/present';
import { selectRequests } from '../../requests/queries';
import { fundsOf } from '../funds/funds';
import { BEING_REPAID, loansWithAccounts, OWED } from '../funds/loanTotals';
import { withReviews } from '../funds/review';
import { withPayroll } from '../funds/withPayroll';
import { payoutStates } from '../payout/states';
import { claimsOn } from './claims';
import { goodsOf } from './goods';
import { installmentOf, planOf, remainingInstallments, tenorOf, withTopUps } from './plan';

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

async function changesTo({ db }: Scope, loans: readonly LoanRow[]) {
  const ids = loans.filter(({ approvedDate }) => approvedDate).map(({ id }) => id);
  const rows = await inChunks(ids, (chunk) =>
    db.selectFrom('loanChanges').select(['loanId', 'reference', 'status']).where('loanId', 'in', chunk).execute(),
  );
  return groupBy(rows, ({ loanId }) => loanId);
}

async function present(scope: Scope, rows: readonly LoanRow[]): Promise<LoanReply[]> {
  const guarantors = await guarantorsOf(
    scope,
    rows.map((row) => row.id),
  );
  const payoutOf = await payoutStates(scope, rows);
  const [claimsOf, goodsIn, changes] = [
    await claimsOn(scope, rows),
    await goodsOf(scope, rows),
    await changesTo(scope, rows),
  ];
  const { loanKinds = [] } = scope.cooperative.configuration;
  return mapInTurns(rows, (row) => {
    const installments = row.approvedDate ? planOf(row) : [];
    const [next] = remainingInstallments(installments, row.owed);
    const claims = claimsOf(row.id);
    return {
      ...presentPayout(row),
      requestAmount: withTopUps(row, row.amount),
      loanReferenceNumber: row.reference,
      loanRequester: requesterOf(scope, row),
      requestStatus: row.status,
      guarantors: guarantors(row.id).map((each) => ({ ...nameOf(each), status: each.answer, held: each.held })),
      tenorOfLoan: tenorOf(row),
      repaymentOption: row.repaymentOption,
      installmentAmount: installmentOf(row, row.approvedDate ? installments : undefined),
      approvedLoanAmount: withTopUps(row, row.approvedAmount),
      approvedDate: row.approvedDate,
      outstandingLoanBalance: row.owed,
      pendingRepaymentAmount: row.beingRepaid,
      installments,
      nextDueDate: next?.dueDate ?? null,
      nextDueAmount: next?.amount ?? ZERO,
      payout: payoutOf(row.reference),
      batchId: row.batchId,
      importedBalance: row.importedBalance,
      kind: loanKinds.find(({ id }) => id === row.kindId),
      goods: goodsIn(row),
      toppedUp: row.toppedUp || undefined,
      writtenOff: row.writtenOff ?? undefined,
      writtenOffLeft: row.writtenOff ? claims.writtenOffLeft : undefined,
      owedToGuarantors: claims.guarantors.length > 0 ? claims.guarantors : undefined,
      changeCount: changes.get(row.id)?.length,
      pendingChange: changes.get(row.id)?.find(({ status }) => status === 'PENDING')?.reference,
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

export const findLoan = (scope: Scope, key: number | string): Promise<LoanRow> =>
  loansIn(scope)
    .where(typeof key === 'number' ? 'loans.id' : 'reference', '=', key)
    .executeTakeFirstOrThrow(() => notFound(`Loan ${key}`));

/** Oldest first. */
export async function outstandingLoans(scope: Scope, memberId: number): Promise<LoanReply[]> {
  const owing = (await loansOf(scope, [memberId])).filter((row) => row.owed > 0);
  if (owing.length === 0) return [];
  const { ofLoan } = await withPayroll(scope, [memberId]);
  return (await present(scope, owing)).map((loan) => ({ ...loan, withPayroll: ofLoan(loan.id) || undefined }));
}
