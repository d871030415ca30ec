// The sheet that goes to payroll, and that comes back as an upload of contributions.
import { formatMonth, monthOf, type Day, type Month } from '../../../src/domain/days';
import { isGoneIn, STILL_EMPLOYED } from '../../../src/domain/leaving';
import { mandateInForce } from '../../../src/domain/mandates';
import { kobo, sum, type Kobo } from '../../../src/domain/money';
import { fullName } from '../../../src/domain/text';
import { unowedMonths } from '../../kinds/funds/unowed';
import { withPayroll } from '../../kinds/funds/withPayroll';
import { dueIn, planOf, unpaidOf } from '../../kinds/loan/plan';
import { loansOf } from '../../kinds/loan/queries';
import { mandatesOf } from '../../kinds/mandate/queries';
import { membersOf, rowsOfMembers, type MemberRow } from '../../people/directory/members';
import { groupBy } from '../../platform/base/sets';
import { page, totalled, type Column, type Page } from '../../platform/sheets/write';
import type { Scope } from '../../platform/write/scope';

/** The same default day of the month as in the contribution wizard. */
const CONTRIBUTION_DAY = 10;
const MEMBERS_AT_A_TIME = 1000;

/** A member's mandate, or what is due on one of their loans. */
export interface Line {
  memberId: number;
  loanId: number | null;
  dueDate: Day | null;
  amount: Kobo;
}

export interface Deduction {
  member: MemberRow;
  lines: Line[];
}

export const totalOf = (lines: readonly { amount: Kobo }[]): Kobo => sum(lines.map(({ amount }) => amount));

/** Whoever has retired, been transferred or died has no salary here to deduct an installment from. */
const drawsSalary = ({ approved, offPayroll, leavingReason, leftOn, diedOn }: MemberRow, month: Month): boolean =>
  !!approved &&
  !offPayroll &&
  !isGoneIn(diedOn, month) &&
  (!leavingReason || STILL_EMPLOYED.includes(leavingReason) || !isGoneIn(leftOn, month));

async function linesDue(scope: Scope, members: readonly MemberRow[], month: Month): Promise<Line[]> {
  const paid = members.filter((member) => drawsSalary(member, month));
  const ids = paid.map(({ id }) => id);
  const [mandates, isUnowed] = [await mandatesOf(scope, ids), await unowedMonths(scope, ids, month)];
  const { ofLoan } = await withPayroll(scope, ids);
  const contributions = paid.flatMap(({ id: memberId, closed }) => {
    const mandate = !closed && !isUnowed(memberId, month) && mandateInForce(mandates.get(memberId) ?? [], month);
    return mandate ? { memberId, loanId: null, dueDate: null, amount: mandate.amount } : [];
  });
  const installments = (await loansOf(scope, ids)).flatMap((loan) => {
    // An earlier sheet that is still out will pay its part, or a last installment would be deducted twice.
    const beingRepaid = kobo(loan.beingRepaid + Math.min(ofLoan(loan.id, month), unpaidOf(loan)));
    const amount = loan.owed > 0 && dueIn({ ...loan, beingRepaid }, month);
    if (!amount) return [];
    const dueDate = planOf(loan).findLast((each) => monthOf(each.dueDate) <= month)?.dueDate ?? null;
    return { memberId: loan.memberId, loanId: loan.id, dueDate, amount };
  });
  return [...contributions, ...installments];
}

/**
 * In order of membership code: what is due now or, with `sheetId`, what that sheet asked for. A member with nothing to
 * deduct is left out, since an upload refuses such a row.
 */
export async function* deductionsFor(scope: Scope, month: Month, sheetId?: number): AsyncGenerator<Deduction> {
  const sent =
    sheetId &&
    scope.db
      .selectFrom('payrollLines')
      .select(['memberId', 'loanId', 'dueDate', 'amount'])
      .where('sheetId', '=', sheetId);
  for (let after = ''; ;) {
    const members = await membersOf(scope).where('code', '>', after).orderBy('code').limit(MEMBERS_AT_A_TIME).execute();
    const last = members.at(-1);
    if (!last) return;
    after = last.code;
    const all = sent
      ? await rowsOfMembers(
          sent,
          members.map(({ id }) => id),
        )
      : await linesDue(scope, members, month);
    const byMember = groupBy(all, (line) => line.memberId);
    for (const member of members) {
      const lines = byMember.get(member.id);
      if (lines) yield { member, lines };
    }
  }
}

type OfMember = Column<{ member: MemberRow }>;

export const CODE_AND_NAME: OfMember[] = [
  { header: 'Membership Code', kind: 'text', value: ({ member }) => member.code },
  { header: 'Name', kind: 'text', value: ({ member }) => fullName(member), width: 32 },
];
export const STAFF_NUMBER: OfMember = {
  header: 'Staff Number',
  kind: 'text',
  value: ({ member }) => member.staffNumber,
};

export const deductionSheet = (scope: Scope, month: Month, sheetId?: number): Page =>
  page<Deduction>({
    name: `Deductions ${formatMonth(month)}`,
    rows: deductionsFor(scope, month, sheetId),
    columns: [
      ...CODE_AND_NAME,
      // As text that names the month. A date cell is saved by other programs as 7/10, which is then read as October.
      { header: 'Contribution Date', kind: 'text', value: () => `${CONTRIBUTION_DAY} ${formatMonth(month)}` },
      totalled('Amount Deducted', ({ lines }) => totalOf(lines.filter(({ loanId }) => loanId === null))),
      totalled('Loan Repayment', ({ lines }) => totalOf(lines.filter(({ loanId }) => loanId !== null))),
      STAFF_NUMBER,
      totalled('Total', ({ lines }) => totalOf(lines)),
    ],
  });
