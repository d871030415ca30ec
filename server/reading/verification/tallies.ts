// Checks the tallies of the long lists against their rows.
import { sql, type RawBuilder } from 'kysely';
import { KINDS } from '../../requests/kinds';
import type { Check } from './check';

export function tallyChecks(id: number): Check[] {
  const partsOf = (list: string, part: string, amount = '0'): RawBuilder<unknown> =>
    sql`select ${sql.lit(list)} as list, ${sql.raw(part)} as part, count(*) as count, ${sql.raw(amount)} as amount
      from ${sql.table(list)} where cooperative_id = ${id} group by 2`;
  const requests = Object.values(KINDS)
    .filter(({ isTallied }) => isTallied)
    .map(({ table }) => partsOf(table, 'status', 'sum(amount)'));
  const kept = [sql`select * from tallies where cooperative_id = ${id}`];
  const figures = (column: string, parts: RawBuilder<unknown>[]): RawBuilder<unknown> =>
    sql`select trim(list || ' ' || part) as name, ${sql.ref(column)} as amount
      from (${sql.join(parts, sql` union all `)}) as parts`;
  return [
    {
      subject: 'The running count of',
      stored: figures('count', kept),
      source: 'by the rows',
      recomputed: figures('count', [...requests, partsOf('entries', 'account_kinds'), partsOf('auditRecords', `''`)]),
      counts: true,
    },
    {
      subject: 'The running sum of',
      stored: figures('amount', kept),
      source: 'by the rows',
      recomputed: figures('amount', requests),
    },
  ];
}
