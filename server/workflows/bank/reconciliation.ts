// The bank's balance and the books' on one day, and every item between them.
import { sql } from 'kysely';
import type { z } from 'zod';
import type { reconciliation } from '../../../src/contract/bank';
import { RECONCILING_ITEMS } from '../../../src/domain/books';
import { addDays, formatDay, type Day } from '../../../src/domain/days';
import { formatMoney, kobo, sum, ZERO, type Kobo } from '../../../src/domain/money';
import { mustExist } from '../../../src/domain/mustExist';
import { totalsAt } from '../../ledger/totals';
import { groupBy, inChunks } from '../../platform/base/sets';
import { page, type Page } from '../../platform/sheets/write';
import type { Scope } from '../../platform/write/scope';
import { coursesAt, linesIn } from './balances';
import { findIncoming } from './payments';
import { gapInWords } from './statements';
import { lineIdIn } from './targets';

export type Reconciled = z.output<typeof reconciliation>;
type Item = Reconciled['items'][number];

interface Standing {
  reference: string;
  /** What the books have taken for it since the statements began, and what the bank has. */
  booked: Kobo;
  cleared: Kobo;
  day: Day;
}

/**
 * Rows of what was booked before `start`, and was still to pass through the bank then: whatever a line has been matched
 * to since, and the payouts that have yet to be paid.
 */
const outstandingAt = ({ cooperative: { id } }: Scope, start: Day) => sql`
  select bank_matches.reference, amount as booked, 0 as cleared, booked_on as day from bank_matches join entries
    on entries.cooperative_id = ${id} and entries.reference = bank_matches.reference
    where bank_matches.cooperative_id = ${id} and booked_on < ${start}
      and not exists (select 1 from payouts where payouts.reference = bank_matches.reference and (status <> 'PAID' or bank_matches.amount > 0))
  union all select reference, -amount, 0, due_on from payouts
    where cooperative_id = ${id} and status in ('DUE', 'SENT', 'FAILED') and due_on < ${start}`;

async function standingsAt(scope: Scope, start: Day, day: Day): Promise<Standing[]> {
  const { id } = scope.cooperative;
  const bank = sql`(select id from accounts where cooperative_id = ${id} and kind = 'bank')`;
  // Two lines that are set against each other cancel out once both have passed.
  const passed = sql`select 'LINE-' || id from bank_lines where cooperative_id = ${id} and day <= ${day}`;
  const setOff = (
    side: string,
    sign: string,
  ) => sql`select own.reference, ${sql.raw(sign)}set_offs.amount, 0, due.due_on from set_offs
    join payouts as own on own.id = ${sql.ref(side)} join payouts as due on due.id = due_id
    where due.cooperative_id = ${id} and due.due_on <= ${day}`;
  const { rows } =
    await sql<Standing>`select reference, sum(booked) as booked, sum(cleared) as cleared, max(day) as day from (
      ${outstandingAt(scope, start)}
      union all select coalesce(original.reference, entries.reference),
          case debit_account_id when ${bank} then amount else -amount end, 0, entries.booked_on
        from entries join lines on entry_id = entries.id left join entries as original on original.id = entries.reverses_id
        where entries.cooperative_id = ${id} and entries.booked_on between ${start} and ${day}
          and entries.account_kinds like '%,bank,%' and ${bank} in (debit_account_id, credit_account_id)
      union all select reference, 0, bank_matches.amount, day from bank_matches join bank_lines on bank_lines.id = line_id
        where bank_lines.cooperative_id = ${id} and day <= ${day} and reference not in (${passed})
      union all ${setOff('paid_id', '-')} union all ${setOff('due_id', '')}
    ) as parts group by reference having sum(booked) <> sum(cleared)`.execute(scope.db);
  return rows;
}

async function itemsOf(scope: Scope, standings: readonly Standing[]): Promise<Item[]> {
  const { db, cooperative } = scope;
  const references = standings.map(({ reference }) => reference);
  const entries = await inChunks(references, (chunk) =>
    db
      .selectFrom('entries')
      .leftJoin('members', 'members.id', 'memberId')
      .select(['reference', 'description', 'code'])
      .where('entries.cooperativeId', '=', cooperative.id)
      .where('reference', 'in', chunk)
      .execute(),
  );
  const described = new Map(
    entries.map(({ reference, description, code }) => [reference, [description, code].filter(Boolean).join(', ')]),
  );
  const batched = (await findIncoming(scope, references)).filter(({ batchId }) => batchId);
  const batches = await inChunks([...new Set(batched.map(({ batchId }) => mustExist(batchId)))], (ids) =>
    db.selectFrom('batches').select(['id', 'reference']).where('id', 'in', ids).execute(),
  );
  const batchOf = new Map(
    batched.map(({ reference, batchId }) => [reference, batches.find(({ id }) => id === batchId)?.reference]),
  );
  const kindOf = ({ booked, cleared }: Standing): Item['kind'] =>
    Math.abs(cleared) > Math.abs(booked) ? 'NOT_IN_BOOKS' : 'NOT_IN_BANK';
  const groups = groupBy(standings, (each) => `${batchOf.get(each.reference) ?? each.reference} ${kindOf(each)}`);
  return [...groups].map(([id, own]) => {
    const first = mustExist(own[0]);
    const { reference } = first;
    const unbooked = lineIdIn(reference) ? 'Set against this later line' : 'Matched, and waiting for approval';
    const what = own.length > 1 ? `${own.length} records` : (described.get(reference) ?? unbooked);
    return {
      id,
      kind: kindOf(first),
      date: first.day,
      description: `${own.length > 1 ? batchOf.get(reference) : reference}: ${what}`,
      amount: sum(own.map(({ booked, cleared }) => kobo(cleared - booked))),
    };
  });
}

async function beforeStatements(scope: Scope, start: Day, opening: Kobo): Promise<Item[]> {
  const { rows } = await sql<{
    total: Kobo | null;
  }>`select sum(booked) as total from (${outstandingAt(scope, start)}) as parts`.execute(scope.db);
  const books = kobo((await totalsAt(scope, addDays(start, -1)))('bank') - (rows[0]?.total ?? 0));
  const description = `The statements open at ${formatMoney(opening)} on ${formatDay(start)}, when the books had ${formatMoney(books)} in the bank.`;
  return books === opening
    ? []
    : [{ id: 'before', kind: 'BEFORE_STATEMENTS', date: start, description, amount: kobo(opening - books) }];
}

export async function reconcile(scope: Scope, date: Day): Promise<Reconciled> {
  const [courses, booksBalance] = [await coursesAt(scope, date), (await totalsAt(scope, date))('bank')];
  const lines = linesIn(scope).where('day', '<=', date).orderBy('day').orderBy('id');
  const start = (await lines.limit(1).executeTakeFirst())?.day;
  if (!start) return { date, bankBalance: null, booksBalance, difference: ZERO, accounts: [], items: [], itemCount: 0 };

  const open = await lines.where('unmatched', '<>', ZERO).execute();
  const items: Item[] = [
    ...(await beforeStatements(scope, start, sum(courses.map(({ opening }) => opening)))),
    ...courses.flatMap(({ name, gaps }) =>
      gaps.map((gap): Item => ({
        id: `${name} ${gap.before}`,
        kind: 'GAP',
        date: gap.before,
        description: `${name}: ${gapInWords(gap)}`,
        amount: gap.amount,
      })),
    ),
    ...open.map(({ id, day, narration, unmatched }): Item => ({
      id: `line ${id}`,
      kind: 'NOT_IN_BOOKS',
      date: day,
      description: narration,
      amount: unmatched,
    })),
    ...(await itemsOf(scope, await standingsAt(scope, start, date))).sort(
      (a, b) => b.kind.localeCompare(a.kind) || a.date.localeCompare(b.date) || a.id.localeCompare(b.id),
    ),
  ];
  const bankBalance = sum(courses.map(({ closing }) => closing));
  const accounts = courses.map(({ name, closing, lastDate }) => ({ name, balance: closing, lastDate }));
  return {
    date,
    bankBalance,
    booksBalance,
    difference: kobo(bankBalance - booksBalance),
    accounts,
    items,
    itemCount: items.length,
  };
}

/** From the books' balance, item by item, to the bank's. */
export function reconciliationSheet({ date, booksBalance, bankBalance, items }: Reconciled): Page {
  const rows = [
    { what: 'Balance by the books', date, description: '', amount: booksBalance },
    ...items.map((item) => ({ ...item, what: RECONCILING_ITEMS[item.kind] })),
    {
      what: 'Balance by the bank',
      date,
      description: bankBalance === null ? 'No statement reaches back to this day' : '',
      amount: bankBalance,
    },
  ];
  return page({
    name: 'Reconciliation',
    rows,
    columns: [
      { header: 'Item', kind: 'text', width: 32, value: (row) => row.what },
      { header: 'Date', kind: 'day', value: (row) => row.date },
      { header: 'Description', kind: 'text', width: 80, value: (row) => row.description },
      { header: 'Amount', kind: 'money', width: 20, value: (row) => row.amount },
    ],
  });
}
