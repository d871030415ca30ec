// Finds what a reversal would undo, and refuses what cannot be undone.
import type { InferResult } from 'kysely';
import { sum, type Kobo } from '../../../src/domain/money';
import type { Transfer } from '../../ledger/post';
import { linesWithAccounts, VALUE_DAY } from '../../ledger/postings';
import { REVERSED_BY } from '../../ledger/reversals';
import { notFound, Refusal } from '../../platform/base/refusal';
import { groupBy, inChunks, mapInTurns } from '../../platform/base/sets';
import type { Scope } from '../../platform/write/scope';
import { kindOf, type Kind, type RowOf } from '../../requests/kinds';
import { findRequest } from '../../requests/queries';
import { batchNamed } from '../batches/queries';
import { approvedRecordsOf } from '../batches/records';
import { BY_KIND } from './byKind';
import { requireFunds } from './funds';
import { requireRepaymentsReversible, requireUntouchedLoans } from './loans';

type EntryRow = InferResult<ReturnType<typeof entriesIn>>[number];

export interface Reversal {
  batchId?: number;
  /** The records to mark as reversed. An opening balance of zero is among them, although it has no entry. */
  references: string[];
  /** The entries to reverse, each with the transfers that undo it. */
  entries: (EntryRow & { transfers: Transfer[] })[];
  amount: Kobo;
}

const entriesIn = ({ db, cooperative }: Scope) =>
  db
    .selectFrom('entries')
    .select(['id', 'reference', 'kind', 'description', 'memberId', 'reversesId', 'bookedOn'])
    .select([VALUE_DAY.as('valueDay'), REVERSED_BY])
    .where('cooperativeId', '=', cooperative.id);

const refuse = (message: string): Refusal => new Refusal(422, message);

async function whyNoEntry(scope: Scope, reference: string): Promise<Refusal> {
  const kind = kindOf(reference);
  if (!kind) return notFound(`An entry or a batch with the reference ${reference}`);
  const request: RowOf<Kind> = await findRequest(scope, kind, reference);
  if (!('partOf' in request) || request.status !== 'APPROVED')
    return refuse(`${reference} has moved no money, so there is nothing to reverse.`);
  const whole = request.partOf && (await entriesIn(scope).where('reference', '=', request.partOf).executeTakeFirst());
  return whole && whole.kind !== 'closure'
    ? refuse(`${reference} is part of ${whole.reference}. Reverse that instead.`)
    : refuse(`${reference} is part of a closure, which cannot be reversed.`);
}

async function requireReversible(scope: Scope, { reference, kind, reversesId, reversedBy }: EntryRow): Promise<void> {
  if (reversedBy) throw new Refusal(409, `${reference} has already been reversed, by ${reversedBy}.`);
  if (reversesId) throw refuse(`${reference} is itself a reversal. Enter the transaction again instead.`);
  const objection = await BY_KIND[kind]?.objection?.(scope, reference);
  if (objection) throw refuse(objection);
}

/** The entry's own reference, and those of the repayments that moved in it. */
async function withParts({ db }: Scope, reference: string): Promise<string[]> {
  const parts = await db.selectFrom('repayments').select('reference').where('partOf', '=', reference).execute();
  return [reference, ...parts.map((part) => part.reference)];
}

async function withTransfers(scope: Scope, entries: readonly EntryRow[]): Promise<Reversal['entries']> {
  const entryIds = entries.map((entry) => entry.id);
  const lines = await inChunks(entryIds, (chunk) =>
    linesWithAccounts(scope)
      .select(['entryId', 'amount', 'debit.kind as debitKind', 'debit.ownerId as debitOwner'])
      .select(['credit.kind as creditKind', 'credit.ownerId as creditOwner'])
      .where('entryId', 'in', chunk)
      .orderBy('lines.id')
      .execute(),
  );
  const linesOf = groupBy(lines, (line) => line.entryId);
  return mapInTurns(entries, (entry) => ({
    ...entry,
    transfers: (linesOf.get(entry.id) ?? []).map((line) => ({
      debit: { kind: line.creditKind, ownerId: line.creditOwner },
      credit: { kind: line.debitKind, ownerId: line.debitOwner },
      amount: line.amount,
    })),
  }));
}

async function approvedIn({ db }: Scope, batchId: number): Promise<string[]> {
  const records = await approvedRecordsOf(db, batchId).where('kind', '<>', 'mandate').orderBy('reference').execute();
  return records.map((each) => each.reference);
}

/** `target` is the reference of an entry, or of a batch, whose approved records are then all undone. */
export async function planReversal(scope: Scope, target: string): Promise<Reversal> {
  const batch = await batchNamed(scope, target);
  const references = batch ? await approvedIn(scope, batch.id) : await withParts(scope, target);
  const found = await inChunks(references, (chunk) =>
    entriesIn(scope).where('reference', 'in', chunk).orderBy('reference').execute(),
  );
  const [first] = found;
  if (!first)
    throw batch ? refuse(`${target} has no approved record that moved money.`) : await whyNoEntry(scope, target);
  if (!batch) await requireReversible(scope, first);
  await requireUntouchedLoans(
    scope,
    references.filter((each) => kindOf(each) === 'loan'),
  );
  await requireRepaymentsReversible(
    scope,
    references.filter((each) => kindOf(each) === 'repayment'),
  );
  const entries = await withTransfers(scope, found);
  await requireFunds(scope, entries);
  const amount = sum(entries.flatMap(({ transfers }) => transfers.map((transfer) => transfer.amount)));
  return { batchId: batch?.id, references, entries, amount };
}
