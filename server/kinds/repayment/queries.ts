import { sql, type InferResult } from 'kysely';
import type { z } from 'zod';
import type { repayment } from '../../../src/contract/repayments';
import { kobo, ZERO, type Kobo } from '../../../src/domain/money';
import { fileUrl } from '../../people/files/attach';
import type { Scope } from '../../platform/write/scope';
import { paymentDay } from '../../requests/columns';
import { evidenceTotals } from '../../requests/evidence';
import { lockedOut } from '../../requests/late';
import { NAME, nameOf, presentRequest } from '../../requests/present';
import { findRequest, selectRequests } from '../../requests/queries';
import { loansWithAccounts, OWED } from '../funds/loanTotals';

export type RepaymentReply = z.output<typeof repayment>;

const repaymentsIn = (scope: Scope) =>
  loansWithAccounts(scope)
    .innerJoin('repayments', 'repayments.loanId', 'loans.id')
    .innerJoin('members', 'members.id', 'repayments.memberId')
    .leftJoin('files', 'files.id', 'repayments.proofFileId')
    .leftJoin('wallets', 'wallets.id', 'repayments.walletId')
    .selectAll('repayments')
    .select(
      sql<Kobo>`case when afterwards = 1 then (select cast(coalesce(0 - sum(amount), 0) as bigint)
      from guarantor_payments where repayment_id = repayments.id) end`.as('toGuarantors'),
    )
    .select([...NAME, OWED, 'contentType', 'loans.reference as loanReference', 'wallets.reference as wallet'])
    .where('repayments.cooperativeId', '=', scope.cooperative.id);

type Row = InferResult<ReturnType<typeof repaymentsIn>>[number];

function partsOf({ status, amount, toGuarantors, ...row }: Row): RepaymentReply['afterwards'] {
  const toWrittenOff = row.toWrittenOff ?? ZERO;
  return {
    toGuarantors,
    toWrittenOff,
    toSavings: status === 'APPROVED' ? kobo(amount - toGuarantors - toWrittenOff) : ZERO,
  };
}

async function present(scope: Scope, rows: Row[]): Promise<RepaymentReply[]> {
  const totalOf = await evidenceTotals(scope, rows);
  const isLockedOut = await lockedOut(scope);
  return rows.map((row) => ({
    ...presentRequest(row),
    referenceNumber: row.reference,
    loanReferenceNumber: row.loanReference,
    member: nameOf(row),
    paymentAmount: row.amount,
    transactionDate: row.transactionDate,
    loanBalance: row.status === 'APPROVED' && !row.afterwards ? row.owedAfter : row.owed,
    repaymentStatus: row.status,
    evidenceOfPaymentUrl: fileUrl(scope, row.proofFileId),
    evidenceType: row.contentType,
    evidenceTotal: totalOf(row.proofFileId),
    wallet: row.wallet,
    batchId: row.batchId,
    afterwards: row.afterwards ? partsOf(row) : undefined,
    inLockedMonth: isLockedOut(row, paymentDay(scope, row, row.transactionDate)),
  }));
}

export const getRepayments = async (scope: Scope, references: readonly string[]): Promise<RepaymentReply[]> =>
  present(scope, await selectRequests('repayment', repaymentsIn(scope), references));

export async function repaymentsOfLoan(scope: Scope, reference: string): Promise<RepaymentReply[]> {
  const { id } = await findRequest(scope, 'loan', reference);
  const repayments = repaymentsIn(scope).where('loanId', '=', id);
  return present(scope, await repayments.orderBy('transactionDate', 'desc').orderBy('repayments.id', 'desc').execute());
}
