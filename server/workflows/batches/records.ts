// A batch's records are stored in five tables. These queries read them as one list.
import { sql, type AliasedRawBuilder, type RawBuilder } from 'kysely';
import type { Day } from '../../../src/domain/days';
import type { Kobo } from '../../../src/domain/money';
import type { RequestStatus } from '../../../src/domain/statuses';
import type { Db, Flag } from '../../platform/db/tables';

/** In the order in which a batch lists them. */
export const RECORD_KINDS = {
  contribution: { one: 'Contribution', many: 'Contributions' },
  extra: { one: 'Extra savings', many: 'Extra savings' },
  repayment: { one: 'Loan repayment', many: 'Loan repayments' },
  mandate: { one: 'Mandate', many: 'Mandates' },
  openingBalance: { one: 'Opening balance', many: 'Opening balances' },
  loan: { one: 'Running loan', many: 'Outstanding balances' },
} as const;

export type RecordKind = keyof typeof RECORD_KINDS;

interface StoredRecord {
  id: number;
  memberId: number;
  kind: RecordKind;
  /** Empty for a mandate, which has none. */
  reference: string;
  day: Day;

  amount: Kobo;
  status: RequestStatus;
}

interface Source {
  kind: string;
  day: string;
  /** SQL for the value day, null where that is the day of approval. Left out if the records post no entry. */
  valueDay?: string;
  reference?: string;
  amount?: string;
  status?: string;
  /** The column that tells the kinds apart, in a table that holds two. */
  kindBy?: string;
}

const SOURCES: Record<string, Source> = {
  contributions: {
    kind: `case extra when 1 then 'extra' else 'contribution' end`,
    kindBy: 'extra',
    day: 'contribution_date',
    valueDay: 'case when wallet_id is null then coalesce(received_on, contribution_date) end',
  },
  repayments: {
    kind: `'repayment'`,
    day: 'transaction_date',
    valueDay: 'case when wallet_id is null then transaction_date end',
  },
  mandates: { kind: `'mandate'`, day: 'start_date', reference: `''` },
  opening_balances: { kind: `'openingBalance'`, day: 'as_of_date', valueDay: 'as_of_date' },
  loans: {
    kind: `'loan'`,
    day: 'request_date',
    valueDay: 'imported_as_of',
    amount: 'imported_balance',
    // A loan that has since been repaid is CLOSED, and still counts as approved here.
    status: `case status when 'CLOSED' then 'APPROVED' else status end`,
  },
};

function fromEach<Row>(
  select: (table: RawBuilder<unknown>, source: Required<Source>) => RawBuilder<unknown>,
  sources = Object.entries(SOURCES),
) {
  const usual = { amount: 'amount', status: 'status', kindBy: 'batch_id', valueDay: 'null' };
  const selects = sources.map(([table, source]) =>
    select(sql.raw(table), { ...usual, reference: `${table}.reference`, ...source }),
  );
  return sql<Row>`(${sql.join(selects, sql` union all `)})`;
}

export const recordsOf = (batchId: number): AliasedRawBuilder<StoredRecord, 'records'> =>
  fromEach<StoredRecord>(
    (table, { kind, reference, day, amount, status }) => sql`select id, member_id,
      ${sql.raw(`${kind} as kind, ${reference} as reference, ${day} as day, ${amount} as amount, ${status} as status`)}
      from ${table} where batch_id = ${batchId}`,
  ).as('records');

export const approvedRecordsOf = (db: Db, batchId: number) =>
  db.selectFrom(recordsOf(batchId)).select('reference').where('status', '=', 'APPROVED');

interface RecordGroup extends Pick<StoredRecord, 'kind' | 'status'> {
  batchId: number;
  count: number;
  total: Kobo;
}

/** Counts and totals by batch, kind and status. Each table is grouped in its index's order, to avoid a sort. */
export const groupsOf = (
  batchIds: readonly number[],
  only: (reference: RawBuilder<unknown>) => RawBuilder<unknown> = () => sql`true`,
): AliasedRawBuilder<RecordGroup, 'totals'> =>
  fromEach<RecordGroup>(
    (table, { kind, kindBy, reference, amount, status }) => sql`select batch_id,
      ${sql.raw(`${kind} as kind, ${status} as status, count(*) as count, sum(${amount}) as total`)}
      from ${table} where batch_id in (${sql.join(batchIds)}) and ${only(sql.raw(reference))}
      group by batch_id, ${table}.status, ${sql.raw(kindBy)}`,
  ).as('totals');

/** The count and total of each batch's pending records whose value day is before `end`. */
export const pendingBefore = (cooperativeId: number, end: Day) =>
  fromEach<{ batchId: number; lateAllowed: Flag | null; count: number; total: Kobo }>(
    (
      table,
      { valueDay, amount },
    ) => sql`select batch_id, late_allowed, count(*) as count, sum(${sql.raw(amount)}) as total
      from ${table} where cooperative_id = ${cooperativeId} and status = 'PENDING' and batch_id is not null
        and ${sql.raw(valueDay)} < ${end} group by batch_id, late_allowed`,
    Object.entries(SOURCES).filter(([, { valueDay }]) => valueDay),
  ).as('pending');

function hasRecord(statuses: readonly string[]): RawBuilder<boolean> {
  const found = Object.keys(SOURCES).map(
    (table) =>
      sql`exists (select 1 from ${sql.raw(table)} where batch_id = batches.id and status in (${sql.join(statuses)}))`,
  );
  return sql`(${sql.join(found, sql` or `)})`;
}

/** A batch's status, for a query on `batches`: pending if any record is, else approved if any record is. */
export const BATCH_STATUS = sql<RequestStatus>`case when ${hasRecord(['PENDING'])} then 'PENDING'
  when ${hasRecord(['APPROVED', 'CLOSED'])} then 'APPROVED' else 'DECLINED' end`;
