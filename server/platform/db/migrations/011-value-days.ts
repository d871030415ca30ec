import { sql } from 'kysely';
import { OWNED, refers, type Columns, type Schema } from './schema';

const LATE: Columns = { lateAllowed: 'integer?' };

/** The month of the contributions that match, where they are all for one month. */
const onlyMonthWhere = (condition: string): string => `(select case when min(month) = max(month) then min(month) end
  from contributions where contributions.batch_id = repayments.batch_id and ${condition})`;

/** So that a sheet which was uploaded before this migration is still known when it comes again. */
async function markUploadedParts({ db }: Schema): Promise<void> {
  const isDeduction = sql`batch_id in (select id from batches where type = 'contributions')
    and proof_file_id is null and wallet_id is null`;
  await sql`update contributions set sheet_part = case extra when 1 then 'extra' else 'contribution' end
    where ${isDeduction}`.execute(db);

  // A repayment has its row's date, unless that was still to come or lay before the loan.
  await sql`update repayments set sheet_month = coalesce(
      case when transaction_date >= (select substr(created_at, 1, 10) from batches where batches.id = batch_id)
          or transaction_date = (select approved_date from loans where loans.id = loan_id)
        then coalesce(
          ${sql.raw(onlyMonthWhere('contributions.member_id = repayments.member_id'))},
          ${sql.raw(onlyMonthWhere('true'))})
      end,
      substr(transaction_date, 1, 7))
    where ${isDeduction}`.execute(db);
}

export async function addValueDays(schema: Schema): Promise<void> {
  await schema.addColumns('entries', { valueDay: 'text?' });
  await schema.index('entries', ['cooperativeId', 'valueDay'], { where: 'value_day < booked_on' });
  await schema.addColumns('contributions', { ...LATE, sheetPart: 'text?' });
  await schema.addColumns('repayments', { ...LATE, sheetMonth: 'text?' });
  await schema.addColumns('openingBalances', LATE);
  await schema.addColumns('loans', { ...LATE, importedAsOf: 'text?', importedFirstDue: 'text?' });
  await schema.addColumns('corrections', LATE);
  await schema.addColumns('distributions', { adjustment: 'bigint?' });

  await schema.table('excusedMonths', {
    ...OWNED,
    memberId: ['integer', refers('members')],
    month: 'text',
    reason: 'text',
  });
  await schema.index('excusedMonths', ['memberId', 'month'], { unique: true });

  await markUploadedParts(schema);
}
