import { sum } from '../../../src/domain/money';
import { stakeOf } from '../../kinds/loan/holds';
import { dueBalancesOf, type DueBalance } from '../../kinds/loan/plan';
import { loansIn, type LoanRow } from '../../kinds/loan/queries';
import { stakesIn } from '../../kinds/loan/undo';
import { groupBy } from '../../platform/base/sets';
import { openScope, type Runtime, type Scope } from '../../platform/write/scope';
import { bankChecks } from './bank';
import { differencesIn, differs, inWords } from './check';
import { creditChecks, marginDifferences } from './credit';
import { ledgerChecks } from './ledger';
import { recordChecks } from './records';
import { surplusDifferences } from './surplus';
import { tallyChecks } from './tallies';

const LOANS_AT_A_TIME = 500;

async function holdDifferences(scope: Scope, loans: readonly LoanRow[]): Promise<string[]> {
  const [subject, source] = ['What guarantors stand for on', 'by their shares and the repayments'];
  return (await stakesIn(scope, loans)).flatMap(({ loan, guarantors, total }) =>
    differs(subject, loan.reference, sum(guarantors.map(stakeOf)), source, total),
  );
}

async function planDifferences({ db }: Scope, loans: readonly LoanRow[]): Promise<string[]> {
  const ids = loans.map(({ id }) => id);
  const rows = await db.selectFrom('installments').selectAll().where('loanId', 'in', ids).orderBy('dueDate').execute();
  const stored = groupBy(rows, (row) => row.loanId);
  const datesOf = (plan: readonly DueBalance[]): string =>
    plan.map(({ dueDate, owedAfter }) => `${dueDate} ${owedAfter}`).join();
  return loans
    .filter((loan) => datesOf(stored.get(loan.id) ?? []) !== datesOf(loan.approvedDate ? dueBalancesOf(loan) : []))
    .map(({ reference }) => `The installments kept for ${reference} are not those of its terms.`);
}

async function differencesOf(scope: Scope): Promise<string[]> {
  const found: string[][] = [];
  for (const check of [ledgerChecks, recordChecks, creditChecks, bankChecks, tallyChecks].flatMap((checksOf) =>
    checksOf(scope.cooperative.id),
  )) {
    const { rows } = await differencesIn(check).execute(scope.db);
    found.push(rows.map((difference) => inWords(check, difference)));
  }
  found.push(await surplusDifferences(scope));
  for (let after = 0; ;) {
    const loans = await loansIn(scope)
      .where('loans.id', '>', after)
      .orderBy('loans.id')
      .limit(LOANS_AT_A_TIME)
      .execute();
    const last = loans.at(-1);
    if (!last) return found.flat();
    found.push(
      await holdDifferences(scope, loans),
      await planDifferences(scope, loans),
      await marginDifferences(scope, loans),
    );
    after = last.id;
  }
}

/** Recomputes every cooperative's stored figures from one snapshot, and describes each difference. */
export const verifyBooks = (runtime: Runtime): Promise<{ cooperative: string; differences: string[] }[]> =>
  runtime.database.snapshot(async (db) => {
    const findings = [];
    for (const { id, name } of await db.selectFrom('cooperatives').select(['id', 'name']).orderBy('id').execute()) {
      const scope = await openScope(runtime, { actor: null, cooperativeId: id }, db);
      findings.push({ cooperative: name, differences: await differencesOf(scope) });
    }
    return findings;
  });
