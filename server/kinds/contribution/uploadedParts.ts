// Finds the parts of payroll rows that are already recorded, so that uploading a sheet again credits nobody twice.
import { dayIn, monthOf, type Month } from '../../../src/domain/days';
import { kobo, sum, ZERO, type Kobo } from '../../../src/domain/money';
import { rowsOfMembers } from '../../people/directory/members';
import type { SheetPart } from '../../platform/db/tables';
import type { Scope } from '../../platform/write/scope';

export interface Part {
  memberId: number;
  month: Month;
  part: SheetPart;
  amount: Kobo;
}

export interface Earlier {
  /** Where it was recorded, for a message: "batch BAT1-000001" or "row 7". */
  where: string;
  amount: Kobo;
}

export interface UploadedParts {
  earlierUpload(part: Part): Earlier | undefined;
  /** How much of a repayment to record again, if it was saved in pieces and some were declined or reversed. */
  missingOf(part: Part): Kobo;
  /** The same amount, uploaded that month in a repayments sheet. That names no month, so it may be another payment. */
  lookalikeOf(part: Part): Earlier | undefined;
  /** Remembers a part, so that a later row of the same sheet is seen as its repeat. */
  remember(part: Part, rowNumber: number): void;
}

const keyOf = ({ memberId, month, part }: Omit<Part, 'amount'>): string => `${memberId} ${month} ${part}`;
const keyWithAmount = (part: Part): string => `${keyOf(part)} ${part.amount}`;

/** Looks at the month `since` and later ones. */
export async function uploadedParts({ db }: Scope, memberIds: readonly number[], since: Month): Promise<UploadedParts> {
  const uploadedContributions = db
    .selectFrom('contributions')
    .innerJoin('batches', 'batches.id', 'batchId')
    .select(['memberId', 'month', 'sheetPart', 'amount', 'status', 'batches.reference'])
    .where('month', '>=', since);
  const contributions = await rowsOfMembers(uploadedContributions, memberIds);
  const uploadedRepayments = db
    .selectFrom('repayments')
    .innerJoin('batches', 'batches.id', 'batchId')
    .select(['memberId', 'sheetMonth', 'transactionDate', 'amount', 'status', 'batches.reference', 'batches.type'])
    .where((row) => row('sheetMonth', '>=', since).or('transactionDate', '>=', dayIn(since, 1)));
  const repayments = await rowsOfMembers(uploadedRepayments, memberIds);

  const [found, lookalikes] = [new Map<string, Earlier>(), new Map<string, Earlier>()];
  const declined = new Set<string>();
  /** A part may have been recorded in pieces, such as a repayment and what was beyond the debt. */
  function add(piece: Part, status: string, reference: string): void {
    if (status === 'DECLINED') return void declined.add(keyOf(piece));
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
    earlierUpload: (part) => found.get(keyOf(part)) ?? found.get(keyWithAmount(part)),
    missingOf(part) {
      const recorded = part.part === 'repayment' && declined.has(keyOf(part)) && found.get(keyOf(part));
      return recorded ? kobo(Math.max(part.amount - recorded.amount, 0)) : ZERO;
    },
    lookalikeOf: (part) => lookalikes.get(keyWithAmount(part)),
    // Two rows of one sheet with different amounts are two payments, such as those of two loans.
    remember(part, rowNumber) {
      found.set(keyWithAmount(part), { where: `row ${rowNumber}`, amount: part.amount });
      declined.delete(keyOf(part));
    },
  };
}
