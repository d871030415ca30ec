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

export async function signIn({ database, clock }: Runtime, given: Credentials, address: string): Promise<Account> {
  const account = await findAccount(database.reader, given.uniqueParameter);
  // An unknown name is counted too, and hashed, since people type their password into that field.
  const attemptKey = `${account?.id ?? digest(signInKey(given.uniqueParameter))} ${address}`;
  await refuseIfTooMany(database.reader, attemptKey, clock.now());

  const isRight = await isPassword(given.password, account?.passwordHash);
  // Asked again, because guesses sent together all pass the first check.
  await database.writer.transaction().execute(async (tx) => {
    await database.lockServer(tx);
    await refuseIfTooMany(tx, attemptKey, clock.now());
    if (isRight) return;
    await tx.insertInto('signInFailures').values({ attemptKey, failedAt: clock.now().toISOString() }).execute();
  });
  if (!account || !isRight) throw new Refusal(401, 'Invalid username or password.');
  if (!account.active) throw new Refusal(403, 'This account is deactivated. Please contact an administrator.');
  return account;
}

export async function forgetFailures(db: Db, userId: number): Promise<void> {
  await db.deleteFrom('signInFailures').where('attemptKey', 'like', `${userId} %`).execute();
}
