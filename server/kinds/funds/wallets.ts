import { walletAccount, type Account } from '../../ledger/accounts';
import type { Scope } from '../../platform/write/scope';

/** Oldest first. */
export async function walletAccountsOf({ db }: Scope, memberId: number): Promise<Account[]> {
  const wallets = await db.selectFrom('wallets').select('id').where('memberId', '=', memberId).orderBy('id').execute();
  return wallets.map(({ id }) => walletAccount(id));
}
