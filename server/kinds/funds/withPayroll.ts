// From when a month's sheet is sent until its return is approved, what it asks for is payroll's to pay. Whether it has
// been returned is read from its batches, so reversing the return puts the month back with payroll.
import { sql, type RawBuilder, type SqlBool } from 'kysely';
import type { Month } from '../../../src/domain/days';
import { sum, ZERO, type Kobo } from '../../../src/domain/money';
import { rowsOfMembers } from '../../people/directory/members';
import { distinct, groupBy } from '../../platform/base/sets';
import type { Scope } from '../../platform/write/scope';
import type { WriteScope } from '../../platform/write/write';

const returnHas = (status: string): RawBuilder<SqlBool> =>
  sql`(exists (select 1 from contributions where batch_id = payroll_returns.batch_id and status = ${status})
    or exists (select 1 from repayments where batch_id = payroll_returns.batch_id and status = ${status}))`;

/** For a query on `payrollSheets`. */
export const IS_RETURNED = sql<SqlBool>`exists (select 1 from payroll_returns where sheet_id = payroll_sheets.id
  and ${returnHas('APPROVED')} and not ${returnHas('PENDING')})`;

export const sheetsOut = ({ db, cooperative }: Scope) =>
  db
    .selectFrom('payrollSheets')
    .select('id')
    .where('cooperativeId', '=', cooperative.id)
    .where((row) => row.not(IS_RETURNED));

/** For a query on a sheet's lines: no upload has brought this installment with one of these statuses. */
export const isNotBrought = (...statuses: string[]): RawBuilder<SqlBool> =>
  sql`not exists (select 1 from repayments where repayments.loan_id = payroll_lines.loan_id
    and sheet_month = payroll_sheets.month and batch_id > last_batch_id and status in (${sql.join(statuses)}))`;

export interface WithPayroll {
  /** Whether the member's mandate for this month is on a sheet that is out. */
  hasMonth: (memberId: number, month: Month) => boolean;
  /** The sheet on which the member stands for this month, for a mandate or a loan. */
  sheetOf: (memberId: number, month: Month) => number | undefined;
  /** What payroll has been asked to deduct for the loan, in months before `end`, and has not yet been uploaded. */
  ofLoan: (loanId: number, end?: Month) => Kobo;
}

export async function withPayroll(scope: Scope, memberIds: readonly number[]): Promise<WithPayroll> {
  const ids = (await sheetsOut(scope).execute()).map(({ id }) => id);
  const asked = scope.db
    .selectFrom('payrollLines')
    .innerJoin('payrollSheets', 'payrollSheets.id', 'sheetId')
    .select(['sheetId', 'memberId', 'month', 'loanId', 'amount', isNotBrought('PENDING', 'APPROVED').as('isAwaited')])
    .where('sheetId', 'in', ids);
  const lines = ids.length > 0 ? await rowsOfMembers(asked, memberIds) : [];
  const byMonth = groupBy(lines, ({ memberId, month }) => `${memberId} ${month}`);
  const byLoan = groupBy(lines, ({ loanId }) => loanId);
  return {
    hasMonth: (id, month) => byMonth.get(`${id} ${month}`)?.some(({ loanId }) => loanId === null) ?? false,
    sheetOf: (id, month) => byMonth.get(`${id} ${month}`)?.[0]?.sheetId,
    ofLoan(loanId, end) {
      const awaited = byLoan.get(loanId)?.filter(({ month, isAwaited }) => isAwaited && (!end || month < end));
      return awaited ? sum(awaited.map(({ amount }) => amount)) : ZERO;
    },
  };
}

/** Records the batch as the return of each sheet that is out and has one of these members for that month. */
export async function noteReturn(
  scope: WriteScope,
  batchId: number,
  paid: readonly { memberId: number; month: Month }[],
): Promise<void> {
  const { sheetOf } = await withPayroll(
    scope,
    paid.map(({ memberId }) => memberId),
  );
  const returns = distinct(paid.flatMap(({ memberId, month }) => sheetOf(memberId, month) ?? [])).map((sheetId) => ({
    sheetId,
    batchId,
  }));
  if (returns.length > 0) await scope.db.insertInto('payrollReturns').values(returns).execute();
}
