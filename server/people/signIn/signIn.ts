import type { z } from 'zod';
import type { credentials } from '../../../src/contract/auth';
import { signInKey } from '../../../src/domain/text';
import { isPassword } from '../../platform/base/passwords';
import { Refusal, refuseField } from '../../platform/base/refusal';
import { digest } from '../../platform/base/secrets';
import { Turns } from '../../platform/base/turns';
import type { Runtime } from '../../platform/write/scope';
import { findAccount, type Account } from '../directory/actors';
import { isAppCode, matchAppCode, recoveryHashOf, spend } from './codes';
import { attemptAtAppCode, countFailure, refuseIfTooMany, type Attempt } from './failures';
import { findFactor, type Factor } from './secondFactor';

const whenFull = 'Too many sign-ins from your network are waiting. Please try again in a minute.';
/** One attempt at a time from each address, so that a flood from one address cannot fill the queue for hashing. */
const attempts = new Turns({ atOnce: 1, mostWaiting: 100, whenFull });
/** One code at a time for each user, whatever the address. */
const codes = new Turns({ atOnce: 1, mostWaiting: 100, whenFull });

/** Whether the guess is right. Wrong ones are counted, and after too many every attempt is refused. */
async function judge(runtime: Runtime, attempt: Attempt, check: () => Promise<boolean>): Promise<boolean> {
  await refuseIfTooMany(runtime, attempt);
  const isRight = await check();
  // The limit is checked again, because another process may have counted a failure meanwhile.
  await (isRight ? refuseIfTooMany(runtime, attempt) : countFailure(runtime, attempt));
  return isRight;
}

export const tryPassword = (runtime: Runtime, attempt: Attempt, password: string): Promise<boolean> =>
  attempts.run(attempt.address, () => judge(runtime, attempt, () => isPassword(password, attempt.passwordHash)));

/** A wrong recovery code counts as a wrong password does, so a stranger's guesses elsewhere cannot shut the owner out. */
function tryCode(runtime: Runtime, withPassword: Attempt, factor: Factor, typed: string): Promise<boolean> {
  const { userId, secret, recoveryHashes } = factor;
  const attempt = isAppCode(typed) ? attemptAtAppCode(userId, secret) : withPassword;
  return codes.run(userId, () =>
    judge(runtime, attempt, async () => {
      const codeHash = recoveryHashOf(typed);
      const code = recoveryHashes.includes(codeHash)
        ? { codeHash, expiresAt: null }
        : matchAppCode(secret, typed, runtime.clock.now());
      return code !== undefined && (await spend(runtime, userId, code));
    }),
  );
}

export async function signIn(
  runtime: Runtime,
  { uniqueParameter, password, secondFactorCode }: z.output<typeof credentials>,
  address: string,
): Promise<Account> {
  const { reader } = runtime.database;
  const account = await findAccount(reader, uniqueParameter);
  // Failures for an unknown name count too. The name is hashed, because people type their password into that field.
  const attempt = {
    account: account?.id ?? digest(signInKey(uniqueParameter)),
    address,
    passwordHash: account?.passwordHash,
  };
  const isRight = await tryPassword(runtime, attempt, password);
  if (!account || !isRight) throw new Refusal(401, 'Invalid username or password.');
  if (!account.active) throw new Refusal(403, 'This account is deactivated. Please contact an administrator.');

  const factor = await findFactor(reader, account.id);
  if (!factor) return account;
  if (!secondFactorCode) throw refuseField(401, 'secondFactorCode', 'Enter the code from your authenticator app.');
  if (await tryCode(runtime, attempt, factor, secondFactorCode)) return account;
  throw refuseField(401, 'secondFactorCode', 'That code is wrong, or has already been used.');
}
