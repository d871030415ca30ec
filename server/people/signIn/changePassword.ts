import type { PasswordChange } from '../../../src/contract/access';
import { hashPassword } from '../../platform/base/passwords';
import { Refusal, refuseField } from '../../platform/base/refusal';
import { openScope, type Actor, type Caller, type Runtime } from '../../platform/write/scope';
import { write } from '../../platform/write/write';
import type { Account } from '../directory/actors';
import { getAccount } from '../directory/users';
import { setPassword } from './passwordLinks';
import { tryPassword } from './signIn';

/** Returns the updated account, so that the caller can issue a new token. The change ends all earlier tokens. */
export async function changePassword(
  runtime: Runtime,
  caller: Caller & { actor: Actor },
  { currentPassword, newPassword }: PasswordChange,
  address: string,
): Promise<Account> {
  const { id, passwordHash: currentHash } = await getAccount(await openScope(runtime, caller), caller.actor.id);
  // Not 401, which would sign the user out for a typing mistake.
  if (!(await tryPassword(runtime, { account: id, address, passwordHash: currentHash }, currentPassword))) {
    throw refuseField(422, 'currentPassword', 'That is not your current password.');
  }
  const passwordHash = await hashPassword(newPassword);
  return write(runtime, { ...caller, action: 'passwords.change' }, async (scope) => {
    if ((await getAccount(scope, id)).passwordHash !== currentHash) {
      throw new Refusal(409, 'Your password has just been changed. Please log in again.');
    }
    await setPassword(scope, id, passwordHash);
    return getAccount(scope, id);
  });
}
