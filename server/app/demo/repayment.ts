import type { Day } from '../../../src/domain/days';
import { costOfNext, installmentsLeft } from '../../../src/domain/installments';
import { kobo } from '../../../src/domain/money';
import type { Verdict } from '../../../src/domain/statuses';
import { getLoan } from '../../kinds/loan/queries';
import { decideRepayments } from '../../kinds/repayment/decide';
import { submitRepayment } from '../../kinds/repayment/submit';
import { at } from './calendar';
import { SECRETARY, type Person } from './cast';
import { uploadReceipt } from './receipts/upload';
import { act, type Happening } from './story';

/** A loan or an order of goods. Its reference is known once it has been asked for. */
export interface Debt {
  readonly borrower: Person;
  readonly reference: string;
}

/** Sent in the morning and, unless it is left pending, decided in the afternoon. */
export function repayment(
  debt: Debt,
  day: Day,
  numberOfRepayment: number,
  outcome: Verdict | 'PENDING' = 'APPROVED',
): Happening[] {
  let repayReferenceNumber = '';
  const sent: Happening = {
    at: at(day, 8, 40),
    run: async (society) => {
      const loan = await getLoan(await society.readScope(), debt.reference);
      const covered = kobo(loan.approvedLoanAmount - loan.outstandingLoanBalance + loan.pendingRepaymentAmount);
      const amount = costOfNext(installmentsLeft(loan.installments, covered), numberOfRepayment);
      const evidenceOfPaymentUrl = await uploadReceipt(society, debt.borrower, amount);
      const { membershipCode, loanReferenceNumber } = loan;
      const item = { membershipCode, loanReferenceNumber, numberOfRepayment, evidenceOfPaymentUrl };
      const saved = await society.as(debt.borrower, 'repayments.submit', (scope) => submitRepayment(scope, item));
      repayReferenceNumber = saved.referenceNumber;
    },
  };
  if (outcome === 'PENDING') return [sent];
  const comment = outcome === 'DECLINED' ? 'This receipt is for an earlier payment. Please send the new one.' : null;
  const decided = act(at(day, 14), SECRETARY, 'repayments.decide', (scope) =>
    decideRepayments(scope, [{ repayReferenceNumber, repaymentStatus: outcome, comment }]),
  );
  return [sent, decided];
}
