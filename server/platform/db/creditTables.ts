import type { Generated } from 'kysely';
import type { RepaymentOption } from '../../../src/domain/configuration';
import type { Day, Month } from '../../../src/domain/days';
import type { StockMoveKind } from '../../../src/domain/goods';
import type { ChangeKind } from '../../../src/domain/loanChanges';
import type { Consent } from '../../../src/domain/loans';
import type { Kobo } from '../../../src/domain/money';
import type { LoanStatus } from '../../../src/domain/statuses';
import type { Batched, Dated, Flag, Instant, Json, Owned, PayoutRequest, ReferencedRequest } from './columns';

export interface CreditTables {
  loans: PayoutRequest<LoanStatus> &
    Batched &
    Dated & {
      tenor: number;
      repaymentOption: RepaymentOption;
      approvedDate: Day | null;
      /** Only a loan that was already running has these: what it came in owing, and the day of its approval. */
      importedBalance: Kobo | null;
      importedInstallment: Kobo | null;
      importedOn: Day | null;
      /** As its row gave them, and filled in at approval. A loan approved before these columns has neither. */
      importedAsOf: Day | null;
      importedFirstDue: Day | null;
      warnedAt: Instant | null;
      kindId: number | null;
      /** Only an order of goods has these three. The margin is that of the whole order. */
      offerId: number | null;
      quantity: number | null;
      margin: Kobo | null;
      /** What approved changes have made of it. */
      revisedPlan: Json | null;
      toppedUp: Kobo | null;
      writtenOff: Kobo | null;
    };
  /** An approved loan's plan, kept so that SQL can age the arrears. */
  installments: { loanId: number; dueDate: Day; owedAfter: Kobo };
  guarantors: {
    id: Generated<number>;
    loanId: number;
    memberId: number;
    answer: 'PENDING' | Consent;
    answeredBy: number | null;
    answeredAt: Instant | null;
    /** What was held at approval. */
    share: Generated<Kobo>;
    held: Generated<Kobo>;
    /** What a reversed repayment put back on the guarantor, whose savings no longer covered it. */
    unheld: Generated<Kobo>;
  };
  repayments: ReferencedRequest &
    Batched &
    Dated & {
      /** The month of its row, where it came in a sheet of contributions. */
      sheetMonth: Month | null;
      /** The uploaded row that made it, and the count that the row gave, by which the same row is known again. */
      batchRow: number | null;
      installments: number | null;
      loanId: number;
      transactionDate: Day;
      /** Once approved, what it left of the debt. */
      owedAfter: Generated<Kobo>;
      /** The loan's top-ups when it was approved. With `owedAfter` it gives the order of the repayments. */
      toppedUp: Kobo | null;
      /** The change or closure whose entry took it from the member's balances. It then has no entry of its own. */
      partOf: string | null;
      /** Set where it pays guarantors back, or what was written off, and not the loan itself. */
      afterwards: 1 | null;
      toWrittenOff: Kobo | null;
      proofFileId: string | null;
      walletId: number | null;
    };

  /** What a guarantor paid in a recovery or, as a negative amount, had back. A reversal removes its repayment's rows. */
  guarantorPayments: { id: Generated<number>; repaymentId: number; loanId: number; memberId: number; amount: Kobo };
  loanChanges: ReferencedRequest & {
    loanId: number;
    kind: ChangeKind;
    reason: string | null;
    months: number | null;
    /** Membership codes: that of the guarantor who leaves, and a list of those who join. */
    guarantor: string | null;
    newGuarantors: Json;
    account: Json | null;
    /** As it was asked for and, from its approval, as it was carried out. */
    preview: Json;
    /** What a reversal puts back. */
    undo: Json | null;
  };
  consents: { id: Generated<number>; changeId: number; memberId: number; answer: 'PENDING' | Consent; hold: Kobo };
  offers: Owned & {
    reference: string;
    item: string;
    searchText: string;
    pictureFileId: string | null;
    cost: Kobo;
    price: Kobo;
    quantity: number;
    months: number;
    closesOn: Day;
  };
  stockMoves: Owned & {
    reference: string;
    offerId: number;
    kind: StockMoveKind;
    quantity: number;
    movedOn: Day;
    note: string;
    reversed: Generated<Flag>;
  };
}
