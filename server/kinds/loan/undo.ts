// What the reversal of a repayment does to its loan and to the guarantors.
import { sql, type RawBuilder } from 'kysely';
import { kobo, split, sum, ZERO, type Kobo } from '../../../src/domain/money';
import { mustExist } from '../../../src/domain/mustExist';
import { allows } from '../../../src/machines/lifecycles/lifecycle';
import { requestLifecycle } from '../../../src/machines/lifecycles/request';
import { linesWithAccounts } from '../../ledger/postings';
import { groupBy, inChunks } from '../../platform/base/sets';
import type { Scope } from '../../platform/write/scope';
import type { WriteScope } from '../../platform/write/write';
import { advance } from '../../requests/advance';
import { fundsOf } from '../funds/funds';
import { setHolds } from './holds';
import { principalOf } from './plan';
import { guarantorsOf, loansIn, type LoanRow } from './queries';

/** What was recovered from each member for each loan, leaving out recoveries that were reversed. */
async function recoveredFor(scope: Scope, loanIds: readonly number[]) {
  const rows = await inChunks(loanIds, (ids) =>
    linesWithAccounts(scope)
      .innerJoin('entries', 'entries.id', 'entryId')
      .innerJoin('repayments', 'repayments.reference', 'entries.reference')
      .select(['loanId', 'debit.ownerId as memberId', sql<Kobo>`sum(lines.amount)`.as('amount')])
      .where('loanId', 'in', ids)
      .where('status', '=', 'APPROVED')
      .where('entries.kind', '=', 'recovery')
      .whereRef('entries.cooperativeId', '=', 'repayments.cooperativeId')
      .groupBy(['loanId', 'debit.ownerId'])
      .execute(),
  );
  return groupBy(rows, (row) => row.loanId);
}

async function setOffOn({ db }: Scope, loanIds: readonly number[]) {
  const rows = await inChunks(loanIds, (ids) =>
    db
      .selectFrom('repayments')
      .select(['loanId', 'amount'])
      .where('loanId', 'in', ids)
      .where('partOf', 'is not', null)
      .where('afterwards', 'is', null)
      .where('status', '=', 'APPROVED')
      .execute(),
  );
  return groupBy(rows, (row) => row.loanId);
}

/**
 * What each loan's guarantors should be liable for, from their shares and the repayments, whatever is held now.
 * A guarantor's `most` is their share less what was recovered from them. `total` is the sum of those, less ordinary
 * repayments, and never more than is owed.
 */
export async function stakesIn(scope: Scope, loans: readonly LoanRow[]) {
  const ids = loans.map((loan) => loan.id);
  const [guarantorsFor, recoveries] = [await guarantorsOf(scope, ids), await recoveredFor(scope, ids)];
  const setOffs = await setOffOn(scope, ids);
  return loans.map((loan) => {
    const recovered = recoveries.get(loan.id) ?? [];
    const recoveredFrom = (id: number): Kobo => recovered.find(({ memberId }) => memberId === id)?.amount ?? ZERO;
    const guarantors = guarantorsFor(loan.id).map((each) => ({
      ...each,
      most: kobo(each.share - recoveredFrom(each.memberId)),
    }));
    const fromBalances = sum([...recovered, ...(setOffs.get(loan.id) ?? [])].map(({ amount }) => amount));
    const repaid = kobo(principalOf(loan) - loan.owed - fromBalances - (loan.writtenOff ?? 0));
    const total = Math.min(sum(guarantors.map(({ most }) => most)) - repaid, loan.owed);
    return { loan, guarantors, total: kobo(Math.max(total, 0)), repaid, recoveredFrom };
  });
}

/**
 * What each approved repayment of these loans should have left owing, by `id` and `name`. More had been repaid after
 * each than after the one before, so the stored figures give their order.
 */
export const balancesAfterRepayments = (loans: RawBuilder<unknown>): RawBuilder<unknown> => sql`
  select repayments.id, repayments.reference as name,
    coalesce(imported_balance, approved_amount) + coalesce(repayments.topped_up, 0) - sum(repayments.amount)
      over (partition by loan_id order by owed_after - coalesce(repayments.topped_up, 0) desc, repayments.id) as amount
  from repayments join loans on loans.id = loan_id where ${loans} and repayments.status = 'APPROVED' and afterwards is null`;

/** Puts the holds back. If a guarantor's savings no longer cover theirs, the rest is recorded as `unheld`. */
export async function restoreHolds(scope: WriteScope, loans: readonly LoanRow[]): Promise<void> {
  const stakes = (await stakesIn(scope, loans)).filter(({ total }) => total > 0);
  const funds = await fundsOf(
    scope,
    stakes.flatMap(({ guarantors }) => guarantors.map((each) => each.memberId)),
  );
  const spare = new Map<number, number>();
  const holds = stakes.flatMap(({ loan: { reference }, guarantors, total }) => {
    const dues = split(
      total,
      guarantors.map(({ most }) => BigInt(most)),
    );
    return guarantors.map((each, index) => {
      const room = each.held + (spare.get(each.memberId) ?? funds(each.memberId).availableSavings);
      const held = kobo(Math.min(mustExist(dues[index]), room));
      spare.set(each.memberId, room - held);
      return { ...each, reference, held, unheld: kobo(mustExist(dues[index]) - held) };
    });
  });
  await setHolds(scope, holds);
}

/** After a repayment is reversed: reopens closed loans, corrects each repayment's `owedAfter`, and restores holds. */
export async function reopenLoans(scope: WriteScope, loanIds: readonly number[]): Promise<void> {
  const loans = await inChunks(loanIds, (ids) =>
    loansIn(scope).where('loans.id', 'in', ids).orderBy('loans.id').execute(),
  );
  const closed = loans.filter(({ status }) => allows(requestLifecycle, status, 'reopen'));
  await advance(
    scope,
    'loan',
    closed.map((loan) => ({ ...loan, step: 'reopen' })),
  );
  await inChunks(loanIds, async (ids) => {
    const history = balancesAfterRepayments(sql`loan_id in (${sql.join(ids)})`);
    await sql`update repayments set owed_after = history.amount from (${history}) as history
      where repayments.id = history.id`.execute(scope.db);
    return [];
  });
  await restoreHolds(scope, loans);
}
