import type { Generated } from 'kysely';
import type { SendFailure } from '../../../src/domain/sendFailures';
import type { Flag, Instant, Owned } from './columns';

export interface MessageTables {
  outbox: Owned & {
    channel: 'MAIL' | 'SMS';
    memberId: number | null;
    userId: number | null;
    recipient: string;
    subject: string;
    body: string | null;
    urgent: Flag | null;
    expiresAt: Instant | null;
    attempts: Generated<number>;
    /** Null once it is sent or given up on. */
    dueAt: Instant | null;
    sentAt: Instant | null;
    /** Why the last try failed. An earlier release recorded only `lastError`. */
    failure: SendFailure | null;
    failedAt: Instant | null;
    lastError: string | null;
  };
  /** Personal words that an audit record points to. They are kept apart from it, so that an erasure can delete them. */
  auditNotes: {
    id: Generated<number>;
    /** Whose they are: a user's, or one membership's. */
    userId: number | null;
    memberId: number | null;
    field: 'name' | 'reason';
    oldValue: string | null;
    newValue: string;
    searchText: string;
    /** The newest audit record before the note. Up to that one, `oldValue` held. */
    lastRecordId: number;
  };
}
