import type { z } from 'zod';
import type { withdrawalDecision, withdrawalRequest } from '../../../src/contract/withdrawals';
import { formatMoney, kobo, sum, ZERO, type Kobo } from '../../../src/domain/money';
import {
  mostWithdrawable,
  withdrawalProblem,
  type Funds,
  type WithdrawalSource,
} from '../../../src/domain/withdrawals';
import { BANK, investmentOf, profitOf, savingsOf, type Account } from '../../ledger/accounts';
import { post } from '../../ledger/post';
import { reserve } from '../../ledger/reserve';
import { memberByCode, type MemberRow } from '../../people/directory/members';
import { refuseField } from '../../platform/base/refusal';
import type { Scope } from '../../platform/write/scope';
import type { WriteScope } from '../../platform/write/write';
import { checkOneRuling, conclude, type Ruled } from '../../requests/decide';
import { saveRequest } from '../../requests/save';
import { amountGranted, asPayout, eligibleFunds, mailVerdict } from '../funds/payouts';
import { openPayout } from '../payout/setOff';
import { getWithdrawal, type WithdrawalReply } from './queries';

async function fundsToDrawOn(scope: Scope, member: MemberRow): Promise<Funds> {
  const funds = await eligibleFunds(scope, 'withdrawal', member);
  return { ...funds, owed: sum([funds.outstandingLoanBalance, funds.writtenOffLeft ?? ZERO]) };
}

/** A withdrawal comes from available savings first, and only the rest from investment. */
function splitAmongAccounts(id: number, source: WithdrawalSource, amount: Kobo, funds: Funds): [Account, Kobo][] {
  if (source === 'PROFIT') return [[profitOf(id), amount]];
  const fromSavings = kobo(Math.min(amount, funds.availableSavings));
  return [
    [savingsOf(id), fromSavings],
    [investmentOf(id), kobo(amount - fromSavings)],
  ];
}

export async function requestWithdrawal(
  scope: WriteScope,
  request: z.output<typeof withdrawalRequest>,
): Promise<WithdrawalReply> {
  const { requestAmount, source } = request;
  const member = await memberByCode(scope, request.membershipCode);
  const funds = await fundsToDrawOn(scope, member);
  const problem = withdrawalProblem(requestAmount, source, funds, scope.cooperative.configuration.withdrawalPolicy);
  if (problem) throw refuseField(422, 'requestAmount', problem);

  const reference = await saveRequest(scope, 'withdrawal', { ...asPayout(scope, member, request), source });
  await reserve(
    scope,
    splitAmongAccounts(member.id, source, requestAmount, funds).map(([account, amount]) => ({
      reference,
      account,
      amount,
    })),
  );
  return getWithdrawal(scope, reference);
}

/** Checks the funds again, since a loan may have been approved meanwhile. `conclude` has freed the reservation. */
async function payOut(scope: WriteScope, withdrawal: Ruled<'withdrawal'>): Promise<void> {
  const { reference, member, source, approvedAmount } = withdrawal;
  const funds = await fundsToDrawOn(scope, member);
  const most = mostWithdrawable(source, funds, scope.cooperative.configuration.withdrawalPolicy);
  if (approvedAmount > most) {
    throw refuseField(422, 'approvedAmount', `The most that this member can withdraw now is ${formatMoney(most)}.`);
  }
  const parts = splitAmongAccounts(member.id, source, approvedAmount, funds);
  const transfers = parts.map(([debit, amount]) => ({ debit, credit: BANK, amount }));
  await post(scope, [{ reference, kind: 'withdrawal', memberId: member.id, transfers }]);
  await openPayout(scope, 'withdrawal', withdrawal, approvedAmount);
}

export async function decideWithdrawal(
  scope: WriteScope,
  decision: z.output<typeof withdrawalDecision>,
): Promise<WithdrawalReply> {
  const { withdrawalReferenceNumber: reference, requestStatus: verdict, comment } = decision;
  const ruled = await checkOneRuling(scope, 'withdrawal', { reference, verdict, comment });
  const withdrawal = { ...ruled, approvedAmount: amountGranted(ruled, decision.approvedAmount) };
  await conclude(scope, 'withdrawal', [withdrawal], ['approvedAmount']);
  if (verdict === 'APPROVED') await payOut(scope, withdrawal);
  mailVerdict(scope, 'withdrawal', withdrawal);
  return getWithdrawal(scope, reference);
}
