import type { Selectable } from 'kysely';
import type { Tables } from '../platform/db/tables';

/** Everything that is asked for or uploaded under a reference, and that an officer decides. */
export const KINDS = {
  contribution: { table: 'contributions', prefix: 'CTB', noun: 'Contribution' },
  loan: { table: 'loans', prefix: 'LN', noun: 'Loan' },
  repayment: { table: 'repayments', prefix: 'RPY', noun: 'Repayment' },
  withdrawal: { table: 'withdrawals', prefix: 'WDR', noun: 'Withdrawal' },
  walletTransaction: { table: 'walletTransactions', prefix: 'WTX', noun: 'Wallet transaction' },
  openingBalance: { table: 'openingBalances', prefix: 'OPB', noun: 'Opening balance' },
} as const;

export type Kind = keyof typeof KINDS;
export type TableOf<K extends Kind> = (typeof KINDS)[K]['table'];
export type RowOf<K extends Kind> = { [Each in Kind]: Selectable<Tables[TableOf<Each>]> }[K];

/** What the cooperative's earlier books held. It moves no cash, and is not the member's to take back. */
export const isBroughtForward = (row: RowOf<Kind>): boolean =>
  'asOfDate' in row || ('importedBalance' in row && row.importedBalance !== null);

export const kindOf = (reference: string): Kind | undefined =>
  (Object.keys(KINDS) as Kind[]).find((kind) => reference.startsWith(KINDS[kind].prefix));
