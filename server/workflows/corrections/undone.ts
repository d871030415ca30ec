import { sql } from 'kysely';
import type { z } from 'zod';
import type { entryToReverse } from '../../../src/contract/corrections';
import { ACCOUNT_NAMES } from '../../../src/domain/books';
import type { Kobo } from '../../../src/domain/money';
import { SHEETS } from '../../../src/domain/sheets';
import { plural } from '../../../src/domain/text';
import { linesWithAccounts } from '../../ledger/postings';
import { memberById } from '../../people/directory/members';
import type { Scope } from '../../platform/write/scope';
import { nameOf } from '../../requests/present';
import { batchNamed } from '../batches/queries';
import { approvedRecordsOf } from '../batches/records';

/** What a pending reversal would undo. The lines of a batch or a distribution are added up by kind of account. */
export async function toBeUndone(scope: Scope, target: string): Promise<z.output<typeof entryToReverse> | undefined> {
  const batch = await batchNamed(scope, target);
  const references = batch ? approvedRecordsOf(scope.db, batch.id) : [target];
  const entries = await scope.db
    .selectFrom('entries')
    .select(['description', 'memberId', 'bookedOn'])
    .where('cooperativeId', '=', scope.cooperative.id)
    .where('reference', 'in', references)
    .orderBy('bookedOn')
    .execute();
  const [first] = entries;
  if (!first) return undefined;
  const lines = await linesWithAccounts(scope)
    .innerJoin('entries', 'entries.id', 'entryId')
    .select(['debit.kind as debit', 'credit.kind as credit', sql<Kobo>`sum(amount)`.as('amount')])
    .where('entries.cooperativeId', '=', scope.cooperative.id)
    .where('reference', 'in', references)
    .groupBy(['debit.kind', 'credit.kind'])
    .orderBy(sql`min(lines.id)`)
    .execute();
  const { memberId } = first;
  const isOfOneMember = memberId !== null && entries.every((entry) => entry.memberId === memberId);
  return {
    description: batch
      ? `Batch of ${SHEETS[batch.type].title.toLowerCase()}: ${plural(entries.length, 'record')}`
      : first.description,
    member: isOfOneMember ? nameOf({ ...(await memberById(scope, memberId)), memberId }) : null,
    date: first.bookedOn,
    lines: lines.map(({ debit, credit, amount }) => ({
      debit: ACCOUNT_NAMES[debit],
      credit: ACCOUNT_NAMES[credit],
      amount,
    })),
  };
}
