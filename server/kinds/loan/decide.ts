import type { z } from 'zod';
import type { loanDecision } from '../../../src/contract/loans';
import { guarantorsNeeded, mostLoanable, mostWithoutGuarantors, type Borrower } from '../../../src/domain/loans';
import { formatMoney, type Kobo } from '../../../src/domain/money';
import { plural } from '../../../src/domain/text';
import { BANK, loanAccount } from '../../ledger/accounts';
import { post } from '../../ledger/post';
import { findMembers } from '../../people/directory/members';
import { requireStanding } from '../../people/directory/standing';
import { Refusal, refuseField } from '../../platform/base/refusal';
import type { Scope } from '../../platform/write/scope';
import type { WriteScope } from '../../platform/write/write';
import { checkOneRuling, conclude, type Ruled } from '../../requests/decide';
import { amountGranted, eligibleFunds, mailVerdict } from '../funds/payouts';
import { openPayout } from '../payout/setOff';
import { placeHolds, sharesOf } from './holds';
import { concludeImportedLoans } from './imported';
import { savePlans } from './plan';
import { getLoan, guarantorsOf, type GuarantorRow, type LoanReply } from './queries';

/** The member's other pending loans do not count here. Each is checked when it is decided. */
function checkLimits({ cooperative }: Scope, amount: Kobo, borrower: Borrower, guarantors: number): void {
  const policy = cooperative.configuration.loanPolicy;
  const most = mostLoanable(borrower, policy);
  if (amount > most) {
    throw refuseField(422, 'approvedAmount', `The most that this member can borrow now is ${formatMoney(most)}.`);
  }
  const needed = guarantorsNeeded(amount, borrower, policy);
  if (guarantors >= needed) return;
  const unguaranteed = formatMoney(mostWithoutGuarantors(borrower, policy));
  throw refuseField(
    422,
    'approvedAmount',
    `More than ${unguaranteed} now needs ${plural(needed, 'guarantor')}, and this loan has ${guarantors}.`,
  );
}

async function requireConsent(scope: Scope, guarantors: readonly GuarantorRow[]): Promise<void> {
  const missing = guarantors
    .filter(({ answer }) => answer !== 'ACCEPTED')
    .map(({ code, answer }) => `${code} has ${answer === 'REFUSED' ? 'refused' : 'not answered'}`);
  if (missing.length > 0) throw new Refusal(422, `Every guarantor must accept first: ${missing.join(', ')}.`);
  const ids = guarantors.map((each) => each.memberId);
  for (const member of ids.map(await findMembers(scope, 'id', ids))) requireStanding(member);
}

async function payOut(scope: WriteScope, loan: Ruled<'loan'>): Promise<void> {
  const { id, reference, member, approvedAmount } = loan;
  const funds = await eligibleFunds(scope, 'loan', member);
  const guarantors = (await guarantorsOf(scope, [id]))(id);
  const borrower = { freeSavings: funds.freeSavings, committed: funds.outstandingLoanBalance };
  checkLimits(scope, approvedAmount, borrower, guarantors.length);
  await requireConsent(scope, guarantors);
  await placeHolds(scope, reference, guarantors, sharesOf(approvedAmount, funds.availableSavings, guarantors));
  const transfers = [{ debit: loanAccount(id), credit: BANK, amount: approvedAmount }];
  await post(scope, [{ reference, kind: 'loan', memberId: member.id, transfers }]);
  await openPayout(scope, 'loan', loan, approvedAmount);
  await savePlans(scope, [loan]);
}

export async function decideLoan(scope: WriteScope, decision: z.output<typeof loanDecision>): Promise<LoanReply> {
  const { loanReferenceNumber: reference, requestStatus: verdict, comment, bookLate } = decision;
  const ruled = await checkOneRuling(scope, 'loan', { reference, verdict, comment, bookLate });
  if (ruled.importedBalance !== null) {
    // An amount of 0 means that none was sent, which approves the loan as uploaded.
    if (verdict === 'APPROVED' && ![0, ruled.amount].includes(decision.approvedAmount)) {
      const message = `${reference} is a loan that is already running, so it is approved whole, at ${formatMoney(ruled.amount)}.`;
      throw refuseField(422, 'approvedAmount', message);
    }
    await concludeImportedLoans(scope, [ruled]);
    return getLoan(scope, reference);
  }
  const loan = {
    ...ruled,
    approvedAmount: amountGranted(ruled, decision.approvedAmount),
    approvedDate: verdict === 'APPROVED' ? scope.today : null,
  };
  await conclude(scope, 'loan', [loan], ['approvedAmount', 'approvedDate']);
  if (verdict === 'APPROVED') await payOut(scope, loan);
  mailVerdict(scope, 'loan', loan);
  return getLoan(scope, reference);
}
