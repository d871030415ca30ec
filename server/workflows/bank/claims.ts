// Everything that has moved money through the bank, or is about to, and that no line accounts for yet.
import { sql, type RawBuilder } from 'kysely';
import type { BankAccount } from '../../../src/domain/banks';
import { addDays, dayAt, type Day } from '../../../src/domain/days';
import { kobo, sum, type Kobo } from '../../../src/domain/money';
import { mustExist } from '../../../src/domain/mustExist';
import { PAYOUT_KINDS } from '../../../src/domain/payouts';
import { listSome, plural } from '../../../src/domain/text';
import { distinct, groupBy } from '../../platform/base/sets';
import { fromJson } from '../../platform/db/tables';
import type { Scope } from '../../platform/write/scope';
import { describeIncoming, incomingWhere, paymentsOf, type Incoming } from './payments';
import { entriesWhere, MATCHED, payoutsToMatch } from './targets';

export interface Claim {
  type: 'payment' | 'batch' | 'payout' | 'run' | 'refund' | 'entry' | 'line';
  references: string[];
  /** What is left to match, with the sign that its line must have. */
  amount: Kobo;
  /** The day on which it was sent or released, and then any dates of its own. */
  days: [Day, ...Day[]];
  memberId: number | null;
  detail: string;
  isPending: boolean;
  account?: BankAccount | null;
}

/** Payroll's money can come months after the month that it pays for. */
export const LONGEST_WAIT_DAYS = 120;

const sentOn = ({ cooperative }: Scope, instant: string): Day => dayAt(new Date(instant), cooperative.timeZone);

function incomingSince(scope: Scope, since: Day, only: RawBuilder<unknown>): RawBuilder<Incoming & { rest: Kobo }> {
  const booked = sql`select reference from entries
    where cooperative_id = ${scope.cooperative.id} and booked_on >= ${since} and account_kinds like '%,bank,%'`;
  const [pending, approved] = [sql`status = 'PENDING'`, sql`reference in (${booked}) and status = 'APPROVED'`].map(
    (condition) => incomingWhere(scope, sql`${condition} and wallet_id is null and ${only}`),
  );
  return sql`select * from (select found.*, amount - ${MATCHED('found.reference')} as rest
    from (${pending} union all ${approved}) as found) as open where rest > 0`;
}

async function payments(scope: Scope, since: Day): Promise<Claim[]> {
  const { rows } = await incomingSince(scope, since, sql`batch_id is null`).execute(scope.db);
  const restOf = new Map(rows.map(({ reference, rest }) => [reference, rest]));
  return paymentsOf(rows).map((records) => {
    const { memberId, requestedAt } = mustExist(records[0]);
    return {
      type: 'payment',
      references: records.map(({ reference }) => reference),
      amount: sum(records.map(({ reference }) => mustExist(restOf.get(reference)))),
      days: [sentOn(scope, requestedAt), ...records.map(({ day }) => day)],
      memberId,
      detail: listSome(distinct(records.map(describeIncoming)), 3),
      isPending: records.some(({ status }) => status === 'PENDING'),
    };
  });
}

interface BatchSum extends Pick<Incoming, 'reference' | 'memberId' | 'requestedAt' | 'day' | 'amount'> {
  members: number;
  pending: number;
}

async function batches(scope: Scope, since: Day): Promise<Claim[]> {
  const { rows } =
    await sql<BatchSum>`select batches.reference, min(member_id) as member_id, count(distinct member_id) as members,
      min(requested_at) as requested_at, max(day) as day, sum(rest) as amount, count(*) filter (where status = 'PENDING') as pending
    from (${incomingSince(scope, since, sql`batch_id is not null`)}) as records join batches on batches.id = batch_id
    group by batches.reference`.execute(scope.db);
  return rows.map(({ reference, memberId, members, requestedAt, day, amount, pending }) => ({
    type: members === 1 ? 'payment' : 'batch',
    references: [reference],
    amount,
    days: [sentOn(scope, requestedAt), day],
    memberId: members === 1 ? memberId : null,
    detail: members === 1 ? 'Entered by an officer' : `A batch for ${plural(members, 'member')}`,
    isPending: pending > 0,
  }));
}

async function payouts(scope: Scope, since: Day): Promise<Claim[]> {
  const rows = await payoutsToMatch(scope)
    .where((row) => row.or([row('payouts.status', '<>', 'PAID'), row('paidOn', '>=', since), row('reversed', '=', 1)]))
    .execute();
  const claimOf = (row: (typeof rows)[number], amount: Kobo): Claim => ({
    type: amount < 0 ? 'payout' : 'refund',
    references: [row.reference],
    amount,
    days: [row.paidOn ?? row.releasedOn ?? row.dueOn, row.dueOn],
    memberId: row.memberId,
    detail: amount < 0 ? `${PAYOUT_KINDS[row.kind]} paid out` : 'Refund of a payout that was reversed',
    isPending: false,
    account: fromJson<BankAccount>(row.account),
  });
  const unpaid = rows.filter(({ rest }) => rest < 0);
  // Many banks take a whole run as one debit.
  const runs = [...groupBy(unpaid, ({ run }) => run)].flatMap(([run, own]): Claim[] => {
    if (!run || own.length < 2) return [];
    const whole = claimOf(mustExist(own[0]), sum(own.map(({ rest }) => rest)));
    return [
      {
        ...whole,
        type: 'run',
        references: [run],
        memberId: null,
        account: null,
        detail: `A run of ${own.length} payouts`,
      },
    ];
  });
  const refunds = rows.filter(({ overpaid }) => overpaid > 0).map((row) => claimOf(row, row.overpaid));
  return [...unpaid.map((row) => claimOf(row, row.rest)), ...runs, ...refunds];
}

async function entries(scope: Scope, since: Day): Promise<Claim[]> {
  return (await entriesWhere(scope, sql`day >= ${since}`))
    .filter(({ rest }) => rest !== 0)
    .map(({ reference, rest, day, description }) => ({
      type: 'entry',
      references: [reference],
      amount: kobo(rest),
      days: [day],
      memberId: null,
      detail: description,
      isPending: false,
    }));
}

/** What a line of `earliest` or any later day could be. */
export async function openClaims(scope: Scope, earliest: Day): Promise<Claim[]> {
  const since = addDays(earliest, -LONGEST_WAIT_DAYS);
  const claims: Claim[][] = [];
  for (const load of [payments, batches, payouts, entries]) claims.push(await load(scope, since));
  return claims.flat();
}
