// Finds what a reversal would undo, and refuses what cannot be undone.
import type { InferResult } from 'kysely';
import { sum, type Kobo } from '../../../src/domain/money';
import { standingDistributions } from '../../ledger/locks';
import type { Transfer } from '../../ledger/post';
import { linesWithAccounts, VALUE_DAY } from '../../ledger/postings';
import { REVERSED_BY } from '../../ledger/reversals';
import { notFound, Refusal } from '../../platform/base/refusal';
import { groupBy, inChunks, mapInTurns } from '../../platform/base/sets';
import type { Scope } from '../../platform/write/scope';
import { kindOf } from '../../requests/kinds';
import { findRequest } from '../../requests/queries';
import { batchNamed } from '../batches/queries';
import { approvedRecordsOf } from '../batches/records';
import { requireFunds } from './funds';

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
  const { status } = await findRequest(scope, kind, reference);
  return kind === 'repayment' && status === 'APPROVED'
    ? refuse(`${reference} is part of a closure, which cannot be reversed.`)
    : refuse(`${reference} has moved no money, so there is nothing to reverse.`);
}

async function requireReversible(scope: Scope, { reference, kind, reversesId, reversedBy }: EntryRow): Promise<void> {
  if (reversedBy) throw new Refusal(409, `${reference} has already been reversed, by ${reversedBy}.`);
  if (reversesId) throw refuse(`${reference} is itself a reversal. Enter the transaction again instead.`);
  if (kind === 'closure') throw refuse(`${reference} is a closure, which cannot be reversed.`);
  if (kind === 'distribution') {
    const [latest] = await standingDistributions(scope);
    if (latest?.reference !== reference)
      throw refuse(`Only the latest distribution, ${latest?.reference}, can be reversed.`);
  }
  if (kind === 'investment') {
    const { resultReference } = await scope.db
      .selectFrom('investments')
      .select('resultReference')
      .where('reference', '=', reference)
      .executeTakeFirstOrThrow();
    if (resultReference) throw refuse(`${reference} has a result. Reverse ${resultReference} first.`);
  }
}

async function requireNoRepayments({ db }: Scope, entries: readonly EntryRow[]): Promise<void> {
  const loans = entries.filter(({ kind }) => kind === 'loan' || kind === 'openingLoan').map((each) => each.reference);
  const [repaid] = await inChunks(loans, (chunk) =>
    db
      .selectFrom('loans')
      .innerJoin('repayments', 'loanId', 'loans.id')
      .select(['loans.reference as loan', 'repayments.reference'])
      .where('loans.reference', 'in', chunk)
      .where('repayments.status', '<>', 'DECLINED')
      .orderBy('repayments.id')
      .limit(1)
      .execute(),
  );
  if (repaid)
    throw refuse(`${repaid.loan} has repayments, such as ${repaid.reference}. Reverse or decline them first.`);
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
  const references = batch ? await approvedIn(scope, batch.id) : [target];
  const found = await inChunks(references, (chunk) =>
    entriesIn(scope).where('reference', 'in', chunk).orderBy('reference').execute(),
  );
  const [first] = found;
  if (!first)
    throw batch ? refuse(`${target} has no approved record that moved money.`) : await whyNoEntry(scope, target);
  if (!batch) await requireReversible(scope, first);
  await requireNoRepayments(scope, found);
  const entries = await withTransfers(scope, found);
  await requireFunds(scope, entries);
  const amount = sum(entries.flatMap(({ transfers }) => transfers.map((transfer) => transfer.amount)));
  return { batchId: batch?.id, references, entries, amount };
}
