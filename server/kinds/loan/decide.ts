import type { z } from 'zod';
import type { loanDecision } from '../../../src/contract/loans';
import { formatMoney, type Kobo } from '../../../src/domain/money';
import { BANK, loanAccount } from '../../ledger/accounts';
import { post } from '../../ledger/post';
import { refuseField } from '../../platform/base/refusal';
import type { WriteScope } from '../../platform/write/write';
import { checkOneRuling, conclude, type Ruled } from '../../requests/decide';
import { amountGranted, mailVerdict } from '../funds/payouts';
import { openPayout } from '../payout/setOff';
import { deliver } from './goods';
import { requireConsent } from './guarantors';
import { placeHolds, sharesOf } from './holds';
import { concludeImportedLoans } from './imported';
import { checkLending, loanKindOf } from './limits';
import { savePlans } from './plan';
import { getLoan, guarantorsOf, type LoanReply } from './queries';

async function lend(scope: WriteScope, loan: Ruled<'loan'>): Promise<void> {
  const { id, reference, member, approvedAmount: amount } = loan;
  const guarantors = (await guarantorsOf(scope, [id]))(id);
  const asked = { amount, field: 'approvedAmount', guarantors: guarantors.length };
  const funds = await checkLending(scope, member, loanKindOf(scope, loan.kindId), asked);
  await requireConsent(scope, guarantors);
  await placeHolds(scope, reference, guarantors, sharesOf(amount, funds.availableSavings, guarantors));
  await savePlans(scope, [loan]);
  if (loan.offerId !== null) return deliver(scope, loan);
  const transfers = [{ debit: loanAccount(id), credit: BANK, amount }];
  await post(scope, [{ reference, kind: 'loan', memberId: member.id, transfers }]);
  await openPayout(scope, 'loan', loan, amount);
}

/** For a loan that cannot be approved in part. An amount of 0 means that none was sent. */
function wholeAmount({ reference, amount, verdict }: Ruled<'loan'>, sent: Kobo, what: string): Kobo {
  if (verdict === 'DECLINED' || sent === 0 || sent === amount) return amount;
  throw refuseField(
    422,
    'approvedAmount',
    `${reference} is ${what}, so it is approved whole, at ${formatMoney(amount)}.`,
  );
}

export async function decideLoan(scope: WriteScope, decision: z.output<typeof loanDecision>): Promise<LoanReply> {
  const { loanReferenceNumber: reference, requestStatus: verdict, comment, bookLate } = decision;
  const ruled = await checkOneRuling(scope, 'loan', { reference, verdict, comment, bookLate });
  if (ruled.importedBalance !== null) {
    wholeAmount(ruled, decision.approvedAmount, 'a loan that is already running');
    await concludeImportedLoans(scope, [ruled]);
    return getLoan(scope, reference);
  }
  const isOrder = ruled.offerId !== null;
  const loan = {
    ...ruled,
    approvedAmount: amountGranted(
      ruled,
      isOrder ? wholeAmount(ruled, decision.approvedAmount, 'an order of goods') : decision.approvedAmount,
    ),
    approvedDate: verdict === 'APPROVED' ? scope.today : null,
  };
  await conclude(scope, 'loan', [loan], ['approvedAmount', 'approvedDate']);
  if (verdict === 'APPROVED') await lend(scope, loan);
  if (!isOrder || verdict === 'DECLINED') mailVerdict(scope, 'loan', loan);
  return getLoan(scope, reference);
}
