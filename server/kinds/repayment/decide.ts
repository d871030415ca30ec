import type { z } from 'zod';
import type { repaymentDecision } from '../../../src/contract/repayments';
import { kobo, ZERO } from '../../../src/domain/money';
import { mustExist } from '../../../src/domain/mustExist';
import { loanAccount, savingsOf, walletOrBank } from '../../ledger/accounts';
import { bookingDaysOf } from '../../ledger/postings';
import { distinct } from '../../platform/base/sets';
import type { WriteScope } from '../../platform/write/write';
import { advance, requireStep } from '../../requests/advance';
import { datingOf, paymentDay } from '../../requests/columns';
import { checkRulings, conclude, postApproved, type Ruling } from '../../requests/decide';
import { notifyVerdicts } from '../../requests/notices';
import { claimsOn, creditsOf, payClaims, recordRefunds, type ClaimsPaid } from '../loan/claims';
import { easeHolds } from '../loan/holds';
import { earnMargins } from '../loan/margin';
import { loansOf } from '../loan/queries';
import { payLeavers } from '../settlement/settle';
import { getRepayments, type RepaymentReply } from './queries';

export async function ruleOnRepayments(scope: WriteScope, rulings: readonly Ruling[]): Promise<void> {
  const ruled = await checkRulings(scope, 'repayment', rulings);
  const before = await loansOf(
    scope,
    ruled.map((each) => each.memberId),
  );
  const claimsOf = await claimsOn(scope, ruled.some(({ afterwards }) => afterwards) ? before : []);
  const claimsPaid = new Map<number, ClaimsPaid>();
  const loans = new Map(before.map((loan) => [loan.id, { ...loan, repaid: ZERO }]));

  // In date order, so that each repayment's `owedAfter` is lower than that of the one before.
  const outcomes = ruled
    .toSorted((a, b) => a.transactionDate.localeCompare(b.transactionDate) || a.id - b.id)
    .map((repayment) => {
      const loan = mustExist(loans.get(repayment.loanId));
      const outcome = { ...repayment, toppedUp: loan.toppedUp ?? ZERO, toWrittenOff: ZERO };
      if (repayment.verdict === 'DECLINED') return outcome;
      if (repayment.afterwards) {
        const paid = payClaims(claimsOf(loan.id), repayment.amount);
        claimsPaid.set(repayment.id, paid);
        return { ...outcome, toWrittenOff: paid.toWrittenOff };
      }
      loan.repaid = kobo(loan.repaid + repayment.amount);
      requireStep(loan, loan.repaid === loan.owed ? 'settle' : 'repay');
      return { ...outcome, owedAfter: kobo(loan.owed - loan.repaid) };
    });
  await conclude(scope, 'repayment', outcomes, ['owedAfter', 'toppedUp', 'toWrittenOff']);

  const repaid = [...loans.values()].filter((loan) => loan.repaid > 0);
  const lentOn = await bookingDaysOf(
    scope,
    distinct(ruled.map(({ loanId }) => mustExist(loans.get(loanId)).reference)),
  );
  const entries = await postApproved(scope, outcomes, (repayment) => {
    const { id, memberId, walletId, loanId, amount, transactionDate } = repayment;
    const paid = claimsPaid.get(id);
    const credits = paid
      ? [...creditsOf(paid), { credit: savingsOf(memberId), amount: paid.leftOver }]
      : [{ credit: loanAccount(loanId), amount }];
    const loan = mustExist(loans.get(loanId)).reference;
    return {
      kind: 'repayment',
      description: `${paid ? 'Paid back after' : 'Repayment of'} loan ${loan}`,
      ...datingOf(scope, repayment, paymentDay(scope, repayment, transactionDate)),
      notBefore: lentOn.get(loan),
      transfers: credits.map((each) => ({ ...each, debit: walletOrBank(walletId) })),
    };
  });
  await earnMargins(scope, entries);
  for (const { id, loanId } of outcomes.filter((each) => claimsPaid.has(each.id)))
    await recordRefunds(scope, id, mustExist(loans.get(loanId)), mustExist(claimsPaid.get(id)));

  const freed = await easeHolds(scope, repaid);
  const settled = repaid.filter((loan) => loan.repaid === loan.owed);
  await advance(
    scope,
    'loan',
    settled.map((loan) => ({ ...loan, step: 'settle' })),
  );
  notifyVerdicts(scope, 'repayment', outcomes);
  const refunded = [...claimsPaid.values()].flatMap(({ refunds }) => refunds);
  await payLeavers(
    scope,
    [...freed, ...refunded, ...outcomes.filter(({ member }) => member.closed)].map(({ memberId }) => memberId),
  );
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
