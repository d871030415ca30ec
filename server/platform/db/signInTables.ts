import type { Flag, Instant, Json } from './columns';

export interface SignInTables {
  passwordCodes: { codeHash: string; userId: number; createdAt: Instant; expiresAt: Instant };
  signInFailures: { attemptKey: string; failedAt: Instant };
  /** A token works without a row here, so that signing in never has to wait for one to be stored. */
  signIns: {
    id: string;
    userId: number;
    /** Stands in for the token's own, so that one sign-in can outlive the rest. */
    tokenVersion: number;
    device: string | null;
    address: string | null;
    startedAt: Instant;
    expiresAt: Instant;
    endedAt: Instant | null;
  };
  secondFactors: { userId: number; secret: string; recoveryHashes: Json };
  /** An app's code is kept until it would be refused anyway. A recovery code has no `expiresAt`. */
  usedCodes: { codeHash: string; userId: number; expiresAt: Instant | null };
  emailChanges: {
    codeHash: string;
    userId: number;
    emailAddress: string;
    byOfficer: Flag;
    createdAt: Instant;
    expiresAt: Instant;
  };
}
