// What several descriptors have in common.
import { sql, type RawBuilder } from 'kysely';
import type { Scope } from '../../platform/write/scope';
import type { ReceiptDetails } from './kind';

export const nothingMore = (): Promise<void> => Promise.resolve();

export const WHOLE_AMOUNT = { amount: sql`amount`, where: sql`true` };

/** A payout may be approved in part. Until it is approved at all, its approved amount is 0. */
export const APPROVED_OR_ASKED = sql`coalesce(nullif(approved_amount, 0), amount)`;

export const outsideBatches = (memberId: number): RawBuilder<unknown> =>
  sql`member_id = ${memberId} and batch_id is null`;

export const referenceIn = async ({ db }: Scope, table: 'loans' | 'wallets', id: number): Promise<string> =>
  (await db.selectFrom(table).select('reference').where('id', '=', id).executeTakeFirstOrThrow()).reference;

export const paidFromWallet = async (scope: Scope, walletId: number | null): Promise<ReceiptDetails['more']> =>
  walletId ? [['Paid from wallet', await referenceIn(scope, 'wallets', walletId)]] : [];
