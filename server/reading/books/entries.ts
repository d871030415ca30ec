import { setImmediate as yieldToOthers } from 'node:timers/promises';
import { sql, type InferResult, type SqlBool } from 'kysely';
import type { z } from 'zod';
import type { entriesQuery, entry } from '../../../src/contract/books';
import type { Page } from '../../../src/contract/paging';
import { ACCOUNT_NAMES, IRREVERSIBLE, type AccountKind } from '../../../src/domain/books';
import { sum, type Kobo } from '../../../src/domain/money';
import { linesWithAccounts, VALUE_DAY } from '../../ledger/postings';
import { awaitingReversal, describeEntry, REVERSED_BY, REVERSES } from '../../ledger/reversals';
import { findMembers } from '../../people/directory/members';
import { groupBy } from '../../platform/base/sets';
import { countRows, matches, paginate } from '../../platform/db/paging';
import { countOf, talliesOf } from '../../platform/db/tallies';
import { inTextIndex, pageOfMatches, type TextSearch } from '../../platform/db/textSearch';
import type { Scope } from '../../platform/write/scope';
import { withInterests } from '../../requests/interests';
import { nameOf } from '../../requests/present';
import { isMemberWith } from '../../requests/search';

export type EntryReply = z.output<typeof entry>;
type Query = z.output<typeof entriesQuery>;

const ENTRIES_AT_A_TIME = 500;

function entriesIn(scope: Scope, { account, date = scope.today }: Query) {
  const { db, cooperative } = scope;
  let list = db
    .selectFrom('entries')
    .select(['id', 'reference', 'kind', 'description', 'memberId', 'bookedOn', REVERSES, REVERSED_BY])
    .select(VALUE_DAY.as('valueDay'))
    .where('cooperativeId', '=', cooperative.id)
    .where('bookedOn', '<=', date);
  if (account) list = list.where('accountKinds', 'like', `%,${account},%`);
  return list;
}

type Row = InferResult<ReturnType<typeof entriesIn>>[number];

async function present(scope: Scope, rows: readonly Row[], account?: AccountKind): Promise<EntryReply[]> {
  if (rows.length === 0) return [];
  const found = await linesWithAccounts(scope)
    .select(['entryId', 'debit.kind as debit', 'credit.kind as credit', sql<Kobo>`sum(amount)`.as('amount')])
    .where(
      'entryId',
      'in',
      rows.map((row) => row.id),
    )
    .groupBy(['entryId', 'debit.kind', 'credit.kind'])
    .orderBy(sql`min(lines.id)`)
    .execute();
  const linesOf = groupBy(found, (line) => line.entryId);
  const memberOf = await findMembers(
    scope,
    'id',
    rows.flatMap((row) => row.memberId ?? []),
  );
  const awaiting = await awaitingReversal(
    scope,
    rows.map((row) => row.reference),
  );

  return rows.map((row) => {
    const { id, reference, memberId, bookedOn, valueDay, reversedBy } = row;
    const lines = linesOf.get(id) ?? [];
    const totalOf = (some: typeof lines): Kobo => sum(some.map((line) => line.amount));
    return {
      id,
      reference,
      description: describeEntry(row),
      bookedOn,
      valueDay,
      member: memberId === null ? null : nameOf({ ...memberOf(memberId), memberId }),
      amount: totalOf(lines),
      debit: totalOf(lines.filter((line) => line.debit === account)),
      credit: totalOf(lines.filter((line) => line.credit === account)),
      lines: lines.map(({ debit, credit, amount }) => ({
        debit: ACCOUNT_NAMES[debit],
        credit: ACCOUNT_NAMES[credit],
        amount,
      })),
      reversible: !IRREVERSIBLE.includes(row.kind) && !row.reverses && !reversedBy && !awaiting.has(reference),
      reversedBy,
    };
  });
}

/** All that were ever posted, less the few that are booked later. */
async function countUpTo({ db, cooperative, today }: Scope, { account, date = today }: Query): Promise<number> {
  const tallies = await talliesOf(db, cooperative.id, 'entries');
  let later = db.selectFrom('entries').where('cooperativeId', '=', cooperative.id).where('bookedOn', '>', date);
  if (account) later = later.where('accountKinds', 'like', `%,${account},%`);
  return countOf(tallies.filter(({ part }) => !account || part.includes(`,${account},`))) - (await countRows(later));
}

export async function pageOfEntries(scope: Scope, query: Query): Promise<Page<EntryReply>> {
  const order = sql`booked_on desc, id desc`;
  const list = entriesIn(scope, query);
  const show = async (rows: Row[]): Promise<EntryReply[]> =>
    withInterests(
      scope,
      rows.map(({ reference }) => reference),
      await present(scope, rows, query.account),
    );
  if (!query.search) return paginate(list.orderBy(order), query, show, () => countUpTo(scope, query));

  const search: TextSearch = {
    rowsWhere: (place) => list.clearSelect().select(['bookedOn', 'id']).where(place),
    placesOf: (word) => [inTextIndex('entries', word), isMemberWith(scope, 'memberId', [word])],
    order,
  };
  const page = await pageOfMatches(scope.db, search, query.search, query);
  const rows = page.data.length > 0 ? await list.where('id', 'in', page.data).orderBy(order).execute() : [];
  return { ...page, data: await show(rows) };
}

/** Oldest first. Each read starts from a day and an id, so the last costs no more than the first. */
export async function* allEntries(scope: Scope, query: Query): AsyncGenerator<EntryReply> {
  const inMember = (word: string) => isMemberWith(scope, 'memberId', [word]);
  const list = entriesIn(scope, query)
    .$if(Boolean(query.search), (all) => all.where(matches(query.search ?? '', [inMember, 'searchText', 'reference'])))
    .orderBy('bookedOn')
    .orderBy('id')
    .limit(ENTRIES_AT_A_TIME);
  for (let rows = await list.execute(); ;) {
    yield* await present(scope, rows, query.account);
    const last = rows[ENTRIES_AT_A_TIME - 1];
    if (!last) return;
    await yieldToOthers();
    rows = await list.where(sql<SqlBool>`(booked_on, id) > (${last.bookedOn}, ${last.id})`).execute();
  }
}
