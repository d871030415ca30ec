// Finds what the references of a match stand for, and how much of each is left to match.
import { sql, type RawBuilder } from 'kysely';
import type { Day } from '../../../src/domain/days';
import { opposite, type Kobo } from '../../../src/domain/money';
import { mustExist } from '../../../src/domain/mustExist';
import { OVERPAID } from '../../kinds/payout/setOff';
import { payoutsIn, type PayoutRow } from '../../kinds/payout/steps';
import { notFound, Refusal } from '../../platform/base/refusal';
import { groupBy, inChunks } from '../../platform/base/sets';
import { valueList } from '../../platform/db/values';
import type { Scope } from '../../platform/write/scope';
import { kindOf } from '../../requests/kinds';
import { matchedTo } from '../../requests/matches';
import { batchNamed } from '../batches/queries';
import { findIncoming, incomingWhere, sendingOf, type Incoming } from './payments';

export const MATCHED = (reference: string, only = 'true'): RawBuilder<Kobo> =>
  sql`(select cast(coalesce(sum(amount), 0) as bigint) from bank_matches
    where bank_matches.reference = ${sql.ref(reference)} and ${sql.raw(only)})`;

export const payoutsToMatch = (scope: Scope) =>
  payoutsIn(scope)
    .leftJoin('payoutRuns', (join) =>
      join.onRef('payoutRuns.id', '=', 'runId').on('payoutRuns.status', '=', 'RELEASED'),
    )
    .select(['payoutRuns.reference as run', 'releasedOn', OVERPAID.as('overpaid')])
    .select(sql<Kobo>`0 - payouts.amount - ${MATCHED('payouts.reference', 'bank_matches.amount < 0')}`.as('rest'))
    .where('payouts.status', '<>', 'CANCELLED')
    .orderBy('payouts.id');

interface OwnEntry {
  reference: string;
  description: string;
  day: Day;
  rest: Kobo;
}

/** The cooperative's own entries that touch Bank and stand, and the manual ones that await approval. */
export async function entriesWhere({ db, cooperative }: Scope, condition: RawBuilder<unknown>): Promise<OwnEntry[]> {
  const { rows } =
    await sql<OwnEntry>`select reference, description, day, moved - ${MATCHED('own.reference')} as rest from (
      select reference, description, booked_on as day, (
          select cast(sum(case accounts.id when debit_account_id then amount else -amount end) as bigint)
          from lines join accounts on accounts.id in (debit_account_id, credit_account_id)
          where entry_id = entries.id and accounts.kind = 'bank') as moved
        from entries where cooperative_id = ${cooperative.id} and member_id is null and kind <> 'purchase' and account_kinds like '%,bank,%'
          and reverses_id is null and not exists (select 1 from entries as later where later.reverses_id = entries.id)
      union all select reference, reason, entry_date, case debit when 'bank' then amount else -amount end
        from corrections where cooperative_id = ${cooperative.id} and status = 'PENDING' and 'bank' in (debit, credit)
    ) as own where ${condition}`.execute(db);
  return rows;
}

export const lineReference = (id: number): string => `LINE-${id}`;

export function lineIdIn(reference: string): number | undefined {
  const digits = /^LINE-(\d{1,9})$/.exec(reference)?.[1];
  return digits === undefined ? undefined : Number(digits);
}

export interface Target {
  reference: string;
  /** What is left for a credit to pay, and for a debit. Neither has a sign. */
  left: { credit: number; debit: number };
  /** Those with one key are settled together, once all are covered. */
  key: string;
  memberId: number | null;
  partOf: string | null;
  record?: Incoming;
  payout?: PayoutRow;
}

/** Returns a look-up of each reference's targets. A batch or a run has many. */
export async function findTargets(
  scope: Scope,
  references: readonly string[],
): Promise<(reference: string) => Target[]> {
  const members = new Map<string, string[]>();
  const records = await findIncoming(scope, references.filter(kindOf));
  for (const reference of references.filter((each) => each.startsWith('BAT'))) {
    const batch = await batchNamed(scope, reference);
    if (!batch) continue;
    const condition = sql`batch_id = ${batch.id} and wallet_id is null and status <> 'DECLINED'`;
    const { rows } = await incomingWhere(scope, condition).execute(scope.db);
    for (const row of rows) records.push(row);
    members.set(reference, rows.map((row) => row.reference).sort());
  }
  const batches = await inChunks([...new Set(records.flatMap(({ batchId }) => batchId ?? []))], (ids) =>
    scope.db.selectFrom('batches').select(['id', 'reference']).where('id', 'in', ids).execute(),
  );
  const batchReferences = new Map<number | null, string>(batches.map(({ id, reference }) => [id, reference]));
  const payouts = await inChunks(references, (chunk) =>
    payoutsToMatch(scope)
      .where((row) => row.or([row('payouts.reference', 'in', chunk), row('payoutRuns.reference', 'in', chunk)]))
      .execute(),
  );
  for (const [run, own] of groupBy(payouts, (payout) => payout.run))
    if (run)
      members.set(
        run,
        own.map(({ reference }) => reference),
      );

  const targets = new Map<string, Target>();
  const add = (reference: string, credit: number, debit: number, more?: Partial<Target>): unknown =>
    targets.set(reference, {
      reference,
      left: { credit, debit },
      key: reference,
      memberId: null,
      partOf: null,
      ...more,
    });
  const matched = await matchedTo(
    scope,
    records.map(({ reference }) => reference),
  );
  for (const record of records) {
    const { reference, amount, memberId, batchId } = record;
    const partOf = batchReferences.get(batchId) ?? null;
    add(reference, amount - matched(reference, 1), 0, { record, memberId, partOf, key: sendingOf(record) });
  }
  for (const payout of payouts)
    add(payout.reference, payout.overpaid, opposite(payout.rest), { payout, memberId: payout.memberId });
  const others = references.filter((each) => !targets.has(each) && !members.has(each));
  for (const { reference, rest } of await inChunks(others, (chunk) =>
    entriesWhere(scope, sql`reference in ${valueList(chunk)}`),
  ))
    add(reference, Math.max(rest, 0), Math.max(opposite(rest), 0));
  const banked = await bankedAmong(scope, records);

  return (reference) => {
    const own = members.get(reference)?.map((each) => mustExist(targets.get(each)));
    const target = targets.get(reference);
    if (!own && !target)
      throw notFound(`A payment, batch, payout or entry through the bank with the reference ${reference}`);
    const record = target?.record;
    if (record?.status === 'DECLINED') throw new Refusal(409, `${reference} has already been declined.`);
    if (record && (record.walletId !== null || (record.status === 'APPROVED' && !banked.has(reference))))
      throw new Refusal(422, `${reference} was not paid through the bank.`);
    return own ?? [mustExist(target)];
  };
}

/** A repayment that a recovery or a closure made has moved nothing through the bank. */
async function bankedAmong({ db, cooperative }: Scope, records: readonly Incoming[]): Promise<Set<string>> {
  const rows = await inChunks(
    records.filter(({ status }) => status === 'APPROVED').map(({ reference }) => reference),
    (chunk) =>
      db
        .selectFrom('entries')
        .select('reference')
        .where('cooperativeId', '=', cooperative.id)
        .where('reference', 'in', chunk)
        .where('accountKinds', 'like', '%,bank,%')
        .execute(),
  );
  return new Set(rows.map(({ reference }) => reference));
}
