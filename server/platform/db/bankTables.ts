import type { Generated } from 'kysely';
import type { Day } from '../../../src/domain/days';
import type { Kobo } from '../../../src/domain/money';
import type { PayoutKind, PayoutStatus } from '../../../src/domain/payouts';
import type { Flag, Instant, Json, Owned } from './columns';

export interface BankTables {
  /** Its name is its number, where a statement or an officer has given one. */
  bankAccounts: Owned & { name: string | null };
  bankStatements: Owned & {
    accountId: number;
    startDate: Day;
    endDate: Day;
    openingBalance: Kobo | null;
    closingBalance: Kobo | null;
    added: number;
    uploadedAt: Instant;
  };
  bankLines: Owned & {
    accountId: number;
    /** The upload that first had it. */
    statementId: number;
    day: Day;
    /** Negative for a debit, as is `unmatched`: the amount less its matches. */
    amount: Kobo;
    unmatched: Kobo;
    balance: Kobo | null;
    narration: string;
    searchText: string;
    /** A hash of the narration, by which the line is known again even after an erasure. */
    textKey: string;
    bankReference: string | null;
  };
  /** The part of a line's money that belongs to one record, entry, payout or other line. It has the line's sign. */
  bankMatches: Owned & {
    lineId: number;
    reference: string;
    /** The reference of the record's batch. */
    partOf: string | null;
    memberId: number | null;
    amount: Kobo;
  };
  payoutRuns: Owned & {
    reference: string;
    status: 'PENDING' | 'RELEASED' | 'CANCELLED';
    createdBy: number;
    createdAt: Instant;
    releasedBy: number | null;
    releasedOn: Day | null;
  };
  payouts: Owned & {
    /** That of its request or closure. */
    reference: string;
    kind: PayoutKind;
    /** Null for a purchase of goods. */
    memberId: number | null;
    /** The name of a nominee or a supplier. */
    payee: string | null;
    /** What goes through the bank: the approved amount, less what is set off. */
    amount: Kobo;
    account: Json | null;
    status: PayoutStatus;
    dueOn: Day;
    paidOn: Day | null;
    runId: number | null;
    bankReference: string | null;
    failure: string | null;
    correctedOn: Day | null;
    reversed: Generated<Flag>;
  };
  /** Money that went for a reversed request, and counts as paid for another of the same member. */
  setOffs: { id: Generated<number>; paidId: number; dueId: number; amount: Kobo };
  transferLayouts: Owned & { layout: Json };
}
