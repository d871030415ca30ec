// Which parts of payroll's rows are in the books already, so that a sheet can come again and pay nobody twice.
import { dayIn, monthOf, type Month } from '../../../src/domain/days';
import { kobo, sum, ZERO, type Kobo } from '../../../src/domain/money';
import { distinct, inChunks } from '../../platform/base/sets';
import type { SheetPart } from '../../platform/db/tables';
import type { Scope } from '../../platform/write/scope';

export interface Part {
  memberId: number;
  month: Month;
  part: SheetPart;
  amount: Kobo;
}

export interface Earlier {
  /** In words: a batch, or a row of this sheet. */
  where: string;
  amount: Kobo;
}

export interface UploadedParts {
  earlierThan(part: Part): Earlier | undefined;
  /** For a repayment that was recorded in pieces: how much of it to record again, since only some of them still stand. */
  missingOf(part: Part): Kobo;
  /** A sheet of repayments names no month, so the same amount in the month of its upload may or may not be this one. */
  lookalikeOf(part: Part): Earlier | undefined;
  /** Remembers a part, so that a later row of the same sheet is seen as its repeat. */
  remember(part: Part, place: number): void;
}

const keyOf = ({ memberId, month, part }: Omit<Part, 'amount'>): string => `${memberId} ${month} ${part}`;
const keyWithAmount = (part: Part): string => `${keyOf(part)} ${part.amount}`;

/** From the month `since` on. */
export async function uploadedParts({ db }: Scope, memberIds: readonly number[], since: Month): Promise<UploadedParts> {
  const contributions = await inChunks(distinct(memberIds), (ids) =>
    db
      .selectFrom('contributions')
      .innerJoin('batches', 'batches.id', 'batchId')
      .select(['memberId', 'month', 'sheetPart', 'amount', 'status', 'batches.reference'])
      .where('memberId', 'in', ids)
      .where('month', '>=', since)
      .execute(),
  );
  const repayments = await inChunks(distinct(memberIds), (ids) =>
    db
      .selectFrom('repayments')
      .innerJoin('batches', 'batches.id', 'batchId')
      .select(['memberId', 'sheetMonth', 'transactionDate', 'amount', 'status', 'batches.reference', 'batches.type'])
      .where('memberId', 'in', ids)
      .where((row) => row('sheetMonth', '>=', since).or('transactionDate', '>=', dayIn(since, 1)))
      .execute(),
  );

  const [found, lookalikes] = [new Map<string, Earlier>(), new Map<string, Earlier>()];
  const undone = new Set<string>();
  /** A part may have been recorded in pieces, such as a repayment and what was beyond the debt. */
  function add(piece: Part, status: string, reference: string): void {
    if (status === 'DECLINED') return void undone.add(keyOf(piece));
    const { where = `batch ${reference}`, amount } = found.get(keyOf(piece)) ?? {};
    found.set(keyOf(piece), { where, amount: amount ? sum([amount, piece.amount]) : piece.amount });
  }
  for (const { sheetPart: part, status, reference, ...piece } of contributions)
    if (part) add({ ...piece, part }, status, reference);
  for (const { memberId, sheetMonth, transactionDate, amount, status, reference, type } of repayments) {
    const piece = { memberId, month: sheetMonth ?? monthOf(transactionDate), part: 'repayment' as const, amount };
    if (sheetMonth) add(piece, status, reference);
    else if (type === 'repayments' && status !== 'DECLINED')
      lookalikes.set(keyWithAmount(piece), { where: `batch ${reference}`, amount });
  }

  return {
    earlierThan: (part) => found.get(keyOf(part)) ?? found.get(keyWithAmount(part)),
    missingOf(part) {
      const standing = part.part === 'repayment' && undone.has(keyOf(part)) && found.get(keyOf(part));
      return standing ? kobo(Math.max(part.amount - standing.amount, 0)) : ZERO;
    },
    lookalikeOf: (part) => lookalikes.get(keyWithAmount(part)),
    // Two rows of one sheet with different amounts are two payments, such as those of two loans.
    remember(part, place) {
      found.set(keyWithAmount(part), { where: `row ${place}`, amount: part.amount });
      undone.delete(keyOf(part));
    },
  };
}
