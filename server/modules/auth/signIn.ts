import type { Credentials } from '../../../src/contract/auth';
import { signInKey } from '../../../src/domain/text';
import type { Db } from '../../db/tables';
import { Refusal } from '../../refusal';
import type { Runtime } from '../../scope';
import { digest } from '../../secrets';
import { findAccount, type Account } from '../users/actors';
import { isPassword } from './passwords';

const MOST_FAILURES = 10;
export const FAILURE_WINDOW_MINUTES = 15;

async function refuseIfTooMany(db: Db, attemptKey: string, now: Date): Promise<void> {
  const { failures } = await db
    .selectFrom('signInFailures')
    .select((row) => row.fn.countAll<number>().as('failures'))
    .where('attemptKey', '=', attemptKey)
    .where('failedAt', '>', new Date(now.getTime() - FAILURE_WINDOW_MINUTES * 60_000).toISOString())
    .executeTakeFirstOrThrow();
  if (failures >= MOST_FAILURES) {
    throw new Refusal(429, `Too many failed sign-ins. Please try again in ${FAILURE_WINDOW_MINUTES} minutes.`);
  }
}

/** Whether the password is right. A wrong one is counted under `attemptKey`, and too many refuse any further try. */
export async function tryPassword(
  { database, clock }: Runtime,
  attemptKey: string,
  password: string,
  passwordHash: string | null | undefined,
): Promise<boolean> {
  await refuseIfTooMany(database.reader, attemptKey, clock.now());
  const isRight = await isPassword(password, passwordHash);
  // Asked again, because guesses sent together all pass the first check.
  await database.writer.transaction().execute(async (tx) => {
    await database.lockServer(tx);
    await refuseIfTooMany(tx, attemptKey, clock.now());
    if (isRight) return;
    await tx.insertInto('signInFailures').values({ attemptKey, failedAt: clock.now().toISOString() }).execute();
  });
  return isRight;
}

export async function signIn(runtime: Runtime, given: Credentials, address: string): Promise<Account> {
  const account = await findAccount(runtime.database.reader, given.uniqueParameter);
  // An unknown name is counted too, and hashed, since people type their password into that field.
  const attemptKey = `${account?.id ?? digest(signInKey(given.uniqueParameter))} ${address}`;
  const isRight = await tryPassword(runtime, attemptKey, given.password, account?.passwordHash);
  if (!account || !isRight) throw new Refusal(401, 'Invalid username or password.');
  if (!account.active) throw new Refusal(403, 'This account is deactivated. Please contact an administrator.');
  return account;
}

export async function forgetFailures(db: Db, userId: number): Promise<void> {
  await db.deleteFrom('signInFailures').where('attemptKey', 'like', `${userId} %`).execute();
}
