import type { Generated } from 'kysely';
import type { Instant, Owned } from './columns';

export interface MessageTables {
  outbox: Owned & {
    channel: 'MAIL' | 'SMS';
    memberId: number | null;
    recipient: string;
    subject: string;
    body: string | null;
    attempts: Generated<number>;
    /** Null once it is sent or given up on. */
    dueAt: Instant | null;
    sentAt: Instant | null;
    lastError: string | null;
  };
}
