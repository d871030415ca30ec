// The sheet that goes to payroll, and that comes back as an upload of contributions.
import { dayIn, type Month } from '../../../src/domain/days';
import { mandateInForce } from '../../../src/domain/mandates';
import { sum, ZERO, type Kobo } from '../../../src/domain/money';
import { fullName } from '../../../src/domain/text';
import { unowedMonths } from '../../kinds/funds/unowed';
import { dueIn } from '../../kinds/loan/plan';
import { loansOf } from '../../kinds/loan/queries';
import { mandatesOf } from '../../kinds/mandate/queries';
import { groupBy, mapInTurns } from '../../platform/base/sets';
import { page, type Page } from '../../platform/sheets/write';
import type { Scope } from '../../platform/write/scope';

/** The same default day of the month as in the contribution wizard. */
const CONTRIBUTION_DAY = 10;
const MEMBERS_AT_A_TIME = 1000;

interface Deduction {
  code: string;
  name: string;
  amount: Kobo;
  loanRepayment: Kobo;
}

/** In order of membership code. A member with nothing to deduct is left out, since an upload refuses such a row. */
async function* deductionsFor(scope: Scope, month: Month): AsyncGenerator<Deduction> {
  for (let after = ''; ;) {
    const members = await scope.db
      .selectFrom('members')
      .select(['id', 'code', 'firstName', 'lastName'])
      .where((row) => row.and({ cooperativeId: scope.cooperative.id, approved: 1, closed: 0 }))
      .where('code', '>', after)
      .orderBy('code')
      .limit(MEMBERS_AT_A_TIME)
      .execute();
    const last = members.at(-1);
    if (!last) return;
    after = last.code;

    const ids = members.map((member) => member.id);
    const mandates = await mandatesOf(scope, ids);
    const isUnowed = await unowedMonths(scope, ids, month);
    const loans = groupBy(
      (await loansOf(scope, ids)).filter((loan) => loan.owed > 0),
      (loan) => loan.memberId,
    );
    const rows = await mapInTurns(members, ({ id, code, ...names }) => {
      const mandate = isUnowed(id, month) ? undefined : mandateInForce(mandates.get(id) ?? [], month);
      const loanRepayment = sum((loans.get(id) ?? []).map((loan) => dueIn(loan, month)));
      return { code, name: fullName(names), amount: mandate?.amount ?? ZERO, loanRepayment };
    });
    yield* rows.filter(({ amount, loanRepayment }) => amount + loanRepayment > 0);
  }
}

export const deductionSheet = (scope: Scope, month: Month): Page =>
  page<Deduction>({
    name: `Deductions ${month}`,
    rows: deductionsFor(scope, month),
    columns: [
      { header: 'Membership Code', kind: 'text', value: (row) => row.code },
      { header: 'Name', kind: 'text', value: (row) => row.name, width: 32 },
      { header: 'Contribution Date', kind: 'day', value: () => dayIn(month, CONTRIBUTION_DAY) },
      { header: 'Amount Deducted', kind: 'money', value: (row) => row.amount, total: true },
      { header: 'Loan Repayment', kind: 'money', value: (row) => row.loanRepayment, total: true },
    ],
  });
