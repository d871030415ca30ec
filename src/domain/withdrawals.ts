import { formatPlain, sum, type Kobo } from './money';

export const WITHDRAWAL_SOURCES = ['SAVINGS', 'PROFIT'] as const;
export type WithdrawalSource = (typeof WITHDRAWAL_SOURCES)[number];

/** A member's balances, each less what is already reserved. */
export interface Funds {
  availableSavings: Kobo;
  availableInvestment: Kobo;
  availableProfit: Kobo;
  owed: Kobo;
}

interface Policy {
  withdrawalNotMoreThanSavings: boolean;
}

const reachesInvestment = ({ owed }: Funds, policy: Policy): boolean =>
  !policy.withdrawalNotMoreThanSavings && owed === 0;

export function mostWithdrawable(source: WithdrawalSource, funds: Funds, policy: Policy): Kobo {
  if (source === 'PROFIT') return funds.availableProfit;
  return reachesInvestment(funds, policy)
    ? sum([funds.availableSavings, funds.availableInvestment])
    : funds.availableSavings;
}

export function withdrawalProblem(
  amount: Kobo,
  source: WithdrawalSource,
  funds: Funds,
  policy: Policy,
): string | undefined {
  const most = mostWithdrawable(source, funds, policy);
  if (amount <= most) return undefined;
  const figure = formatPlain(most);
  if (source === 'PROFIT') return `The requested amount exceeds your available profit of NGN ${figure}.`;
  return reachesInvestment(funds, policy)
    ? `The requested amount exceeds your available savings and investment of NGN ${figure}.`
    : `The requested amount exceeds your available savings balance of NGN ${figure}.`;
}
