import { formatDay } from '../../../src/domain/days';
import type { Kobo } from '../../../src/domain/money';
import type { ReportType } from '../../../src/domain/reports';
import { capitalise, fullName, type Named } from '../../../src/domain/text';
import { tenorOf, withTopUps } from '../../kinds/loan/plan';
import { requireRange, type Range } from '../../ledger/range';
import { Refusal } from '../../platform/base/refusal';
import { page, totalled, type Column, type Page } from '../../platform/sheets/write';
import type { Scope } from '../../platform/write/scope';
import { membershipColumn } from '../people/membershipColumn';
import { nextDay, recordsIn, type RecordOf } from './records';

type Listed = Named & { reference: string; code: string; status: string; amount: Kobo };

const WHOSE: Column<Listed>[] = [
  { header: 'Reference', kind: 'text', value: (row) => row.reference },
  { header: 'Membership Code', kind: 'text', value: (row) => row.code },
  { header: 'Name', kind: 'text', width: 30, value: fullName },
];
const STATUS: Column<Listed> = { header: 'Status', kind: 'text', width: 12, value: (row) => row.status };
const asked = (header: string): Column<Listed> => ({ header, kind: 'money', value: (row) => row.amount });

/** A totalled column, which is blank for a pending or declined record. */
const approved = <Row extends Listed>(header: string, amountOf: (row: Row) => Kobo | null): Column<Row> =>
  totalled(header, (row) => (row.status === 'APPROVED' || row.status === 'CLOSED' ? amountOf(row) : null));

const COLUMNS: { [Type in ReportType]: Column<RecordOf<Type>>[] } = {
  contributions: [
    ...WHOSE,
    { header: 'Date', kind: 'day', value: (row) => row.contributionDate },
    { header: 'Kind', kind: 'text', value: (row) => (row.extra ? 'Extra savings' : 'Contribution') },
    STATUS,
    asked('Amount Submitted'),
    approved('Amount Approved', (row) => row.amount),
    approved('Saved', (row) => row.saved),
    approved('Invested', (row) => row.invested),
  ],
  loans: [
    ...WHOSE,
    { header: 'Date Requested', kind: 'day', value: (row) => row.requestDate },
    { header: 'Date Approved', kind: 'day', value: (row) => row.approvedDate },
    { header: 'Tenor (Months)', kind: 'count', value: (row) => tenorOf(row) },
    { header: 'Status', kind: 'text', width: 12, value: (row) => (row.writtenOff ? 'WRITTEN OFF' : row.status) },
    { header: 'Amount Requested', kind: 'money', value: (row) => withTopUps(row, row.amount) },
    approved('Amount Approved', (row) => withTopUps(row, row.approvedAmount)),
    approved('Outstanding Today', (row) => row.owed),
  ],
  withdrawals: [
    ...WHOSE,
    { header: 'Date Requested', kind: 'day', value: (row) => row.requestDate },
    { header: 'From', kind: 'text', value: (row) => capitalise(row.source.toLowerCase()) },
    STATUS,
    asked('Amount Requested'),
    approved('Amount Approved', (row) => row.approvedAmount),
  ],
  repayments: [
    ...WHOSE,
    { header: 'Date', kind: 'day', value: (row) => row.transactionDate },
    { header: 'Loan Reference', kind: 'text', value: (row) => row.loanReference },
    STATUS,
    asked('Amount Submitted'),
    approved('Amount Approved', (row) => row.amount),
  ],
};

export async function reportSheet<Type extends ReportType>(scope: Scope, type: Type, range: Range): Promise<Page> {
  requireRange(range);
  if (!(await nextDay(scope, type, range))) {
    throw new Refusal(404, `There are no ${type} from ${formatDay(range.startDate)} to ${formatDay(range.endDate)}.`);
  }
  const columns = [...COLUMNS[type], membershipColumn<RecordOf<Type>>((row) => row.closed === 1)];
  return page<RecordOf<Type>>({ name: capitalise(type), columns, rows: recordsIn(scope, type, range) });
}
