import { setImmediate as yieldToOthers } from 'node:timers/promises';
import { sql, type Selectable } from 'kysely';
import type { Day } from '../../../src/domain/days';
import type { Kobo } from '../../../src/domain/money';
import type { ReportType } from '../../../src/domain/reports';
import type { Named } from '../../../src/domain/text';
import type { Range } from '../../ledger/range';
import type { Tables } from '../../platform/db/tables';
import type { Scope } from '../../platform/write/scope';

interface Extras {
  contributions: unknown;
  withdrawals: unknown;
  loans: { owed: Kobo | null };
  repayments: { loanReference: string };
}

export type RecordOf<Type extends ReportType> = Selectable<Tables[Type]> &
  Extras[Type] &
  Named & { code: string; closed: number };

const SOURCES = {
  contributions: { date: 'contributionDate', extra: sql`` },
  withdrawals: { date: 'requestDate', extra: sql`` },
  loans: {
    date: 'requestDate',
    extra: sql`, (select balance from accounts
      where cooperative_id = record.cooperative_id and owner_id = record.id and kind = 'loan') as owed`,
  },
  repayments: {
    date: 'transactionDate',
    extra: sql`, (select reference from loans where id = record.loan_id) as loan_reference`,
  },
};

const PAGE = 1000;

/** The first day in the range, later than `after`, that has a record. */
export async function nextDay(scope: Scope, type: ReportType, range: Range, after?: Day): Promise<Day | undefined> {
  const date = sql.ref(SOURCES[type].date);
  const { rows } = await sql<{ found: Day }>`select ${date} as found from ${sql.table(type)}
    where cooperative_id = ${scope.cooperative.id} and ${date} <= ${range.endDate}
      and ${after ? sql`${date} > ${after}` : sql`${date} >= ${range.startDate}`}
    order by ${date} limit 1`.execute(scope.db);
  return rows[0]?.found;
}

/** Oldest first. It pages by day and id, not by offset, so the last page is as quick as the first. */
export async function* recordsIn<Type extends ReportType>(
  scope: Scope,
  type: Type,
  range: Range,
): AsyncGenerator<RecordOf<Type>> {
  const { date, extra } = SOURCES[type];
  for (let day = await nextDay(scope, type, range); day; day = await nextDay(scope, type, range, day)) {
    let after: number | undefined = 0;
    while (after !== undefined) {
      const { rows }: { rows: (RecordOf<Type> & { id: number })[] } = await sql<RecordOf<Type> & { id: number }>`
        select record.*, code, first_name, last_name, closed ${extra}
        from ${sql.table(type)} as record join members on members.id = record.member_id
        where record.cooperative_id = ${scope.cooperative.id} and ${sql.ref(`record.${date}`)} = ${day}
          and record.id > ${after}
        order by record.id limit ${PAGE}`.execute(scope.db);
      yield* rows;
      after = rows[PAGE - 1]?.id;
      await yieldToOthers();
    }
  }
}
