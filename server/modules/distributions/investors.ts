import { setImmediate as yieldToOthers } from 'node:timers/promises';
import { sql } from 'kysely';
import { daysFrom, type Day } from '../../../src/domain/days';
import { groupBy } from '../../db/sets';
import { unreserved } from '../../ledger/accounts';
import { DEBITED, postingsOn } from '../../ledger/postings';
import type { Scope } from '../../scope';
import type { Range } from '../reports/range';
import { NAME, nameOf } from '../requests/present';

const MEMBERS_AT_A_TIME = 250;

const accountsAfter = ({ db, cooperative }: Scope, code: string) =>
  db
    .selectFrom('members')
    .innerJoin('accounts', (join) =>
      join
        .onRef('accounts.cooperativeId', '=', 'members.cooperativeId')
        .onRef('ownerId', '=', 'members.id')
        .on('kind', '=', 'investment'),
    )
    .select(['accounts.id', 'members.id as memberId', 'searchText', 'balance', 'reserved', ...NAME])
    .where('members.cooperativeId', '=', cooperative.id)
    .where('closed', '=', 0)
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
  const rows = await postingsOn(scope, accountIds)
    .select([
      'accountId',
      DEBITED,
      sql<Day>`case when booked_on < ${startDate} then ${startDate} else booked_on end`.as('since'),
    ])
    .where('bookedOn', '<=', endDate)
    .groupBy(['accountId', 'since'])
    .execute();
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
  for (let accounts = await accountsAfter(scope, ''); ;) {
    const last = accounts.at(-1);
    if (!last) return investors;
    const weightOf = await weightsOf(
      scope,
      accounts.map(({ id }) => id),
      range,
    );
    for (const each of accounts) {
      const weight = weightOf(each.id);
      if (weight > 0n)
        investors.push({ member: nameOf(each), searchText: each.searchText, weight, unreserved: unreserved(each) });
    }
    await yieldToOthers();
    accounts = await accountsAfter(scope, last.code);
  }
}
