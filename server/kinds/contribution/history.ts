// A member's own list of contributions, which also shows the loan repayments that were sent with them.
import { monthOf } from '../../../src/domain/days';
import { mustExist } from '../../../src/domain/mustExist';
import { distinct, groupBy } from '../../platform/base/sets';
import { ownsProfile, type Scope } from '../../platform/write/scope';
import { getContributions, type ContributionReply } from './queries';

/** One write saved all the records of a payment, and one proof or wallet paid them. */
const PAYMENT = ['requestedAt', 'requestedBy', 'batchId', 'proofFileId', 'walletId'] as const;

const paymentOf = (row: Record<(typeof PAYMENT)[number], string | number | null>): string =>
  PAYMENT.map((column) => row[column]).join();

/**
 * The repayments of the payments sent at these instants, by the id of the contribution that shows them. A repayment
 * records no month, so where a payment has several it goes with the month of its own date, or else with the first.
 */
async function repaymentsSentAt({ db }: Scope, memberId: number, instants: string[]) {
  const repayments = await db
    .selectFrom('repayments')
    .select([...PAYMENT, 'transactionDate', 'reference', 'amount', 'status'])
    .select((row) => row.selectFrom('loans').select('reference').whereRef('loans.id', '=', 'loanId').as('loan'))
    .where('memberId', '=', memberId)
    .where('requestedAt', 'in', instants)
    .orderBy('id')
    .execute();
  const contributions =
    repayments.length === 0
      ? []
      : await db
          .selectFrom('contributions')
          .select([...PAYMENT, 'id', 'month'])
          .where('memberId', '=', memberId)
          .where('requestedAt', 'in', instants)
          .orderBy('id')
          .execute();
  const byPayment = groupBy(contributions, paymentOf);
  return groupBy(repayments, (repayment) => {
    const sentWithIt = byPayment.get(paymentOf(repayment)) ?? [];
    return (sentWithIt.find(({ month }) => month === monthOf(repayment.transactionDate)) ?? sentWithIt[0])?.id;
  });
}

/** An officer who may list a member's contributions may have no right to see repayments, so gets none. */
export async function getHistory(scope: Scope, references: readonly string[]): Promise<ContributionReply[]> {
  const records = await getContributions(scope, references);
  const memberId = records[0]?.memberId;
  if (memberId === undefined || !ownsProfile(scope, memberId)) return records;
  const sentWith = await repaymentsSentAt(scope, memberId, distinct(records.map(({ createdAt }) => createdAt)));
  return records.map((record) => ({
    ...record,
    repayments: sentWith.get(record.id)?.map(({ reference, loan, amount, status }) => ({
      referenceNumber: reference,
      loanReferenceNumber: mustExist(loan),
      paymentAmount: amount,
      repaymentStatus: status,
    })),
  }));
}
