// The codes of a second factor: an app's (RFC 6238), and those for recovery. Each works once.
import { Secret, TOTP } from 'otpauth';
import { digest } from '../../platform/base/secrets';
import type { Db } from '../../platform/db/tables';
import type { Runtime } from '../../platform/write/scope';
import { isInBacklog, storeSoon } from './backlog';

const RECOVERY_CODES = 10;
/** Far longer than the 90 seconds in which a code is taken, since the clocks of two servers may differ. */
const REMEMBERED_MILLISECONDS = 60 * 60 * 1000;

export interface UsedCode {
  codeHash: string;
  expiresAt: string | null;
}

/** People copy a code with its spaces or hyphens, and in either case. */
const tidied = (typed: string): string => typed.replaceAll(/[\s-]/g, '').toUpperCase();

export const isAppCode = (typed: string): boolean => /^\d{6}$/.test(tidied(typed));

export const newSecret = (): string => new Secret({ size: 20 }).base32;

/** An app splits the name that it shows at its first colon. */
export function uriOf(secret: string, cooperative: string, username: string): string {
  const [issuer, label] = [cooperative, username].map((name) => name.replaceAll(':', ' '));
  return new TOTP({ secret, issuer, label }).toString();
}

/** The step before and the step after are taken too, for a slow network or a phone whose clock is a little out. */
export function matchAppCode(secret: string, typed: string, now: Date): UsedCode | undefined {
  if (!isAppCode(typed)) return undefined;
  const timestamp = now.getTime();
  const app = new TOTP({ secret });
  const drift = app.validate({ token: tidied(typed), timestamp, window: 1 });
  if (drift === null) return undefined;
  return {
    codeHash: digest(`${secret} ${app.counter({ timestamp }) + drift}`),
    expiresAt: new Date(timestamp + REMEMBERED_MILLISECONDS).toISOString(),
  };
}

/** A code has 80 random bits, so a fast hash is enough. Base 32 has no 0, 1 or 8: those are misread letters. */
export const recoveryHashOf = (typed: string): string =>
  digest(tidied(typed).replaceAll('0', 'O').replaceAll('1', 'I').replaceAll('8', 'B'));

export const newRecoveryCodes = (): string[] =>
  Array.from({ length: RECOVERY_CODES }, () => new Secret({ size: 10 }).base32.replaceAll(/(.{4})(?=.)/g, '$1-'));

/** Whether this is the code's first use. The primary key decides between two processes. */
export async function markUsed(db: Db, userId: number, code: UsedCode): Promise<boolean> {
  const inserted = await db
    .insertInto('usedCodes')
    .values({ ...code, userId })
    .onConflict((conflict) => conflict.doNothing())
    .returning('codeHash')
    .execute();
  return inserted.length > 0;
}

/** `markUsed` without waiting for any other write. Calls for one user must come one at a time. */
export async function spend({ database }: Runtime, userId: number, code: UsedCode): Promise<boolean> {
  // The backlog first, since a code leaves it only once it is stored.
  if (isInBacklog(database, code.codeHash)) return false;
  const stored = database.reader.selectFrom('usedCodes').select('userId').where('codeHash', '=', code.codeHash);
  if (await stored.executeTakeFirst()) return false;
  return (await storeSoon(database, code.codeHash, (tx) => markUsed(tx, userId, code))) ?? true;
}
