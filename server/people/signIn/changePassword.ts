import { hashPassword } from '../../platform/base/passwords';
import type { Account } from '../directory/actors';
import { getAccount } from '../directory/users';
import { setPassword } from './passwordLinks';
import type { OwnWrite } from './withPassword';

/** Returns the updated account, so that the caller can issue a new token. The change ends all earlier tokens. */
export async function changePassword(writeOwn: OwnWrite, newPassword: string): Promise<Account> {
  const passwordHash = await hashPassword(newPassword);
  return writeOwn('passwords.change', async (scope, { id }) => {
    await setPassword(scope, id, passwordHash);
    return getAccount(scope, id);
  });
}
