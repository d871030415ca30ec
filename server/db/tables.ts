import type { Generated, Kysely } from 'kysely';
import type { Day, Month } from '../../src/domain/days';
import type { ClosureStatus } from '../../src/domain/members';
import type { Kobo } from '../../src/domain/money';
import type { Role } from '../../src/domain/permissions';
import type { RequestStatus } from '../../src/domain/statuses';
import type { AccountKind } from '../ledger/accounts';

// Flags, days, instants and JSON are stored as plain numbers and text, which both engines read back alike.
export type Flag = 0 | 1;
type Instant = string;
type Json = string;

export const flag = (value: boolean): Flag => (value ? 1 : 0);

interface Owned {
  id: Generated<number>;
  cooperativeId: number;
}

interface Person {
  firstName: string;
  lastName: string;
  emailAddress: string | null;
  phoneNumber: string | null;
  imageFileId: string | null;
  /** Folded, and starting with the name, so it also sorts by name. */
  searchText: string;
}

interface Request {
  memberId: number;
  status: RequestStatus;
  requestedBy: number | null;
  requestedAt: Instant;
  decidedBy: number | null;
  decidedAt: Instant | null;
}

export interface Tables {
  secrets: { name: string; value: string };
  cooperatives: {
    id: Generated<number>;
    name: string;
    timeZone: string;
    codePrefix: string;
    configuration: Json;
    profile: Json;
    createdAt: Instant;
  };
  counters: { cooperativeId: number; name: string; value: number };
  users: Owned &
    Person & {
      username: string;
      usernameKey: string;
      emailKey: string | null;
      passwordHash: string | null;
      /** Raised by a password change, which ends every token that carries an earlier one. */
      tokenVersion: Generated<number>;
      active: Generated<Flag>;
      verificationCode: string | null;
      verifiedAt: Instant | null;
      createdAt: Instant;
    };
  userRoles: { userId: number; role: Role };
  userPermissions: { userId: number; permission: string };
  passwordCodes: { codeHash: string; userId: number; createdAt: Instant; expiresAt: Instant };
  signInFailures: { attemptKey: string; failedAt: Instant };
  members: Owned &
    Person & {
      userId: number | null;
      code: string;
      joinDate: Day;
      approved: Generated<Flag>;
      suspended: Generated<Flag>;
      closed: Generated<Flag>;
      closureStatus: ClosureStatus | null;
    };
  files: {
    id: string;
    uploadedBy: number;
    contentType: string;
    attached: Generated<Flag>;
    uploadedAt: Instant;
  };
  fileContents: { fileId: string; content: Buffer };
  accounts: Owned & { kind: AccountKind; ownerId: number; balance: Generated<Kobo>; reserved: Generated<Kobo> };
  entries: Owned & { reference: string; kind: string; bookedOn: Day; postedBy: number | null; postedAt: Instant };
  lines: { id: Generated<number>; entryId: number; debitAccountId: number; creditAccountId: number; amount: Kobo };
  reservations: { id: Generated<number>; accountId: number; reference: string; amount: Kobo };
  mandates: Owned &
    Request & { name: string; searchText: string; amount: Kobo; startDate: Day; discontinuedDate: Day | null };
  contributions: Owned &
    Request & {
      reference: string;
      contributionDate: Day;
      month: Month;
      extra: Flag;
      amount: Kobo;
      voluntaryAmount: Kobo;
      shortfall: Kobo;
      saved: Generated<Kobo>;
      invested: Generated<Kobo>;
      proofFileId: string | null;
      comment: string | null;
    };
  idempotencyKeys: { userId: number; route: string; key: string; fingerprint: string; result: Json; usedAt: Instant };
  auditRecords: Owned & {
    actorId: number | null;
    action: string;
    subjectKind: string | null;
    subjectId: number | null;
    details: Json | null;
    recordedAt: Instant;
  };
  outbox: Owned & {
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

export type Db = Kysely<Tables>;
