import { ENTRY_KINDS, type EntryKind } from '../../src/domain/books';
import { latestOf, type Day } from '../../src/domain/days';
import { ZERO, type Kobo } from '../../src/domain/money';
import { mustExist } from '../../src/domain/mustExist';
import { distinct, groupBy, inChunks, mapInTurns } from '../platform/base/sets';
import { searchTextOf } from '../platform/db/paging';
import type { WriteScope } from '../platform/write/write';
import { adjust, growthOf, type Account } from './accounts';
import { firstOpenDay, requireOpen, type Dating } from './locks';
import { addToTotals } from './totals';

export interface Transfer {
  debit: Account;
  credit: Account;
  amount: Kobo;
}

export interface Entry extends Partial<Dating> {
  /** The reference of the request that caused the entry. It is unique, so no request is ever posted twice. */
  reference: string;
  kind: EntryKind;
  /** An entry can never be erased, so keep members' details out of its description. */
  description?: string;
  memberId?: number | null;
  reverses?: { id: number; reference: string };
  /** The earliest day to book on. A repayment, for example, is never booked before its loan. */
  notBefore?: Day;
  /** Transfers of zero are left out. */
  transfers: Transfer[];
}

const movesMoney = (transfer: Transfer): boolean => transfer.amount !== 0;

function rowFor(scope: WriteScope, entry: Entry, openFrom: Day) {
  const { reference, kind, description = ENTRY_KINDS[kind], memberId, reverses, valueDay = scope.today } = entry;
  requireOpen(openFrom, reference, { valueDay, bookLate: entry.bookLate });
  const touched = distinct(
    entry.transfers.filter(movesMoney).flatMap(({ debit, credit }) => [debit.kind, credit.kind]),
  );
  return {
    cooperativeId: scope.cooperative.id,
    reference,
    kind,
    description,
    searchText: searchTextOf(reverses ? `Reversal of ${reverses.reference}` : null, description),
    accountKinds: `,${touched.join()},`,
    memberId: memberId ?? null,
    reversesId: reverses?.id ?? null,
    valueDay,
    bookedOn: latestOf(valueDay, openFrom, entry.notBefore),
    postedBy: scope.actor?.id ?? null,
    postedAt: scope.now.toISOString(),
  };
}

export async function post(scope: WriteScope, entries: readonly Entry[]): Promise<void> {
  if (entries.length === 0) return;
  const openFrom = await firstOpenDay(scope);
  const rows = await mapInTurns(entries, (entry) => rowFor(scope, entry, openFrom));
  const lines = entries.flatMap(({ reference, kind, transfers }, index) => {
    const { bookedOn } = mustExist(rows[index]);
    return transfers
      .filter(movesMoney)
      .map(({ debit, credit, amount }) => ({ debit, credit, amount, reference, kind, bookedOn }));
  });
  const idOf = await adjust(
    scope,
    'balance',
    lines.flatMap(({ debit, credit, amount }) => [
      [debit, growthOf(debit.kind, amount)] as const,
      [credit, growthOf(credit.kind, 0 - amount)] as const,
    ]),
  );
  await addToTotals(
    scope,
    lines.map((line) => ({ ...line, debit: line.debit.kind, credit: line.credit.kind })),
  );

  for (const [part, { length: count }] of groupBy(rows, (row) => row.accountKinds)) {
    scope.tally({ list: 'entries', part, count, amount: ZERO });
  }

  const saved = await inChunks(rows, (chunk) =>
    scope.db.insertInto('entries').values(chunk).returning(['id', 'reference']).execute(),
  );
  const entryIds = new Map(saved.map((entry) => [entry.reference, entry.id]));
  await inChunks(lines, (chunk) =>
    scope.db
      .insertInto('lines')
      .values(
        chunk.map((line) => ({
          entryId: mustExist(entryIds.get(line.reference)),
          debitAccountId: idOf(line.debit),
          creditAccountId: idOf(line.credit),
          amount: line.amount,
        })),
      )
      .execute(),
  );
}
