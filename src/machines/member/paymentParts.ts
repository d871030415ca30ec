import type { Contribution } from '../../contract/contributions';
import { sum, toKobo, type Kobo } from '../../domain/money';
import type { RequestStatus } from '../../domain/statuses';

export interface AddOn {
  reference: string;
  name: string;
  amount: Kobo;
  status: RequestStatus;
  comment?: string | null;
}

/** What was sent with a contribution: its extra savings, and then any loan repayments. */
export const addOnsOf = (main: Contribution, extras: readonly Contribution[]): AddOn[] => [
  ...extras.map((extra) => ({
    reference: extra.referenceNumber,
    name: 'Fund',
    amount: toKobo(extra.amountContributed),
    status: extra.contributionStatus,
    comment: extra.processingComment,
  })),
  ...[main, ...extras]
    .flatMap(({ repayments }) => repayments ?? [])
    .map((repayment) => ({
      reference: repayment.referenceNumber,
      name: 'Loan Repayment',
      amount: toKobo(repayment.paymentAmount),
      status: repayment.repaymentStatus,
    })),
];

/** The contribution and its add-ons, leaving out any add-on that was declined while the contribution was not. */
export const totalWith = (main: Contribution, addOns: readonly AddOn[]): Kobo =>
  sum([
    toKobo(main.amountContributed),
    ...addOns
      .filter(({ status }) => status !== 'DECLINED' || status === main.contributionStatus)
      .map(({ amount }) => amount),
  ]);
