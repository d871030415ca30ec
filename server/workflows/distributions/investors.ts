import { setImmediate as yieldToOthers } from 'node:timers/promises';
import { sql } from 'kysely';
import { daysFrom, type Day } from '../../../src/domain/days';
import type { Kobo } from '../../../src/domain/money';
import { investmentOf, keyOf, readAccounts, unreserved } from '../../ledger/accounts';
import { DEBITED, postingsOn, VALUE_DAY } from '../../ledger/postings';
import type { Range } from '../../ledger/range';
import { groupBy, inChunks } from '../../platform/base/sets';
import type { Scope } from '../../platform/write/scope';
import { NAME, nameOf } from '../../requests/present';

const MEMBERS_AT_A_TIME = 250;

const openMembersAfter = ({ db, cooperative }: Scope, code: string) =>
  db
    .selectFrom('members')
    .select(['id as memberId', 'searchText', ...NAME])
    .where((row) => row.and({ cooperativeId: cooperative.id, closed: 0 }))
    .where('code', '>', code)
    .orderBy('code')
    .limit(MEMBERS_AT_A_TIME)
    .execute();

/** The sum of the balances at the end of each day up to `endDate`. `changes` are by day, oldest first. */
function weigh(changes: readonly { since: Day; debited: Kobo }[], endDate: Day): bigint {
  let [balance, weight] = [0n, 0n];
  for (const [at, { since, debited }] of changes.entries()) {
    balance -= BigInt(debited);
    const next = changes[at + 1];
    // A reversal can take a past day below zero, where the money had been drawn before its replacement came.
    if (balance > 0n) weight += balance * BigInt(next ? daysFrom(since, next.since) : daysFrom(since, endDate) + 1);
  }
  return weight;
}

/** By account id, and by value days, so that an entry which was reversed weighs nothing. */
async function weightsOf(
  scope: Scope,
  accountIds: readonly number[],
  { startDate, endDate }: Range,
): Promise<(id: number) => bigint> {
  const rows = await inChunks(accountIds, (ids) =>
    postingsOn(scope, ids)
      .select([
        'accountId',
        DEBITED,
        sql<Day>`case when ${VALUE_DAY} < ${startDate} then ${startDate} else ${VALUE_DAY} end`.as('since'),
      ])
      .where(VALUE_DAY, '<=', endDate)
      .groupBy(['accountId', 'since'])
      .orderBy('since')
      .execute(),
  );
  const byAccount = groupBy(rows, (row) => row.accountId);
  return (id) => weigh(byAccount.get(id) ?? [], endDate);
}

/** By membership code: each member who is not closed, and who held an investment on some day of the range. */
export async function investorsIn(scope: Scope, range: Range) {
  const investors = [];
  for (let after = ''; ;) {
    const members = await openMembersAfter(scope, after);
    const last = members.at(-1);
    if (!last) return investors;
    const accounts = await readAccounts(
      scope,
      members.map(({ memberId }) => investmentOf(memberId)),
    );
    const held = members.flatMap((member) => {
      const account = accounts.get(keyOf(investmentOf(member.memberId)));
      return account ? [{ member, account }] : [];
    });
    const weightOf = await weightsOf(
      scope,
      held.map(({ account }) => account.id),
      range,
    );
    for (const { member, account } of held) {
      const weight = weightOf(account.id);
      if (weight > 0n)
        investors.push({
          member: nameOf(member),
          searchText: member.searchText,
          weight,
          unreserved: unreserved(account),
        });
    }
    await yieldToOthers();
    after = last.code;
  }
}
