import type { Selectable } from 'kysely';
import type { Tables } from '../../db/tables';

/** Everything that a member asks for under a reference, and an officer decides. */
export const KINDS = {
  contribution: { table: 'contributions', prefix: 'CTB', noun: 'Contribution' },
  loan: { table: 'loans', prefix: 'LN', noun: 'Loan' },
  repayment: { table: 'repayments', prefix: 'RPY', noun: 'Repayment' },
  withdrawal: { table: 'withdrawals', prefix: 'WDR', noun: 'Withdrawal' },
  walletTransaction: { table: 'walletTransactions', prefix: 'WTX', noun: 'Wallet transaction' },
} as const;

export type Kind = keyof typeof KINDS;
export type TableOf<K extends Kind> = (typeof KINDS)[K]['table'];
export type RowOf<K extends Kind> = { [Each in Kind]: Selectable<Tables[TableOf<Each>]> }[K];

export const kindOf = (reference: string): Kind | undefined =>
  (Object.keys(KINDS) as Kind[]).find((kind) => reference.startsWith(KINDS[kind].prefix));
