import type { z } from 'zod';
import type { statement } from '../../../src/contract/statements';
import { MEMBER_BALANCES, type EntryKind } from '../../../src/domain/books';
import { addDays } from '../../../src/domain/days';
import { sum } from '../../../src/domain/money';
import { mustExist } from '../../../src/domain/mustExist';
import { growthOf } from '../../ledger/accounts';
import { DEBITED, postingsOn } from '../../ledger/postings';
import { requireRange, type Range } from '../../ledger/range';
import { describeEntry, REVERSED_BY, REVERSES } from '../../ledger/reversals';
import { memberByCode } from '../../people/directory/members';
import { groupBy, inChunks } from '../../platform/base/sets';
import type { Scope } from '../../platform/write/scope';
import { nameOf } from '../../requests/present';
import { accountsOf, balancesAt } from '../books/memberBalances';

export type Statement = z.output<typeof statement>;

const PAYMENTS: EntryKind[] = ['contribution', 'extraSavings', 'repayment', 'recovery', 'walletDeposit'];
const ORDER = Object.keys(MEMBER_BALANCES);

/** An entry makes one line for each of the member's balances that it moves. */
export async function statementOf(scope: Scope, code: string, range: Range): Promise<Statement> {
  requireRange(range);
  const { startDate, endDate } = range;
  const member = await memberByCode(scope, code);
  const accounts = await accountsOf(scope, [member.id]);
  const openingBalances = (await balancesAt(scope, accounts, addDays(startDate, -1)))(member.id);
  const postings = await inChunks([...accounts.keys()], (ids) =>
    postingsOn(scope, ids)
      .select(['entries.id', 'accountId', 'reference', 'kind', 'description', 'memberId', 'bookedOn'])
      .select([DEBITED, REVERSES, REVERSED_BY])
      .where('bookedOn', '>=', startDate)
      .where('bookedOn', '<=', endDate)
      .groupBy(['entries.id', 'accountId'])
      .execute(),
  );
  const moves = postings
    .map((posting) => ({ ...posting, account: mustExist(accounts.get(posting.accountId)) }))
    .sort(
      (a, b) =>
        a.bookedOn.localeCompare(b.bookedOn) ||
        a.id - b.id ||
        ORDER.indexOf(a.account.name) - ORDER.indexOf(b.account.name),
    );

  const running = { ...openingBalances };
  const lines = [...groupBy(moves, ({ id, account }) => `${id}-${account.name}`)].map(([id, parts]) => {
    const entry = mustExist(parts[0]);
    const { name, kind } = entry.account;
    const amount = growthOf(kind, sum(parts.map((part) => part.debited)));
    running[name] = sum([running[name], amount]);
    return {
      id,
      date: entry.bookedOn,
      reference: entry.reference,
      description: describeEntry(entry),
      account: name,
      amount,
      balance: running[name],
      hasReceipt: PAYMENTS.includes(entry.kind) && entry.memberId === member.id && !entry.reverses && !entry.reversedBy,
    };
  });
  const named = nameOf({ ...member, memberId: member.id });
  return { member: named, startDate, endDate, openingBalances, lines, closingBalances: running };
}
