import type { z } from 'zod';
import type { loanRow } from '../../../src/contract/imports';
import type { Remark } from '../../../src/contract/sheets';
import { formatDay, formatMonth, monthOf, type Day } from '../../../src/domain/days';
import { formatMoney, type Kobo } from '../../../src/domain/money';
import { mustExist } from '../../../src/domain/mustExist';
import { lastMonthOf } from '../../kinds/funds/openings';
import { requireAnotherPerson } from '../../kinds/loan/guarantors';
import { getLoans, loansOf, type LoanReply } from '../../kinds/loan/queries';
import { findMembers } from '../../people/directory/members';
import { requirePaidFor } from '../../people/directory/standing';
import { inField, refuseField, type Refusal } from '../../platform/base/refusal';
import { inChunks } from '../../platform/base/sets';
import { flag } from '../../platform/db/tables';
import type { Scope } from '../../platform/write/scope';
import type { WriteScope } from '../../platform/write/write';
import { openBatch } from '../../requests/batch';
import { asRequested } from '../../requests/columns';
import { dateChecks, warnIfAhead, type DateChecks } from '../../requests/dates';
import { acceptRows, type Rules } from '../../requests/rows';
import { saveRequests, type Draft } from '../../requests/save';

type Row = z.output<typeof loanRow>;

interface LoanDraft {
  loan: Draft<'loan'> & { importedBalance: Kobo };
  guarantorIds: number[];
}

const MOST_INSTALLMENTS = 600;

/** Identifies a loan that is uploaded twice. The balance is left out, since a later sheet shows less owed. */
const keyOf = (memberId: number, amount: Kobo, startDate: Day): string => `${memberId} ${amount} ${startDate}`;

function tenorOf(scope: Scope, { amount, outstandingBalance, installmentAmount, startDate }: Row): number {
  if (outstandingBalance > amount) {
    const message = `The outstanding balance cannot be more than the ${formatMoney(amount)} lent.`;
    throw refuseField(422, 'outstandingBalance', message);
  }
  if (startDate > scope.today) throw refuseField(422, 'startDate', 'A running loan cannot start after today.');
  const tenor = Math.ceil(outstandingBalance / installmentAmount);
  if (tenor <= MOST_INSTALLMENTS) return tenor;
  const message = `At ${formatMoney(installmentAmount)} a month, the balance would take more than ${MOST_INSTALLMENTS} months.`;
  throw refuseField(422, 'installmentAmount', message);
}

/** Refuses dates that contradict each other or cannot be booked, and returns the warnings about the rest. */
function checkDates(scope: Scope, dates: DateChecks, { startDate, asOfDate, nextDueDate, bookLate }: Row): Remark[] {
  const tooEarly = (field: string, label: string): Refusal =>
    refuseField(422, field, `The ${label} cannot be before the loan was made, on ${formatDay(startDate)}.`);
  if (asOfDate && asOfDate < startDate) throw tooEarly('asOfDate', 'as-of date');
  if (nextDueDate && nextDueDate < startDate) throw tooEarly('nextDueDate', 'next due date');
  if (asOfDate && lastMonthOf(asOfDate) > monthOf(scope.today)) {
    const message = `A running loan's balance cannot cover ${formatMonth(lastMonthOf(asOfDate))}, which has not begun.`;
    throw refuseField(422, 'asOfDate', message);
  }
  return [
    ...(asOfDate ? dates.requireBookable({ what: 'This row', field: 'asOfDate', date: asOfDate, bookLate }) : []),
    ...dates.warnOfSlip('startDate', startDate),
    ...(nextDueDate
      ? [...dates.warnOfSlip('nextDueDate', nextDueDate), ...warnIfAhead(scope, 'nextDueDate', nextDueDate)].slice(0, 1)
      : []),
  ];
}

export const loanRules: Rules<Row, LoanDraft> = async (scope, memberIds, rows) => {
  const guarantorOf = await findMembers(
    scope,
    'code',
    rows.flatMap((row) => row.guarantors),
  );
  const dates = await dateChecks(scope);
  const existing = (await loansOf(scope, memberIds)).filter((loan) => loan.status !== 'DECLINED');
  const seenIn = new Map(
    existing.map((loan) => [keyOf(loan.memberId, loan.amount, loan.requestDate), `as ${loan.reference}`]),
  );

  return (row, member, rowNumber) => {
    const { amount, outstandingBalance, installmentAmount, startDate } = row;
    requirePaidFor(member);
    const tenor = tenorOf(scope, row);
    const key = keyOf(member.id, amount, startDate);
    if (seenIn.has(key)) {
      const loan = `a loan of ${formatMoney(amount)} from ${formatDay(startDate)}`;
      throw refuseField(409, 'amount', `${member.code} already has ${loan}, ${seenIn.get(key)}.`);
    }
    const guarantorIds = inField('guarantors', () =>
      row.guarantors.map(guarantorOf).map((guarantor, index, all) => {
        requireAnotherPerson(guarantor, member, all.slice(0, index));
        requirePaidFor(guarantor);
        return guarantor.id;
      }),
    );
    const warnings = checkDates(scope, dates, row);

    seenIn.set(key, `in row ${rowNumber}`);
    const loan = {
      ...asRequested(scope, member.id),
      amount,
      requestDate: startDate,
      priority: 'MEDIUM' as const,
      tenor,
      repaymentOption: 'MONTHLY' as const,
      importedBalance: outstandingBalance,
      importedInstallment: installmentAmount,
      importedAsOf: row.asOfDate ?? null,
      importedFirstDue: row.nextDueDate ?? null,
      lateAllowed: flag(row.bookLate ?? false),
    };
    return { draft: { loan, guarantorIds }, total: outstandingBalance, warnings };
  };
};

export async function importLoans(scope: WriteScope, rows: readonly Row[]): Promise<LoanReply[]> {
  const drafts = await acceptRows(scope, rows, loanRules);
  const owed = drafts.map(({ loan }) => ({ memberId: loan.memberId, amount: loan.importedBalance }));
  const batchId = await openBatch(scope, 'loans', owed);
  const saved = await saveRequests(
    scope,
    'loan',
    drafts.map(({ loan }) => ({ ...loan, batchId })),
  );
  const consent = {
    answer: 'ACCEPTED' as const,
    answeredBy: scope.actor?.id ?? null,
    answeredAt: scope.now.toISOString(),
  };
  const guarantors = saved.flatMap(({ id: loanId }, index) =>
    mustExist(drafts[index]).guarantorIds.map((memberId) => ({ loanId, memberId, ...consent })),
  );
  await inChunks(guarantors, (chunk) => scope.db.insertInto('guarantors').values(chunk).execute());
  return getLoans(
    scope,
    saved.map((loan) => loan.reference),
  );
}
