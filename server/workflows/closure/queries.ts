import type { z } from 'zod';
import type { closurePreview } from '../../../src/contract/closure';
import type { BankAccount } from '../../../src/domain/banks';
import { kobo, sum, type Kobo } from '../../../src/domain/money';
import { payoutAccount } from '../../kinds/funds/payouts';
import { reviewsOf } from '../../kinds/funds/review';
import { loansOf, type LoanRow } from '../../kinds/loan/queries';
import { balances, investmentOf, profitOf, savingsOf, walletAccount, type Account } from '../../ledger/accounts';
import { historyOf } from '../../people/directory/history';
import type { MemberRow } from '../../people/directory/members';
import { activeOfficers } from '../../people/directory/officers';
import { fromJson } from '../../platform/db/tables';
import type { Scope } from '../../platform/write/scope';
import type { Matter } from '../../requests/interests';
import { obstaclesTo } from './obstacles';

export interface Settlement {
  /** The member's balances, in the order in which they are used to repay the loans. */
  holdings: { account: Account; balance: Kobo }[];
  /** The loans that are still owed, oldest first. */
  loans: LoanRow[];
  preview: z.output<typeof closurePreview>;
}

/** What closing the membership now would do. The preview and the closure both read it, so they cannot differ. */
export async function settlementOf(scope: Scope, member: MemberRow): Promise<Settlement> {
  const { id } = member;
  const wallets = await scope.db.selectFrom('wallets').select('id').where('memberId', '=', id).orderBy('id').execute();
  const accounts = [savingsOf(id), profitOf(id), investmentOf(id), ...wallets.map((each) => walletAccount(each.id))];
  const totalsOf = await balances(scope, accounts);
  const holdings = accounts.map((account) => ({ account, balance: totalsOf(account).balance }));
  const loans = (await loansOf(scope, [id])).filter((loan) => loan.owed > 0);

  const heldIn = (kind: Account['kind']): Kobo =>
    sum(holdings.filter((each) => each.account.kind === kind).map((each) => each.balance));
  const held = sum(holdings.map((each) => each.balance));
  const owed = sum(loans.map((loan) => loan.owed));
  const preview = {
    savings: heldIn('savings'),
    investment: heldIn('investment'),
    profit: heldIn('profit'),
    wallets: heldIn('wallet'),
    loansRepaid: owed,
    payout: kobo(Math.max(held - owed, 0)),
    accountInfo: fromJson<BankAccount>(payoutAccount(member)),
    obstacles: await obstaclesTo(scope, member, loans, kobo(owed - held)),
  };
  return { holdings, loans, preview };
}

/** The officer who asked for the member's closure or reopening. Null if a member who is no officer asked. */
export async function officerWhoAsked(scope: Scope, member: MemberRow): Promise<number | null> {
  const deeds = await historyOf(scope, 'member', [member.id], ['members.requestClosure', 'members.requestReopening']);
  const askerId = deeds.at(-1)?.actorId ?? null;
  if (askerId !== member.userId) return askerId;
  return (await activeOfficers(scope)).some(({ id }) => id === askerId) ? askerId : null;
}

/** A closure has no reference of its own until it is confirmed. */
export const closureOf = async (scope: Scope, member: MemberRow, reference = member.code): Promise<Matter> => ({
  reference,
  member,
  requestedBy: (await officerWhoAsked(scope, member)) ?? member.userId,
  account: fromJson<BankAccount>(payoutAccount(member)),
});

export async function previewClosure(scope: Scope, member: MemberRow): Promise<Settlement['preview']> {
  const { preview } = await settlementOf(scope, member);
  const reviews = await reviewsOf(scope, 'members:update', [await closureOf(scope, member)]);
  const review = reviews.get(member.code);
  // Dual control bars no one here, since the closure then has a second officer in any case.
  return { ...preview, review: review?.isBarred ? { ...review, ownInterest: null, isBarred: false } : review };
}
