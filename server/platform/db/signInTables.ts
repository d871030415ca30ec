import type { Instant } from './columns';

export interface SignInTables {
  passwordCodes: { codeHash: string; userId: number; createdAt: Instant; expiresAt: Instant };
  signInFailures: { attemptKey: string; failedAt: Instant };
}
