import { isGoodsAccount } from '../../../src/domain/books';
import { formatMoney, kobo, type Kobo } from '../../../src/domain/money';
import { loanTotals } from '../../kinds/funds/loanTotals';
import { balances, growthOf, keyOf, unreserved, type Account, type Totals } from '../../ledger/accounts';
import type { Entry } from '../../ledger/post';
import { findMembers } from '../../people/directory/members';
import { refuseAll, refuseField } from '../../platform/base/refusal';
import { distinct, mapInTurns } from '../../platform/base/sets';
import type { Scope } from '../../platform/write/scope';

type Posting = Pick<Entry, 'memberId' | 'transfers'> & { id: number };

export interface Change {
  account: Account;
  memberId: number;
  by: Kobo;
  /** The earliest of the entries that move it. */
  entryId: number;
}

/** The net change that these entries would make to each member's, wallet's and loan's account. */
export async function changesIn(entries: readonly Posting[]): Promise<Change[]> {
  const changes = new Map<string, Change>();
  function add(entry: Posting, account: Account, debited: number): void {
    if (isGoodsAccount(account.kind)) return;
    const memberId = account.kind === 'wallet' || account.kind === 'loan' ? entry.memberId : account.ownerId;
    if (!memberId) return;
    const by = kobo((changes.get(keyOf(account))?.by ?? 0) + growthOf(account.kind, debited));
    changes.set(keyOf(account), {
      account,
      memberId,
      by,
      entryId: Math.min(entry.id, changes.get(keyOf(account))?.entryId ?? entry.id),
    });
  }
  await mapInTurns(entries, (entry) => {
    for (const { debit, credit, amount } of entry.transfers) {
      add(entry, debit, amount);
      add(entry, credit, 0 - amount);
    }
  });
  return [...changes.values()];
}

function shortfall(code: string, { account, by }: Change, totals: Totals, held: Kobo): string | undefined {
  const needed = kobo(0 - by);
  if (needed <= unreserved(totals)) return undefined;
  const takes = `This takes ${formatMoney(needed)} from the ${account.kind} of ${code}`;
  if (needed > totals.balance) return `${takes}, where only ${formatMoney(totals.balance)} is left.`;
  if (account.kind === 'savings' && needed > totals.balance - held) {
    return `${takes}, where ${formatMoney(held)} of ${formatMoney(totals.balance)} is held for guarantees.`;
  }
  const pending = kobo(totals.reserved - (account.kind === 'savings' ? held : 0));
  return `${takes}, where ${formatMoney(pending)} of ${formatMoney(totals.balance)} is reserved by pending requests.`;
}

async function requireStock(scope: Scope, entries: readonly Posting[]): Promise<void> {
  for (const { credit, amount } of entries
    .flatMap(({ transfers }) => transfers)
    .filter((each) => each.credit.kind === 'stock')) {
    if ((await balances(scope, [credit]))(credit).balance < amount)
      throw refuseField(
        422,
        'reference',
        'Some of these goods have left the stock. Reverse their delivery, return or write-down first.',
      );
  }
}

/** Refuses entries from before a membership was closed, or that take money that is spent, held or reserved. */
export async function requireFunds(scope: Scope, entries: readonly Posting[]): Promise<void> {
  await requireStock(scope, entries);
  const changes = await changesIn(entries);
  const memberIds = changes.map((change) => change.memberId);
  const memberOf = await findMembers(scope, 'id', memberIds);
  const totalsOf = await balances(
    scope,
    changes.map((change) => change.account),
  );
  const borrowed = await loanTotals(scope, memberIds);
  const messages = changes.flatMap((change) => {
    const { code, closed, closedAtEntry, id } = memberOf(change.memberId);
    if (closed && change.entryId <= (closedAtEntry ?? Infinity)) return `Membership ${code} is closed.`;
    const short = shortfall(code, change, totalsOf(change.account), borrowed(id).held);
    return short ? short + (closed ? ' Reverse their further payout first.' : '') : [];
  });
  if (messages.length === 0) return;
  throw refuseAll(
    422,
    distinct(messages).map((message) => ({ path: 'reference', message })),
  );
}
