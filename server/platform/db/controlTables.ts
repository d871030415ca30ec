import type { Interest } from '../../../src/domain/interests';
import type { Kobo } from '../../../src/domain/money';
import type { Permission } from '../../../src/domain/permissions';
import type { Ending, RequestStatus } from '../../../src/domain/statuses';
import type { Instant, Json, Owned } from './columns';

export interface ControlTables {
  /** A call that waits for a second officer. */
  proposals: Owned & {
    reference: string;
    status: RequestStatus;
    endedAs: Ending | null;
    amount: Kobo;
    requestedBy: number;
    requestedAt: Instant;
    decidedBy: number | null;
    decidedAt: Instant | null;
    comment: string | null;
    /** What the audit log calls the work. */
    action: string;
    permission: Permission;
    summary: string;
    /** These four can hold personal details, so they are emptied as soon as they have served. */
    call: Json | null;
    terms: Json | null;
    sheet: Json | null;
    fingerprint: string | null;
  };
  /** An officer's interest in a request or a closure that they approved. */
  interests: Owned & { reference: string; officerId: number; interest: Interest };
}
