// The schedule of members' balances. Closed members stay in it, since they held money at earlier dates.
import { setImmediate as yieldToOthers } from 'node:timers/promises';
import type { InferResult } from 'kysely';
import type { z } from 'zod';
import type { schedulePage, scheduleQuery, scheduleRow } from '../../../src/contract/books';
import type { Day } from '../../../src/domain/days';
import { totalsAt } from '../../ledger/totals';
import { matches, paginate } from '../../platform/db/paging';
import type { Scope } from '../../platform/write/scope';
import { NAME, nameOf } from '../../requests/present';
import { accountsOf, balancesAt, balancesFrom } from './memberBalances';

export type ScheduleRow = z.output<typeof scheduleRow>;

const MEMBERS_AT_A_TIME = 250;

const membersIn = ({ db, cooperative }: Scope) =>
  db
    .selectFrom('members')
    .select(['id as memberId', ...NAME])
    .where('cooperativeId', '=', cooperative.id)
    .orderBy('code');

async function present(
  scope: Scope,
  members: InferResult<ReturnType<typeof membersIn>>,
  day: Day,
): Promise<ScheduleRow[]> {
  const accounts = await accountsOf(
    scope,
    members.map((member) => member.memberId),
  );
  const balancesOf = await balancesAt(scope, accounts, day);
  return members.map((member) => ({ id: member.memberId, member: nameOf(member), ...balancesOf(member.memberId) }));
}

export async function pageOfSchedule(
  scope: Scope,
  query: z.output<typeof scheduleQuery>,
  day: Day,
): Promise<z.output<typeof schedulePage>> {
  const members = query.search ? membersIn(scope).where(matches(query.search, ['searchText'])) : membersIn(scope);
  const page = await paginate(members, query, (rows) => present(scope, rows, day));
  return { ...page, totals: balancesFrom(await totalsAt(scope, day)) };
}

export async function* wholeSchedule(scope: Scope, day: Day): AsyncGenerator<ScheduleRow> {
  for (let after: string | undefined = ''; after !== undefined;) {
    const members: InferResult<ReturnType<typeof membersIn>> = await membersIn(scope)
      .where('code', '>', after)
      .limit(MEMBERS_AT_A_TIME)
      .execute();
    yield* await present(scope, members, day);
    after = members[MEMBERS_AT_A_TIME - 1]?.code;
    await yieldToOthers();
  }
}
