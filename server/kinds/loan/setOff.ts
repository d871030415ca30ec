// Repayments that come out of the borrower's own balances, in the entry of a change or of a closure.
import { kobo, ZERO, type Kobo } from '../../../src/domain/money';
import { takeReference } from '../../platform/write/numbers';
import type { WriteScope } from '../../platform/write/write';
import { advance, asApproved } from '../../requests/advance';
import { asRequested } from '../../requests/columns';
import { KINDS } from '../../requests/kinds';
import { tallyRequests } from '../../requests/tally';
import { recordRefunds, type ClaimsPaid } from './claims';
import { capHolds } from './holds';
import type { LoanRow } from './queries';

export interface SetOff {
  loan: LoanRow;
  amount: Kobo;
  /** Given where it pays what outlasts the loan, and not the loan itself. */
  claims?: ClaimsPaid;
}

/**
 * Saves each as an approved repayment, so that the loan's history shows it. The borrower's savings backed the loan
 * already, so the guarantors are freed only of what is no longer owed at all.
 */
export async function recordSetOffs(
  scope: WriteScope,
  setOffs: readonly SetOff[],
  partOf: string,
  comment: string,
): Promise<void> {
  for (const { loan, amount, claims } of setOffs) {
    const owedAfter = claims ? ZERO : kobo(loan.owed - amount);
    const { id } = await scope.db
      .insertInto('repayments')
      .values({
        reference: await takeReference(scope, KINDS.repayment.prefix),
        ...asRequested(scope, loan.memberId),
        ...asApproved(scope),
        ...(claims && { afterwards: 1, toWrittenOff: claims.toWrittenOff }),
        loanId: loan.id,
        amount,
        owedAfter,
        toppedUp: loan.toppedUp,
        transactionDate: scope.today,
        partOf,
        comment,
      })
      .returning('id')
      .executeTakeFirstOrThrow();
    tallyRequests(scope, 'repayment', [{ amount }], { to: 'APPROVED' });
    if (claims) await recordRefunds(scope, id, loan, claims);
    else {
      await advance(scope, 'loan', [{ ...loan, step: owedAfter === 0 ? 'settle' : 'repay' }]);
      await capHolds(scope, loan, owedAfter);
    }
  }
}
