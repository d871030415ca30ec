// Which parts of payroll's rows are in the books already, so that a sheet can come again and pay nobody twice.
import { dayIn, monthOf, type Month } from '../../../src/domain/days';
import { sum, type Kobo } from '../../../src/domain/money';
import { distinct, inChunks } from '../../db/sets';
import type { SheetPart } from '../../db/tables';
import type { Scope } from '../../scope';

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
  /** Counts a part against the rows below it. */
  remember(part: Part, place: number): void;
}

const keyOf = ({ memberId, month, part }: Omit<Part, 'amount'>): string => `${memberId} ${month} ${part}`;
const keyWithAmount = (part: Part): string => `${keyOf(part)} ${part.amount}`;

/** What still stands, from the month `since` on. */
export async function uploadedParts({ db }: Scope, memberIds: readonly number[], since: Month): Promise<UploadedParts> {
  const contributions = await inChunks(distinct(memberIds), (ids) =>
    db
      .selectFrom('contributions')
      .innerJoin('batches', 'batches.id', 'batchId')
      .select(['memberId', 'month', 'sheetPart', 'amount', 'batches.reference'])
      .where('memberId', 'in', ids)
      .where('month', '>=', since)
      .where('status', '<>', 'DECLINED')
      .execute(),
  );
  const repayments = await inChunks(distinct(memberIds), (ids) =>
    db
      .selectFrom('repayments')
      .innerJoin('batches', 'batches.id', 'batchId')
      .select(['memberId', 'sheetMonth', 'transactionDate', 'amount', 'batches.reference', 'batches.type'])
      .where('memberId', 'in', ids)
      .where((row) => row('sheetMonth', '>=', since).or('transactionDate', '>=', dayIn(since, 1)))
      .where('status', '<>', 'DECLINED')
      .execute(),
  );

  const found = new Map<string, Earlier>();
  /** A part may have been recorded in pieces, such as a repayment and what was beyond the debt. */
  function add(piece: Part, reference: string): void {
    const { where = `batch ${reference}`, amount } = found.get(keyOf(piece)) ?? {};
    found.set(keyOf(piece), { where, amount: amount ? sum([amount, piece.amount]) : piece.amount });
  }
  for (const { sheetPart: part, reference, ...piece } of contributions) if (part) add({ ...piece, part }, reference);
  for (const { memberId, sheetMonth, transactionDate, amount, reference, type } of repayments) {
    const piece = { memberId, month: sheetMonth ?? monthOf(transactionDate), part: 'repayment' as const, amount };
    if (sheetMonth) add(piece, reference);
    // A sheet of repayments names no month, so only the same amount in the month of its upload is taken for the same.
    else if (type === 'repayments') found.set(keyWithAmount(piece), { where: `batch ${reference}`, amount });
  }

  return {
    earlierThan: (part) => found.get(keyOf(part)) ?? found.get(keyWithAmount(part)),
    // Two rows of one sheet with different amounts are two payments, such as those of two loans.
    remember: (part, place) => void found.set(keyWithAmount(part), { where: `row ${place}`, amount: part.amount }),
  };
}
