import type { Updateable } from 'kysely';
import { ZERO } from '../../../src/domain/money';
import { REQUEST_STATUSES } from '../../../src/domain/statuses';
import { listSome } from '../../../src/domain/text';
import { allows } from '../../../src/machines/lifecycles/lifecycle';
import { requestLifecycle } from '../../../src/machines/lifecycles/request';
import { cancelLoans, reopenLoans } from '../../kinds/loan/undo';
import { post } from '../../ledger/post';
import { distinct, groupBy, inChunks, known } from '../../platform/base/sets';
import type { Tables } from '../../platform/db/tables';
import { takeReferences } from '../../platform/write/numbers';
import type { WriteScope } from '../../platform/write/write';
import { kindOf, KINDS, type Kind, type TableOf } from '../../requests/kinds';
import { tallyRequests } from '../../requests/tally';
import { changesIn } from './funds';
import type { Reversal } from './target';

const REVERSIBLE = REQUEST_STATUSES.filter((status) => allows(requestLifecycle, status, 'reverse'));

/** What approval had set, and a declined record does not have. */
const UNDONE: { [K in Kind]?: Updateable<Tables[TableOf<K>]> } = {
  contribution: { saved: ZERO, invested: ZERO },
  repayment: { owedAfter: ZERO },
  withdrawal: { approvedAmount: ZERO },
  loan: { approvedAmount: ZERO, approvedDate: null, importedOn: null },
};

/** Returns their ids. */
async function decline(
  scope: WriteScope,
  kind: Kind,
  references: readonly string[],
  comment: string,
): Promise<number[]> {
  const table: TableOf<Kind> = KINDS[kind].table;
  const rows = await inChunks(references, (chunk) =>
    scope.db
      .updateTable(table)
      .set({ ...UNDONE[kind], status: 'DECLINED', comment })
      .where('reference', 'in', chunk)
      .where('status', 'in', REVERSIBLE)
      .returning(['id', 'amount'])
      .execute(),
  );
  tallyRequests(scope, kind, rows, { from: 'APPROVED', to: 'DECLINED' });
  return rows.map(({ id }) => id);
}

async function declineRequests(scope: WriteScope, references: readonly string[], comment: string): Promise<void> {
  for (const [kind, some] of groupBy(references, kindOf)) {
    if (!kind) continue;
    const ids = await decline(scope, kind, some, comment);
    for (const id of ids) scope.audit(kind, id, { status: 'REVERSED' });
    // What a wallet paid is in its history under the paid record's reference.
    if (kind === 'contribution' || kind === 'repayment') await decline(scope, 'walletTransaction', some, comment);
    if (kind === 'loan') await cancelLoans(scope, ids, some);
  }
}

/** The cooperative's own records, each of which is reversed alone. */
async function undoOwn(
  { db }: WriteScope,
  { kind, reference }: Reversal['entries'][number],
  comment: string,
): Promise<void> {
  if (kind === 'manual') {
    await db
      .updateTable('corrections')
      .set({ status: 'DECLINED', comment })
      .where('reference', '=', reference)
      .execute();
  } else if (kind === 'distribution') {
    await db.updateTable('distributions').set({ reversed: 1 }).where('reference', '=', reference).execute();
  } else if (kind === 'investment') {
    await db.updateTable('investments').set({ principal: ZERO }).where('reference', '=', reference).execute();
  } else if (kind === 'investmentResult') {
    const running = { result: null, resultReference: null, completedDate: null };
    await db.updateTable('investments').set(running).where('resultReference', '=', reference).execute();
  }
}

/** Each reversal counts on the day of its entry, so that the two cancel there. A lock only delays its booking. */
export async function reverse(
  scope: WriteScope,
  { batchId, references, entries }: Reversal,
  reason: string,
): Promise<void> {
  const numbers = await takeReferences(scope, 'REV', entries.length);
  await post(
    scope,
    entries.map(({ id, reference, kind, description, memberId, valueDay, bookedOn, transfers }, index) => ({
      reference: known(numbers[index]),
      reverses: { id, reference },
      kind,
      description,
      memberId,
      valueDay,
      bookLate: true,
      notBefore: bookedOn,
      transfers,
    })),
  );

  const comment = `Reversed: ${reason}`;
  await declineRequests(scope, references, comment);
  if (batchId) await scope.db.updateTable('batches').set({ comment }).where('id', '=', batchId).execute();
  else await undoOwn(scope, known(entries[0]), comment);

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
