// Where a leaver's money goes: to their loans, to guarantors who paid for them, to what was written off, and then out.
import type { Nominee } from '../../../src/contract/members';
import { inHundredths } from '../../../src/domain/leaving';
import { kobo, split, sum, ZERO, type Kobo } from '../../../src/domain/money';
import { mustExist } from '../../../src/domain/mustExist';
import { balances, investmentOf, profitOf, savingsOf, unreserved, type Account } from '../../ledger/accounts';
import type { MemberRow } from '../../people/directory/members';
import { nominationOf } from '../../people/members/nominees';
import type { Scope } from '../../platform/write/scope';
import { loanTotals } from '../funds/loanTotals';
import { payoutAccount } from '../funds/payouts';
import { walletAccountsOf } from '../funds/wallets';
import { claimsOn, payClaims, totalClaimed } from '../loan/claims';
import { uncoveredOf } from '../loan/holds';
import { unpaidOf } from '../loan/plan';
import { guarantorsOf, loansOf, type LoanRow } from '../loan/queries';
import type { SetOff } from '../loan/setOff';

export interface Holding {
  account: Account;
  amount: Kobo;
}

export interface Payee {
  /** Missing where the member is paid. */
  nominee?: Nominee;
  account: string | null;
  amount: Kobo;
}

export interface Settlement {
  /** In the order in which they are used. */
  holdings: Holding[];
  /** What stays held for a guarantee of a member who has died. */
  waiting: Kobo;
  /** The loans that are still owed, oldest first. */
  loans: LoanRow[];
  setOffs: SetOff[];
  /** What the balances leave unpaid of write-offs and of debts to guarantors. */
  stillClaimed: Kobo;
  payout: Kobo;
  /** None, where a member has died and nobody is named. */
  payees: Payee[];
}

/**
 * Each nominee gets what they lack of their share of all that the estate has paid, so that a reversal leaves nobody short.
 * A spare kobo goes by the largest remainder, and on a tie to whoever is named first.
 */
async function payeesOf({ db }: Scope, member: MemberRow, payout: Kobo): Promise<Payee[]> {
  if (!member.death || member.deleted)
    return [{ account: member.death ? null : payoutAccount(member), amount: payout }];
  const nominees = nominationOf(member)?.nominees ?? [];
  const earlier = await db
    .selectFrom('closures')
    .innerJoin('payouts', (join) =>
      join.onRef('payouts.memberId', '=', 'closures.memberId').onRef('payouts.reference', '=', 'closures.reference'),
    )
    .select(['payee', 'payout'])
    .where('closures.memberId', '=', member.id)
    .execute();
  const had = nominees.map(({ name }) => sum(earlier.filter(({ payee }) => payee === name).map((each) => each.payout)));
  const shares = split(
    sum([payout, ...had]),
    nominees.map(({ share }) => BigInt(inHundredths(share))),
  );
  const lacking = shares.map((share, at) => BigInt(Math.max(share - mustExist(had[at]), 0)));
  const amounts = payout > 0 ? split(payout, lacking) : [];
  return nominees.map((nominee, at) => ({
    nominee,
    account: nominee.accountInfo && JSON.stringify(nominee.accountInfo),
    amount: amounts[at] ?? ZERO,
  }));
}

/** The preview and the settling both read this, so they cannot differ. */
export async function settlementOf(scope: Scope, member: MemberRow): Promise<Settlement> {
  const { id, closed } = member;
  const accounts = [savingsOf(id), profitOf(id), investmentOf(id), ...(await walletAccountsOf(scope, id))];
  const totalsOf = await balances(scope, accounts);
  const waiting = member.death ? (await loanTotals(scope, [id]))(id).held : ZERO;
  // Before a closure anything pending is an obstacle, so what it reserves is shown as the member's.
  const holdings = accounts.map((account) => {
    const totals = totalsOf(account);
    return {
      account,
      amount: closed ? unreserved(totals) : kobo(totals.balance - (account.kind === 'savings' ? waiting : 0)),
    };
  });

  let left = sum(holdings.map(({ amount }) => amount));
  function take(most: Kobo): Kobo {
    const amount = kobo(Math.min(left, most));
    left = kobo(left - amount);
    return amount;
  }
  const all = await loansOf(scope, [id]);
  const [loans, claimsOf] = [all.filter(({ owed }) => owed > 0), await claimsOn(scope, all)];
  const guarantors = await guarantorsOf(
    scope,
    loans.map((loan) => loan.id),
  );
  const toPay = (loan: LoanRow): Kobo => (closed ? unpaidOf(loan) : loan.owed);
  // What no guarantor covers is paid first, so that a debtor is left with the debt that they do cover.
  const setOffs: SetOff[] = loans
    .map((loan) => ({
      loan,
      first: take(uncoveredOf(toPay(loan), guarantors(loan.id))),
    }))
    .map(({ loan, first }) => ({ loan, amount: sum([first, take(kobo(toPay(loan) - first))]) }));
  for (const loan of all) {
    const amount = take(totalClaimed(claimsOf(loan.id)));
    setOffs.push({ loan, amount, claims: payClaims(claimsOf(loan.id), amount) });
  }
  return {
    holdings,
    waiting,
    loans,
    setOffs: setOffs.filter(({ amount }) => amount > 0),
    payout: left,
    stillClaimed: sum(all.map(({ id: loanId }) => totalClaimed(claimsOf(loanId)))),
    payees: await payeesOf(scope, member, left),
  };
}
