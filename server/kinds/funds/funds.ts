import { canInvest } from '../../../src/domain/contributions';
import { kobo, sum } from '../../../src/domain/money';
import { balances, investmentOf, profitOf, savingsOf, unreserved } from '../../ledger/accounts';
import type { Scope } from '../../platform/write/scope';
import { contributionTotals } from './contributed';
import { loanTotals } from './loanTotals';

/** What a member has, owes and may use, under the names that the API gives them. */
export async function fundsOf(scope: Scope, memberIds: readonly number[]) {
  const accounts = memberIds.flatMap((id) => [savingsOf(id), investmentOf(id), profitOf(id)]);
  const [totalsOf, contributed, borrowed] = await Promise.all([
    balances(scope, accounts),
    contributionTotals(scope, memberIds),
    loanTotals(scope, memberIds),
  ]);
  return (id: number) => {
    const savings = totalsOf(savingsOf(id));
    const investment = totalsOf(investmentOf(id));
    const profit = totalsOf(profitOf(id));
    const { owed, pending, held, writtenOffLeft } = borrowed(id);
    return {
      savingsBalance: savings.balance,
      investmentBalance: investment.balance,
      profitBalance: profit.balance,
      clearedBalance: sum([savings.balance, investment.balance]),
      unClearedBalance: contributed(id).uncleared,
      reservedSavings: kobo(savings.reserved - held),
      heldForGuarantees: held,
      freeSavings: unreserved(savings),
      outstandingLoanBalance: owed,
      pendingLoanAmount: pending,
      writtenOffLeft: writtenOffLeft || undefined,
      availableSavings: kobo(Math.max(unreserved(savings) - owed - writtenOffLeft, 0)),
      availableInvestment: unreserved(investment),
      availableProfit: unreserved(profit),
      /** The months that count towards a loan or a withdrawal. */
      monthsContributed: contributed(id).monthsPaid - contributed(id).monthsTooEarly,
      canInvest: canInvest(contributed(id).monthsPaid, scope.cooperative.configuration.contributionConfig),
    };
  };
}
