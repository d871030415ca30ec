import { mustExist } from '../../../src/domain/mustExist';
import { listSome } from '../../../src/domain/text';
import { postWithMargins } from '../../kinds/loan/margin';
import { reopenLoans } from '../../kinds/loan/undo';
import { reversePayout } from '../../kinds/payout/setOff';
import { distinct, groupBy } from '../../platform/base/sets';
import { takeReferences } from '../../platform/write/numbers';
import type { WriteScope } from '../../platform/write/write';
import { advance } from '../../requests/advance';
import { kindOf, KINDS } from '../../requests/kinds';
import { findRequests } from '../../requests/queries';
import { BY_KIND } from './byKind';
import { changesIn } from './funds';
import type { Reversal } from './target';

async function reverseRequests(scope: WriteScope, references: readonly string[], comment: string): Promise<void> {
  for (const [kind, some] of groupBy(references, kindOf)) {
    if (!kind) continue;
    const rows = some.map(await findRequests(scope, kind, some));
    await advance(
      scope,
      kind,
      rows.map((row) => ({ ...row, step: 'reverse', comment })),
      ['comment'],
    );
    await KINDS[kind].onReverse(scope, rows);
  }
}

/** A reversal has its entry's value day, so that the two cancel on that day. In a locked month it is booked late. */
export async function reverse(
  scope: WriteScope,
  { batchId, references, entries }: Reversal,
  reason: string,
): Promise<void> {
  const numbers = await takeReferences(scope, 'REV', entries.length);
  const reversals = entries.map(
    ({ id, reference, kind, description, memberId, valueDay, bookedOn, transfers }, index) => ({
      reference: mustExist(numbers[index]),
      reverses: { id, reference },
      kind,
      description,
      memberId,
      valueDay,
      bookLate: true,
      notBefore: bookedOn,
      transfers,
    }),
  );
  await postWithMargins(scope, reversals);

  const comment = `Reversed: ${reason}`;
  await reverseRequests(scope, references, comment);
  if (batchId) await scope.db.updateTable('batches').set({ comment }).where('id', '=', batchId).execute();
  else {
    const { kind, reference } = mustExist(entries[0]);
    await BY_KIND[kind]?.undo?.(scope, reference, comment);
    await reversePayout(scope, reference);
  }

  const changes = await changesIn(entries);
  const owedAgain = changes.filter(({ account, by }) => account.kind === 'loan' && by > 0);
  await reopenLoans(
    scope,
    owedAgain.map(({ account }) => account.ownerId),
  );

  const entriesOf = groupBy(entries, (entry) => entry.memberId);
  for (const memberId of distinct(changes.map((change) => change.memberId))) {
    const own = (entriesOf.get(memberId) ?? entries).map(
      ({ reference, description }) => `${reference} (${description})`,
    );
    const body = `${listSome(own, 3)}.\n\nThe officer wrote: ${reason}`;
    scope.notify({ memberId, title: 'An entry on your account was reversed', body, page: 'statement' });
  }
}
