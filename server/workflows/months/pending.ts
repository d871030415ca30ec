// Lists the pending uploads and corrections that fall in months about to be locked or shared.
import type { z } from 'zod';
import type { pendingItem } from '../../../src/contract/books';
import { addDays, type Day } from '../../../src/domain/days';
import { sum } from '../../../src/domain/money';
import { mustExist } from '../../../src/domain/mustExist';
import { SHEETS } from '../../../src/domain/sheets';
import { plural } from '../../../src/domain/text';
import { VALUE_DAY } from '../../ledger/postings';
import { groupBy } from '../../platform/base/sets';
import { countOf } from '../../platform/db/tallies';
import type { Scope } from '../../platform/write/scope';
import { batchNamed } from '../batches/queries';
import { approvedRecordsOf, pendingBefore } from '../batches/records';
import { summaryOf } from '../corrections/queries';

type PendingItem = z.output<typeof pendingItem>;

async function pendingBatches({ db, cooperative }: Scope, last: Day): Promise<PendingItem[]> {
  const groups = await db
    .selectFrom(pendingBefore(cooperative.id, addDays(last, 1)))
    .innerJoin('batches', 'batches.id', 'batchId')
    .select(['reference', 'type', 'count', 'total'])
    .orderBy('batches.id')
    .execute();
  return [...groupBy(groups, ({ reference }) => reference)].map(([id, parts]) => ({
    id,
    summary: `A batch of ${SHEETS[mustExist(parts[0]).type].title.toLowerCase()}, ${plural(countOf(parts), 'record')}`,
    amount: sum(parts.map(({ total }) => total)),
  }));
}

/** Whether the entry, or any approved record of the batch, has a value day up to `last`. */
async function countsBy(scope: Scope, reference: string, last: Day): Promise<boolean> {
  const { db, cooperative } = scope;
  const batch = await batchNamed(scope, reference);
  const found = await db
    .selectFrom('entries')
    .select('id')
    .where('cooperativeId', '=', cooperative.id)
    .where('reference', 'in', batch ? approvedRecordsOf(db, batch.id) : [reference])
    .where(VALUE_DAY, '<=', last)
    .limit(1)
    .execute();
  return found.length > 0;
}

/** Only uploads and corrections are listed. Other requests are dated at approval, so a lock cannot affect them. */
export async function pendingUpTo(scope: Scope, last: Day): Promise<PendingItem[]> {
  const items = await pendingBatches(scope, last);
  const corrections = await scope.db
    .selectFrom('corrections')
    .selectAll()
    .where((row) => row.and({ cooperativeId: scope.cooperative.id, status: 'PENDING' }))
    .orderBy('id')
    .execute();
  for (const correction of corrections) {
    const { reference, target, entryDate, amount, reason } = correction;
    const isWithin = target ? await countsBy(scope, target, last) : entryDate !== null && entryDate <= last;
    if (isWithin) items.push({ id: reference, summary: `${summaryOf(correction)}: ${reason}`, amount });
  }
  return items;
}
