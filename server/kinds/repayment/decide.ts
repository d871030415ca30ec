import type { z } from 'zod';
import type { repaymentDecision } from '../../../src/contract/repayments';
import { kobo, ZERO } from '../../../src/domain/money';
import { mustExist } from '../../../src/domain/mustExist';
import { loanAccount, walletOrBank } from '../../ledger/accounts';
import { bookingDaysOf } from '../../ledger/postings';
import type { WriteScope } from '../../platform/write/write';
import { advance, requireStep } from '../../requests/advance';
import { datingOf, paymentDay } from '../../requests/columns';
import { checkRulings, conclude, postApproved, type Ruling } from '../../requests/decide';
import { notifyVerdicts } from '../../requests/notices';
import { easeHolds } from '../loan/holds';
import { loansOf } from '../loan/queries';
import { getRepayments, type RepaymentReply } from './queries';

export async function ruleOnRepayments(scope: WriteScope, rulings: readonly Ruling[]): Promise<void> {
  const ruled = await checkRulings(scope, 'repayment', rulings);
  const before = await loansOf(
    scope,
    ruled.map((each) => each.memberId),
  );
  const loans = new Map(before.map((loan) => [loan.id, { ...loan, repaid: ZERO }]));

  // In date order, so that each repayment's `owedAfter` is lower than that of the one before.
  const outcomes = ruled
    .toSorted((a, b) => a.transactionDate.localeCompare(b.transactionDate) || a.id - b.id)
    .map((repayment) => {
      if (repayment.verdict === 'DECLINED') return repayment;
      const loan = mustExist(loans.get(repayment.loanId));
      loan.repaid = kobo(loan.repaid + repayment.amount);
      requireStep(loan, loan.repaid === loan.owed ? 'settle' : 'repay');
      return { ...repayment, owedAfter: kobo(loan.owed - loan.repaid) };
    });
  await conclude(scope, 'repayment', outcomes, ['owedAfter']);
  const repaid = [...loans.values()].filter((loan) => loan.repaid > 0);
  const lentOn = await bookingDaysOf(
    scope,
    repaid.map((loan) => loan.reference),
  );
  await postApproved(scope, outcomes, (repayment) => {
    const { walletId, loanId, amount, transactionDate } = repayment;
    const loan = mustExist(loans.get(loanId)).reference;
    return {
      kind: 'repayment',
      description: `Repayment of loan ${loan}`,
      ...datingOf(scope, repayment, paymentDay(scope, repayment, transactionDate)),
      notBefore: lentOn.get(loan),
      transfers: [{ debit: walletOrBank(walletId), credit: loanAccount(loanId), amount }],
    };
  });

  await easeHolds(scope, repaid);
  const settled = repaid.filter((loan) => loan.repaid === loan.owed);
  await advance(
    scope,
    'loan',
    settled.map((loan) => ({ ...loan, step: 'settle' })),
  );
  notifyVerdicts(scope, 'repayment', outcomes);
}

export async function decideRepayments(
  scope: WriteScope,
  decisions: readonly z.output<typeof repaymentDecision>[],
): Promise<RepaymentReply[]> {
  const rulings = decisions.map(({ repayReferenceNumber: reference, repaymentStatus: verdict, comment, bookLate }) => ({
    reference,
    verdict,
    comment,
    bookLate,
  }));
  await ruleOnRepayments(scope, rulings);
  return getRepayments(
    scope,
    rulings.map((ruling) => ruling.reference),
  );
}
