// Gives each line's money to what it paid, and then approves or marks as paid whatever is covered.
import type { z } from 'zod';
import type { match } from '../../../src/contract/bank';
import { formatDay, latestOf, type Day } from '../../../src/domain/days';
import { formatMoney, kobo, opposite, type Kobo } from '../../../src/domain/money';
import { mustExist } from '../../../src/domain/mustExist';
import { listSome } from '../../../src/domain/text';
import { markPaid } from '../../kinds/payout/pay';
import { checkRows, forbidden, notFound, Refusal } from '../../platform/base/refusal';
import { distinct, groupBy, inChunks } from '../../platform/base/sets';
import { officerCan, type Scope } from '../../platform/write/scope';
import type { WriteScope } from '../../platform/write/write';
import type { Ruling } from '../../requests/decide';
import { changeUnmatched, eraseLinesOf } from '../../requests/matches';
import { decideBatch } from '../batches/decide';
import { recordsOf } from '../batches/records';
import { linesIn, type LineRow } from './balances';
import { ruleOnIncoming } from './payments';
import { findTargets, lineIdIn, lineReference, type Target } from './targets';

export type Asked = z.output<typeof match> & {
  comment?: string | null;
  /** The approval is another officer's. */
  onlyLinks?: boolean;
};

interface Share extends Pick<Target, 'reference' | 'memberId' | 'partOf'> {
  lineId: number;
  amount: Kobo;
}

export async function findLines(scope: Scope, ids: readonly number[]): Promise<(id: number) => LineRow> {
  const rows = await inChunks(distinct(ids), (chunk) => linesIn(scope).where('id', 'in', chunk).execute());
  const byId = new Map(rows.map((row) => [row.id, row]));
  return (id) => {
    const row = byId.get(id);
    if (!row) throw notFound('The line');
    return row;
  };
}

const nameOfLine = ({ day, amount }: LineRow): string =>
  `The line of ${formatMoney(kobo(Math.abs(amount)))} on ${formatDay(day)}`;

export function requireOpenLine(line: LineRow): void {
  if (line.unmatched === 0) throw new Refusal(409, `${nameOfLine(line)} has already been matched.`);
}

function take(line: LineRow, most: number): Pick<Share, 'lineId' | 'amount'> {
  const amount = kobo(Math.sign(line.amount) * Math.min(Math.abs(line.unmatched), most));
  line.unmatched = kobo(line.unmatched - amount);
  return { lineId: line.id, amount };
}

/** A transfer that came back, or one between two of the cooperative's accounts. */
function setAgainst(line: LineRow, other: LineRow): Share[] {
  [line, other].forEach(requireOpenLine);
  if (line.amount * other.amount > 0)
    throw new Refusal(422, 'A line can be set only against one that went the other way.');
  const amount = Math.min(Math.abs(line.unmatched), Math.abs(other.unmatched));
  const share = (one: LineRow, against: LineRow): Share => ({
    ...take(one, amount),
    reference: lineReference(against.id),
    memberId: null,
    partOf: null,
  });
  return [share(line, other), share(other, line)];
}

function shareOut(line: LineRow, targets: readonly Target[]): Share[] {
  const side = line.amount > 0 ? 'credit' : 'debit';
  return [...groupBy(targets, ({ key }) => key).values()].flatMap((together) => {
    const name = listSome(distinct(together.map(({ reference, partOf }) => partOf ?? reference)), 3);
    const open = together.filter(({ left }) => left[side] > 0);
    if (open.length === 0 && (side === 'debit' ? together[0]?.record : together[0]?.left.debit))
      throw new Refusal(422, `${name} is money ${side === 'debit' ? 'in' : 'out'}, and this line is a ${side}.`);
    if (open.length === 0)
      throw new Refusal(409, `${name} has already been matched, or has no money that a ${side} could be.`);
    if (line.unmatched === 0) throw new Refusal(422, `${nameOfLine(line)} has nothing left for ${name}.`);
    return open.flatMap(({ left, reference, memberId, partOf }) => {
      const part = take(line, left[side]);
      left[side] -= Math.abs(part.amount);
      return part.amount === 0 ? [] : [{ ...part, reference, memberId, partOf }];
    });
  });
}

/** Returns a look-up of the day of the latest line that is matched to any of the targets. */
async function lastDays({ db }: Scope, targets: readonly Target[]): Promise<(some: readonly Target[]) => Day> {
  const rows = await inChunks(distinct(targets.map(({ reference }) => reference)), (chunk) =>
    db
      .selectFrom('bankMatches')
      .innerJoin('bankLines', 'bankLines.id', 'lineId')
      .select(['reference', 'day'])
      .where('reference', 'in', chunk)
      .execute(),
  );
  const days = new Map<string, Day>();
  for (const { reference, day } of rows) days.set(reference, latestOf(day, days.get(reference)));
  return (some) =>
    mustExist(
      some
        .flatMap(({ reference }) => days.get(reference) ?? [])
        .sort()
        .at(-1),
    );
}

async function isWholeBatch({ db }: Scope, batchId: number, count: number): Promise<boolean> {
  return (
    (await db.selectFrom(recordsOf(batchId)).select('id').where('status', '=', 'PENDING').execute()).length === count
  );
}

async function settleCovered(
  scope: WriteScope,
  named: readonly { target: Target; asked: Asked; line: LineRow }[],
): Promise<void> {
  const lastDayOf = await lastDays(
    scope,
    named.map(({ target }) => target),
  );
  const rulings: Ruling[] = [];
  for (const group of groupBy(named, ({ target }) => target.key).values()) {
    const targets = distinct(group.map(({ target }) => target));
    const {
      target: { payout, record },
      asked: { comment = null },
      line,
    } = mustExist(group.at(-1));
    if (targets.some(({ left }) => left[payout ? 'debit' : 'credit'] > 0)) continue;
    const [valueDay, bookLate] = [lastDayOf(targets), group.some(({ asked }) => asked.bookLate)];
    if (payout && line.amount < 0 && payout.status !== 'PAID') {
      if (!officerCan(scope, 'withdraws:update'))
        throw forbidden(`You do not have permission to mark ${payout.reference} as paid.`);
      await markPaid(scope, payout, valueDay, line.bankReference ?? 'By the statement');
    }
    const pending = targets.filter((target) => target.record?.status === 'PENDING');
    if (pending.length > 0 && record?.batchId && (await isWholeBatch(scope, record.batchId, pending.length)))
      await decideBatch(scope, record.batchId, { status: 'APPROVED', comment, bookLate }, valueDay);
    else
      for (const { reference } of pending)
        rulings.push({ reference, verdict: 'APPROVED', comment, bookLate, valueDay });
  }
  await ruleOnIncoming(scope, rulings);
}

/** Whole or not at all. */
export async function matchLines(scope: WriteScope, matches: readonly Asked[]): Promise<void> {
  const references = distinct(matches.flatMap((each) => each.references));
  const lineOf = await findLines(scope, [
    ...matches.map(({ lineId }) => lineId),
    ...references.flatMap((each) => lineIdIn(each) ?? []),
  ]);
  const targetsOf = await findTargets(scope, references);
  const made = checkRows(matches, (asked) => {
    const line = lineOf(asked.lineId);
    requireOpenLine(line);
    const others = distinct(asked.references).flatMap((each) => lineIdIn(each) ?? []);
    const targets = distinct(asked.references.filter((each) => lineIdIn(each) === undefined).flatMap(targetsOf));
    if (targets.length + others.length === 0)
      throw new Refusal(422, `${asked.references[0]} has no money that came through the bank.`);
    const shares = [...shareOut(line, targets), ...others.flatMap((id) => setAgainst(line, lineOf(id)))];
    return { asked, line, targets, shares };
  });

  const shares = made.flatMap((each) => each.shares);
  await inChunks(shares, (chunk) =>
    scope.db
      .insertInto('bankMatches')
      .values(chunk.map((share) => ({ ...share, cooperativeId: scope.cooperative.id })))
      .execute(),
  );
  await changeUnmatched(
    scope,
    shares.map(({ lineId, amount }) => ({ lineId, amount: opposite(amount) })),
  );
  for (const { line, asked } of made) auditLine(scope, line, { status: 'MATCHED', to: listSome(asked.references) });
  await settleCovered(
    scope,
    made
      .filter(({ asked }) => !asked.onlyLinks)
      .flatMap(({ targets, ...rest }) => targets.map((target) => ({ target, ...rest }))),
  );
  const erased = await inChunks(distinct(shares.flatMap(({ memberId }) => memberId ?? [])), (ids) =>
    scope.db.selectFrom('members').select('id').where('id', 'in', ids).where('deleted', '=', 1).execute(),
  );
  for (const { id } of erased) await eraseLinesOf(scope, id);
}

function auditLine(scope: WriteScope, { id, day, amount }: LineRow, details: object): void {
  scope.audit('line', { id, reference: lineReference(id) }, { date: day, amount, ...details });
}

/** It only unlinks. What the match approved stays approved, and a payout stays paid. */
export async function undoMatch(scope: WriteScope, id: number): Promise<void> {
  const line = (await findLines(scope, [id]))(id);
  const freed = await scope.db
    .deleteFrom('bankMatches')
    .where((row) => row.or([row('lineId', '=', id), row('reference', '=', lineReference(id))]))
    .returning(['lineId', 'amount', 'reference', 'partOf'])
    .execute();
  if (freed.length === 0) throw new Refusal(409, `${nameOfLine(line)} is not matched.`);
  await changeUnmatched(scope, freed);
  auditLine(scope, line, { from: listSome(distinct(freed.map(({ reference, partOf }) => partOf ?? reference))) });
}
