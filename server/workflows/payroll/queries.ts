// Where a month stands with payroll, and who has not paid it.
import type { z } from 'zod';
import type { payrollMonth } from '../../../src/contract/payroll';
import { formatMonth, parseDay, type Day, type Month } from '../../../src/domain/days';
import { kobo, sum, ZERO, type Kobo } from '../../../src/domain/money';
import { unpaidIn } from '../../kinds/contribution/reminders';
import { IS_RETURNED } from '../../kinds/funds/withPayroll';
import { rowsOfMembers, type MemberRow } from '../../people/directory/members';
import { groupBy } from '../../platform/base/sets';
import { page, totalled, type Column, type Page } from '../../platform/sheets/write';
import type { Scope } from '../../platform/write/scope';
import { nameOf } from '../../requests/present';
import { CODE_AND_NAME, deductionsFor, STAFF_NUMBER, totalOf } from './deductions';

export type PayrollReply = z.output<typeof payrollMonth>;

const MOST_LISTED = 100;

export async function sheetOf({ db, cooperative }: Scope, month: Month) {
  const sheet = await db
    .selectFrom('payrollSheets')
    .select(['id', 'sentOn', 'lastBatchId', IS_RETURNED.as('isReturned')])
    .where((row) => row.and({ cooperativeId: cooperative.id, month }))
    .executeTakeFirst();
  const status: PayrollReply['status'] = sheet ? (sheet.isReturned ? 'RETURNED' : 'SENT') : 'UNSENT';
  return { sheet, status };
}

interface Compared {
  member: MemberRow;
  asked: Kobo;
  returned: Kobo;
}

/** Each member on the month's sheet, with what approved uploads have brought for them since it was sent. */
async function compared(
  scope: Scope,
  month: Month,
  sheet: { id: number; lastBatchId: number } | undefined,
): Promise<Compared[]> {
  const asked: Omit<Compared, 'returned'>[] = [];
  for await (const { member, lines } of deductionsFor(scope, month, sheet?.id))
    asked.push({ member, asked: totalOf(lines) });
  const ids = sheet ? asked.map(({ member }) => member.id) : [];
  const approved = (table: 'contributions' | 'repayments') =>
    scope.db
      .selectFrom(table)
      .select(['memberId', 'amount'])
      .where('status', '=', 'APPROVED')
      .where('batchId', '>', sheet?.lastBatchId ?? 0);
  const brought = [
    ...(await rowsOfMembers(
      approved('contributions').where('month', '=', month).where('sheetPart', 'is not', null),
      ids,
    )),
    ...(await rowsOfMembers(approved('repayments').where('sheetMonth', '=', month), ids)),
  ];
  const byMember = groupBy(brought, ({ memberId }) => memberId);
  return asked.map((each) => ({ ...each, returned: totalOf(byMember.get(each.member.id) ?? []) }));
}

const isShort = ({ asked, returned }: Compared): boolean => returned < asked;
const gapOf = ({ asked, returned }: Compared): Kobo => kobo(asked - returned);
const counted = (amounts: Kobo[]) => ({ count: amounts.filter((amount) => amount > ZERO).length, total: sum(amounts) });

/** The counter that holds the day on which a month's unpaid members were last reminded, as yyyymmdd. */
export const remindedCounter = (month: Month): string => `reminded ${month}`;

export async function remindedOn({ db, cooperative }: Scope, month: Month): Promise<Day | null> {
  const counter = await db
    .selectFrom('counters')
    .select('value')
    .where((row) => row.and({ cooperativeId: cooperative.id, name: remindedCounter(month) }))
    .executeTakeFirst();
  return parseDay(String(counter?.value).replace(/(\d{4})(\d\d)/, '$1-$2-')) ?? null;
}

export async function getPayrollMonth(scope: Scope, month: Month): Promise<PayrollReply> {
  const { sheet, status } = await sheetOf(scope, month);
  const members = await compared(scope, month, sheet);
  const short = status === 'RETURNED' ? members.filter(isShort) : [];
  return {
    month,
    status,
    sentOn: sheet?.sentOn ?? null,
    asked: counted(members.map(({ asked }) => asked)),
    returned: counted(members.map(({ returned }) => returned)),
    short: counted(short.map(gapOf)),
    shortfalls: short
      .slice(0, MOST_LISTED)
      .map(({ member, ...amounts }) => ({ member: nameOf({ ...member, memberId: member.id }), ...amounts })),
    unpaid: counted((await unpaidIn(scope, month)).map(({ amount }) => amount)),
    remindedOn: await remindedOn(scope, month),
  };
}

const TO_REACH: Column<{ member: MemberRow }>[] = [
  ...CODE_AND_NAME,
  STAFF_NUMBER,
  { header: 'Department', kind: 'text', value: ({ member }) => member.department, width: 24 },
  { header: 'Phone Number', kind: 'text', value: ({ member }) => member.phoneNumber },
];

export async function shortfallSheet(scope: Scope, month: Month): Promise<Page> {
  const { sheet, status } = await sheetOf(scope, month);
  return page<Compared>({
    name: `Short for ${formatMonth(month)}`,
    rows: status === 'RETURNED' ? (await compared(scope, month, sheet)).filter(isShort) : [],
    columns: [
      ...TO_REACH,
      totalled('Asked', ({ asked }) => asked),
      totalled('Returned', ({ returned }) => returned),
      totalled('Short', gapOf),
    ],
  });
}

export const unpaidSheet = async (scope: Scope, month: Month): Promise<Page> =>
  page<{ member: MemberRow; amount: Kobo }>({
    name: `Unpaid for ${formatMonth(month)}`,
    rows: await unpaidIn(scope, month),
    columns: [...TO_REACH, totalled('Owed', ({ amount }) => amount)],
  });
