import type { Generated } from 'kysely';
import type { Day, Month } from '../../../src/domain/days';
import type { Kobo } from '../../../src/domain/money';
import type { ReadType } from '../../../src/domain/sheets';
import type { Json, Owned } from './columns';

export interface SheetTables {
  /** How an officer said that sheets with these headings are to be read. */
  sheetLayouts: Owned & { type: ReadType; signature: string; answers: Json };
  /** A month's deduction sheet that was marked as sent. Withdrawing it deletes it. */
  payrollSheets: Owned & {
    month: Month;
    sentOn: Day;
    /** The newest batch at that moment. Only what comes in a later one can answer the sheet. */
    lastBatchId: number;
  };
  /** What the sheet asked for: a member's mandate, or with `loanId`, the installment that was due by `dueDate`. */
  payrollLines: {
    id: Generated<number>;
    sheetId: number;
    memberId: number;
    loanId: number | null;
    dueDate: Day | null;
    amount: Kobo;
  };
  /** The batches that were uploaded as a sheet's return. */
  payrollReturns: { id: Generated<number>; sheetId: number; batchId: number };
}
