// Income and expenses by value day, so that a mistake and its reversal cancel in the month of the mistake.
import { sql } from 'kysely';
import type { Month } from '../../../src/domain/days';
import { kobo, sum, type Kobo } from '../../../src/domain/money';
import { growthOf, keyOf, ownAccount, readAccounts } from '../../ledger/accounts';
import { DEBITED, postingsOn, VALUE_DAY } from '../../ledger/postings';
import type { Scope } from '../../platform/write/scope';
import { sharedBy, type Figures } from './queries';

export interface Earning {
  kind: 'income' | 'expenses';
  entryId: number;
  month: Month;
  amount: Kobo;
}

export type Period = Pick<Figures, 'startMonth' | 'endMonth'>;

const isIn = ({ startMonth, endMonth }: Period, month: Month): boolean => startMonth <= month && month <= endMonth;

/** All income and expenses ever posted, entry by entry. */
export async function earningsOf(scope: Scope): Promise<Earning[]> {
  const kinds = ['income', 'expenses'] as const;
  const accounts = await readAccounts(scope, kinds.map(ownAccount));
  const earnings: Earning[] = [];
  for (const kind of kinds) {
    const account = accounts.get(keyOf(ownAccount(kind)));
    if (!account) continue;
    const rows = await postingsOn(scope, [account.id])
      .select(['entries.id as entryId', sql<Month>`substr(${VALUE_DAY}, 1, 7)`.as('month'), DEBITED])
      .groupBy('entries.id')
      .execute();
    for (const { debited, ...row } of rows) earnings.push({ ...row, kind, amount: growthOf(kind, debited) });
  }
  return earnings;
}

export const totalOf = (earnings: readonly Earning[], kind: Earning['kind']): Kobo =>
  sum(earnings.filter((each) => each.kind === kind).map(({ amount }) => amount));

export const surplusOf = (earnings: readonly Earning[]): Kobo =>
  kobo(totalOf(earnings, 'income') - totalOf(earnings, 'expenses'));

export const within = (earnings: readonly Earning[], period: Period): Earning[] =>
  earnings.filter(({ month }) => isIn(period, month));

/** The present surplus of these distributions' months, less what they shared. The next distribution adds it. */
export const adjustmentAfter = (earnings: readonly Earning[], distributions: readonly Figures[]): Kobo =>
  sum(distributions.map((each) => kobo(surplusOf(within(earnings, each)) - sharedBy(each))));

/** The earnings of the months that none of these distributions covers. */
export const neverShared = (earnings: readonly Earning[], distributions: readonly Period[]): Earning[] =>
  earnings.filter(({ month }) => !distributions.some((each) => isIn(each, month)));
