import { Refusal, refuseField } from '../../platform/base/refusal';
import { openScope, type Actor, type Caller, type Runtime } from '../../platform/write/scope';
import { write, type WriteScope } from '../../platform/write/write';
import type { Account } from '../directory/actors';
import { getAccount } from '../directory/users';
import { tryPassword } from './signIn';

export type OwnWrite = <Result>(
  action: string,
  work: (scope: WriteScope, account: Account) => Promise<Result>,
) => Promise<Result>;

/** Checks the caller's password, outside the lock. Resolves to the way to write to their own account. */
export async function withPassword(
  runtime: Runtime,
  caller: Caller & { actor: Actor },
  currentPassword: string,
  address: string,
): Promise<OwnWrite> {
  const { id, passwordHash } = await getAccount(await openScope(runtime, caller), caller.actor.id);
  // Not 401, which would sign the user out for a typing mistake.
  if (!(await tryPassword(runtime, { account: id, address, passwordHash }, currentPassword))) {
    throw refuseField(422, 'currentPassword', 'That is not your current password.');
  }
  return (action, work) =>
    write(runtime, { ...caller, action }, async (scope) => {
      const account = await getAccount(scope, id);
      if (account.passwordHash === passwordHash) return work(scope, account);
      throw new Refusal(409, 'Your password has just been changed. Please log in again.');
    });
}
