// The margin on goods becomes income as their debt is paid, and is taken back out as a payment is reversed.
import { unearnedMargin } from '../../../src/domain/goods';
import { kobo, opposite, sum, ZERO, type Kobo } from '../../../src/domain/money';
import { mustExist } from '../../../src/domain/mustExist';
import { marginAccount, ownAccount } from '../../ledger/accounts';
import { post, type Entry } from '../../ledger/post';
import { groupBy, inChunks } from '../../platform/base/sets';
import { takeReferences } from '../../platform/write/numbers';
import type { WriteScope } from '../../platform/write/write';
import { loansWithAccounts, OWED } from '../funds/loanTotals';

const INCOME = ownAccount('income');

/** What each entry pays off each loan. A sale and a write-off, and their reversals, deal with the margin themselves. */
const paymentsIn = (entries: readonly Entry[]) =>
  entries
    .filter(({ kind }) => kind !== 'sale' && kind !== 'writeOff')
    .flatMap((entry) =>
      entry.transfers.flatMap(({ debit, credit, amount }) => {
        if (credit.kind === 'loan') return { entry, loanId: credit.ownerId, paid: amount };
        return debit.kind === 'loan' ? { entry, loanId: debit.ownerId, paid: opposite(amount) } : [];
      }),
    );

/** Call it once entries that move loans are posted. Each margin is dated as its payment is. */
export async function earnMargins(scope: WriteScope, entries: readonly Entry[]): Promise<void> {
  if (!scope.cooperative.configuration.sellsGoods) return;
  const byLoan = groupBy(paymentsIn(entries), ({ loanId }) => loanId);
  const sales = await inChunks([...byLoan.keys()], (ids) =>
    loansWithAccounts(scope)
      .select(['loans.id', 'memberId', 'amount', 'margin', OWED])
      .where('loans.id', 'in', ids)
      .where('margin', '>', ZERO)
      .orderBy('loans.id')
      .execute(),
  );
  const margins = sales.flatMap(({ id, memberId, amount: price, margin, owed: owedNow }) => {
    const payments = mustExist(byLoan.get(id));
    let owed = sum([owedNow, ...payments.map(({ paid }) => paid)]);
    const unearned = (): Kobo => unearnedMargin(mustExist(margin), price, owed);
    return payments.flatMap(({ entry: { valueDay, bookLate, notBefore }, paid }) => {
      const before = unearned();
      owed = kobo(owed - paid);
      const earned = before - unearned();
      const sides =
        earned > 0 ? { debit: marginAccount(id), credit: INCOME } : { debit: INCOME, credit: marginAccount(id) };
      const transfers = [{ ...sides, amount: kobo(Math.abs(earned)) }];
      return earned === 0 ? [] : { kind: 'margin' as const, memberId, valueDay, bookLate, notBefore, transfers };
    });
  });
  if (margins.length === 0) return;
  const references = await takeReferences(scope, 'MGN', margins.length);
  await post(
    scope,
    margins.map((entry, at) => ({ ...entry, reference: mustExist(references[at]) })),
  );
}

/** For entries that may move loans. */
export async function postWithMargins(scope: WriteScope, entries: readonly Entry[]): Promise<void> {
  await post(scope, entries);
  await earnMargins(scope, entries);
}
