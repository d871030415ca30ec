// A member's figures in kobo. A server without the added fields is read as if nothing were reserved or owed.
import type { ConfigurationReply } from '../../contract/cooperatives';
import type { Loan } from '../../contract/loans';
import type { Member } from '../../contract/members';
import type { Wallet } from '../../contract/wallets';
import type { Day } from '../../domain/days';
import { installmentsLeft } from '../../domain/installments';
import type { Borrower } from '../../domain/loans';
import { kobo, sum, toKobo, ZERO, type Kobo, type Naira } from '../../domain/money';
import type { Funds } from '../../domain/withdrawals';
import { signedIn, type Env } from '../env';

const orZero = (amount: Naira | undefined): Kobo => (amount ? toKobo(amount) : ZERO);

/** The configuration of the profile's own cooperative. */
export const configurationOf = (env: Env, member: Member): ConfigurationReply | undefined =>
  member.cooperative?.configuration ?? signedIn(env).user.configuration;

export const borrowerOf = (member: Member): Borrower => ({
  freeSavings: orZero(member.freeSavings ?? member.savingsBalance),
  committed: sum([orZero(member.outstandingLoanBalance), orZero(member.pendingLoanAmount)]),
});

export const fundsOf = (member: Member): Funds => ({
  availableSavings: orZero(member.availableSavings ?? member.savingsBalance),
  availableInvestment: orZero(member.availableInvestment ?? member.investmentBalance),
  availableProfit: orZero(member.availableProfit),
  owed: sum([orZero(member.outstandingLoanBalance), orZero(member.writtenOffLeft)]),
});

export const totalBalanceOf = (member: Member): Kobo =>
  sum([member.savingsBalance, member.investmentBalance, member.profitBalance].map(orZero));

export const spendableIn = (wallet: Wallet): Kobo => orZero(wallet.availableBalance ?? wallet.balance);

/** The installments that neither an approved nor a pending repayment has filled. */
export function leftToPay(loan: Loan): { amount: Kobo; dueDate?: Day }[] {
  const [owed, pending] = [orZero(loan.outstandingLoanBalance), orZero(loan.pendingRepaymentAmount)];
  if (loan.installments) {
    const plan = loan.installments.map(({ amount, dueDate }) => ({ amount: toKobo(amount), dueDate }));
    return installmentsLeft(plan, kobo(sum(plan.map(({ amount }) => amount)) - owed + pending));
  }
  const each = orZero(loan.installmentAmount) || owed;
  return Array.from({ length: owed && Math.ceil(owed / each) }, (_, index) => ({
    amount: kobo(Math.min(each, owed - index * each)),
  }));
}
