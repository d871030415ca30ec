// Money that leaves a wallet.
import { formatMoney, kobo, type Kobo } from '../../../src/domain/money';
import { walletAccount } from '../../ledger/accounts';
import { reserve } from '../../ledger/reserve';
import { Refusal } from '../../platform/base/refusal';
import { inChunks } from '../../platform/base/sets';
import type { WriteScope } from '../../platform/write/write';
import { asRequested } from '../../requests/columns';
import type { RequestSummary } from '../../requests/kinds';
import type { WalletRow } from './queries';

export function requireActive({ active, name }: WalletRow): void {
  if (!active) throw new Refusal(422, `The wallet ${name} is inactive.`);
}

/** Refuses more than is available. Lowers `wallet.available` in memory, so the list's next payment sees the rest. */
export function drawOn(wallet: WalletRow, amount: Kobo): void {
  if (amount > wallet.available) {
    throw new Refusal(
      422,
      `The wallet ${wallet.name} has ${formatMoney(wallet.available)} available, and this needs ${formatMoney(amount)}.`,
    );
  }
  wallet.available = kobo(wallet.available - amount);
}

/** For each new record that a wallet pays, reserves the amount and adds a line to the wallet's history. */
export async function recordWalletPayments(
  scope: WriteScope,
  paysFor: 'CONTRIBUTION' | 'REPAYMENT',
  records: readonly (RequestSummary & { walletId?: number | null })[],
): Promise<void> {
  const line = { paysFor, entryType: 'DEBIT' as const, transactionDate: scope.today };
  const debits = records.flatMap(({ reference, memberId, amount, walletId }) =>
    walletId ? [{ ...asRequested(scope, memberId), ...line, reference, walletId, amount }] : [],
  );
  await reserve(
    scope,
    debits.map(({ reference, walletId, amount }) => ({ reference, account: walletAccount(walletId), amount })),
  );
  await inChunks(debits, (chunk) => scope.db.insertInto('walletTransactions').values(chunk).execute());
}
