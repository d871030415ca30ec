// Limits on a member's pending requests. Records that an officer uploads in a batch do not count.
import { sql, type RawBuilder } from 'kysely';
import { LIMITS } from '../../src/domain/limits';
import { mustExist } from '../../src/domain/mustExist';
import { formatCount } from '../../src/domain/text';
import { Refusal } from '../platform/base/refusal';
import type { Scope } from '../platform/write/scope';
import { outsideBatches } from './descriptors/parts';
import { KINDS } from './kinds';

/** Requests that are taken back still leave rows and send mail. So a day allows only this many times the limit. */
const DAILY_MULTIPLE = 5;
const DAY_MILLISECONDS = 24 * 60 * 60_000;

type Rows = RawBuilder<unknown>;

const rowsOf = (table: string, condition: RawBuilder<unknown>): Rows =>
  sql`select status, requested_at, requested_by from ${sql.table(table)} where ${condition}`;

async function requireWithinLimit(scope: Scope, rows: Rows, more: number, most: number, noun: string): Promise<void> {
  const dayAgo = new Date(scope.now.getTime() - DAY_MILLISECONDS).toISOString();
  const counted = await sql<{ pending: number; recent: number }>`
    select count(*) filter (where status = 'PENDING') as pending, count(*) filter (where requested_at > ${dayAgo}) as recent
    from (${rows}) as asked`.execute(scope.db);
  const { pending, recent } = mustExist(counted.rows[0]);
  if (pending + more > most) {
    throw new Refusal(
      422,
      `A member can have at most ${most} pending ${noun}. Take some back, or wait for an officer to decide them.`,
    );
  }
  if (recent + more > most * DAILY_MULTIPLE) {
    throw new Refusal(
      429,
      `A member can ask for at most ${formatCount(most * DAILY_MULTIPLE)} ${noun} in a day. Please try again tomorrow.`,
    );
  }
}

export const checkLoanAllowance = (scope: Scope, memberId: number): Promise<void> =>
  requireWithinLimit(scope, rowsOf('loans', outsideBatches(memberId)), 1, LIMITS.pendingLoans, 'loans');

export const checkMandateAllowance = (scope: Scope, memberId: number): Promise<void> =>
  requireWithinLimit(scope, rowsOf('mandates', outsideBatches(memberId)), 1, LIMITS.pendingMandates, 'mandates');

/** Refuses `more` new records if they put the actor over the limit for what they enter for their own profile. */
export function checkOwnRecordsAllowance(scope: Scope, memberId: number, more: number): Promise<void> {
  const everyKind = Object.values(KINDS).flatMap(({ table, countsAgainst }) =>
    countsAgainst ? [rowsOf(table, countsAgainst(memberId))] : [],
  );
  const own = sql`select * from (${sql.join(everyKind, sql` union all `)}) as every_kind
    where requested_by = ${scope.actor?.id}`;
  return requireWithinLimit(scope, own, more, LIMITS.pendingRecords, 'records');
}
