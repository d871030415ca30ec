import { sql } from 'kysely';
import type { Schema } from './schema';

const WITH_ENTRIES = [
  'contributions',
  'loans',
  'repayments',
  'withdrawals',
  'walletTransactions',
  'openingBalances',
  'corrections',
];

/** Tells a reversed or taken back request from a declined one. What an earlier reversal had approved stays unknown. */
export async function addEndings(schema: Schema): Promise<void> {
  for (const table of [...WITH_ENTRIES, 'mandates']) {
    await schema.addColumns(table, { endedAs: 'text?' });
    await sql`update ${sql.table(table)} set ended_as = 'TAKEN_BACK'
      where status = 'DECLINED' and comment = 'Taken back by the member.'`.execute(schema.db);
  }
  // Only an approved request has an entry, but for an opening balance of nothing.
  for (const table of WITH_ENTRIES) {
    await sql`update ${sql.table(table)} as record set ended_as = 'REVERSED'
      where status = 'DECLINED' and (amount = 0 and comment like 'Reversed: %' or exists (select 1 from entries
        where entries.cooperative_id = record.cooperative_id and entries.reference = record.reference))`.execute(
      schema.db,
    );
  }
  for (const table of ['loans', 'withdrawals']) await schema.addColumns(table, { reversedAmount: 'bigint?' });
}
