import { setImmediate as yieldToOthers } from 'node:timers/promises';
import { sql } from 'kysely';
import { daysFrom, type Day } from '../../../src/domain/days';
import { groupBy, inChunks } from '../../db/sets';
import { investmentOf, keyOf, readAccounts, unreserved } from '../../ledger/accounts';
import { DEBITED, postingsOn } from '../../ledger/postings';
import type { Scope } from '../../scope';
import type { Range } from '../reports/range';
import { NAME, nameOf } from '../requests/present';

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

/** By account id. An amount counts for each day from its own to the last of the range. */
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
        sql<Day>`case when booked_on < ${startDate} then ${startDate} else booked_on end`.as('since'),
      ])
      .where('bookedOn', '<=', endDate)
      .groupBy(['accountId', 'since'])
      .execute(),
  );
  const byAccount = groupBy(rows, (row) => row.accountId);
  return (id) =>
    (byAccount.get(id) ?? []).reduce(
      (weight, { debited, since }) => weight - BigInt(debited) * BigInt(daysFrom(since, endDate) + 1),
      0n,
    );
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
