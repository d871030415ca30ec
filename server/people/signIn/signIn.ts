import type { Credentials } from '../../../src/contract/auth';
import { signInKey } from '../../../src/domain/text';
import { isPassword } from '../../platform/base/passwords';
import { Refusal } from '../../platform/base/refusal';
import { digest } from '../../platform/base/secrets';
import { Turns } from '../../platform/base/turns';
import type { Db } from '../../platform/db/tables';
import type { Runtime } from '../../platform/write/scope';
import { findAccount, type Account } from '../directory/actors';
import { countFailure, refuseIfTooMany, type Attempt } from './failures';

/** One attempt at a time from each address, so that a flood from one address cannot fill the queue for hashing. */
const attempts = new Turns({
  atOnce: 1,
  mostWaiting: 100,
  whenFull: 'Too many sign-ins from your network are waiting. Please try again in a minute.',
});

/** Whether the password is right. Wrong ones are counted, and after too many every attempt is refused. */
export const tryPassword = (runtime: Runtime, attempt: Attempt, password: string): Promise<boolean> =>
  attempts.run(attempt.address, async () => {
    await refuseIfTooMany(runtime, attempt);
    const isRight = await isPassword(password, attempt.passwordHash);
    // The limit is checked again, because another process may have counted a failure meanwhile.
    await (isRight ? refuseIfTooMany(runtime, attempt) : countFailure(runtime, attempt));
    return isRight;
  });

export async function signIn(runtime: Runtime, credentials: Credentials, address: string): Promise<Account> {
  const account = await findAccount(runtime.database.reader, credentials.uniqueParameter);
  // Failures for an unknown name count too. The name is hashed, because people type their password into that field.
  const attempt = {
    account: account?.id ?? digest(signInKey(credentials.uniqueParameter)),
    address,
    passwordHash: account?.passwordHash,
  };
  const isRight = await tryPassword(runtime, attempt, credentials.password);
  if (!account || !isRight) throw new Refusal(401, 'Invalid username or password.');
  if (!account.active) throw new Refusal(403, 'This account is deactivated. Please contact an administrator.');
  return account;
}

export async function forgetFailures(db: Db, userId: number): Promise<void> {
  await db.deleteFrom('signInFailures').where('attemptKey', 'like', `${userId} %`).execute();
}
