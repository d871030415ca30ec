import { sql, type RawBuilder } from 'kysely';
import type { Month } from '../../../src/domain/days';

/** The domain's `firstMonthOf`, for the member whose id is in this column. */
export const firstMonthOfMember = (column: string): RawBuilder<Month> => sql`(select substr(min(since), 1, 7) from (
  select join_date as since from members as joined where joined.id = ${sql.ref(column)}
  union all select start_date from mandates where mandates.member_id = ${sql.ref(column)} and mandates.status = 'APPROVED'
) as starts)`;
