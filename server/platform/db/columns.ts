import type { Generated } from 'kysely';
import type { Day } from '../../../src/domain/days';
import type { Priority } from '../../../src/domain/loans';
import type { Kobo } from '../../../src/domain/money';
import type { Ending, RequestStatus } from '../../../src/domain/statuses';

// Flags, days, instants and JSON are stored as plain numbers and text, which both engines read back alike.
export type Flag = 0 | 1;
export type Instant = string;
export type Json = string;

export interface Owned {
  id: Generated<number>;
  cooperativeId: number;
}

export interface RequestColumns<Status = RequestStatus> extends Owned {
  memberId: number;
  status: Status;
  requestedBy: number | null;
  requestedAt: Instant;
  decidedBy: number | null;
  decidedAt: Instant | null;
  /** For a declined record that was reversed or taken back. */
  endedAs: Ending | null;
  /** That of the decision. */
  comment: string | null;
}

export interface ReferencedRequest<Status = RequestStatus> extends RequestColumns<Status> {
  reference: string;
  amount: Kobo;
}

export interface PayoutRequest<Status = RequestStatus> extends ReferencedRequest<Status> {
  requestDate: Day;
  priority: Priority;
  /** The member's own comment. */
  reason: string | null;
  account: Json | null;
  approvedAmount: Generated<Kobo>;
  /** What had been approved, once it is reversed. */
  reversedAmount: Kobo | null;
}

export interface Batched {
  batchId: number | null;
}

/** A record that is booked on a date of its own, which may be in a locked month by the time it is approved. */
export interface Dated {
  /** Whoever entered it chose to have it booked late in that case. */
  lateAllowed: Flag | null;
}
