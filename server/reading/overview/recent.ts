import { sql } from 'kysely';
import type { z } from 'zod';
import type { recentRecord } from '../../../src/contract/overview';
import { dayAt, formatMonth } from '../../../src/domain/days';
import { LIMITS } from '../../../src/domain/limits';
import { kobo, type Kobo } from '../../../src/domain/money';
import type { LoanStatus } from '../../../src/domain/statuses';
import type { Scope } from '../../platform/write/scope';
import { APPROVED_OR_ASKED } from '../../requests/descriptors/parts';
import type { Kind, RowOf } from '../../requests/kinds';

interface Happening {
  reference: string;
  description: string;
  amount: Kobo;
  status: LoanStatus;
  endedAs?: RowOf<Kind>['endedAs'];
  at: string;
}

const AT = sql<string>`coalesce(decided_at, requested_at)`.as('at');
const NEWEST_FIRST = sql`at desc, reference desc`;

async function contributionsOf({ db }: Scope, memberId: number): Promise<Happening[]> {
  const rows = await db
    .selectFrom('contributions')
    .select(['reference', 'amount', 'status', 'endedAs', 'extra', 'month', AT])
    .where('memberId', '=', memberId)
    .orderBy(NEWEST_FIRST)
    .limit(LIMITS.recentRecords)
    .execute();
  return rows.map(({ extra, month, ...row }) => ({
    ...row,
    description: `${extra ? 'Extra savings' : 'Contribution'} for ${formatMonth(month)}`,
  }));
}

async function payoutsAndRepaymentsOf({ db }: Scope, memberId: number): Promise<Happening[]> {
  const latest = async (table: 'loans' | 'withdrawals' | 'repayments', description: string) => {
    const amount = sql<Kobo>`${table === 'repayments' ? sql`amount` : APPROVED_OR_ASKED}`.as('amount');
    const rows = await db
      .selectFrom(table)
      .select(['reference', 'status', 'endedAs', amount, AT])
      .where('memberId', '=', memberId)
      .orderBy(NEWEST_FIRST)
      .limit(LIMITS.recentRecords)
      .execute();
    return rows.map((row) => ({ ...row, description }));
  };
  const lists = [latest('loans', 'Loan'), latest('repayments', 'Loan repayment'), latest('withdrawals', 'Withdrawal')];
  return (await Promise.all(lists)).flat();
}

/** Without the lines for what a wallet paid, since those payments are listed themselves. */
async function walletTransactionsOf({ db }: Scope, memberId: number): Promise<Happening[]> {
  const rows = await db
    .selectFrom('walletTransactions')
    .select(['reference', 'amount', 'status', 'endedAs', 'entryType', AT])
    .where('walletId', 'in', db.selectFrom('wallets').select('id').where('memberId', '=', memberId))
    .where('paysFor', 'is', null)
    .orderBy(NEWEST_FIRST)
    .limit(LIMITS.recentRecords)
    .execute();
  return rows.map(({ entryType, ...row }) => ({
    ...row,
    description: entryType === 'CREDIT' ? 'Wallet deposit' : 'Wallet withdrawal',
  }));
}

async function sharesOf({ db }: Scope, memberId: number): Promise<Happening[]> {
  const rows = await db
    .selectFrom('shares')
    .innerJoin('distributions', 'distributions.id', 'distributionId')
    .select(['reference', 'amount', 'postedAt as at'])
    .where('memberId', '=', memberId)
    .where('reversed', '=', 0)
    .where('amount', '<>', kobo(0))
    .orderBy(NEWEST_FIRST)
    .limit(LIMITS.recentRecords)
    .execute();
  return rows.map((row) => ({
    ...row,
    description: row.amount > 0 ? 'Share of profit' : 'Share of loss',
    amount: kobo(Math.abs(row.amount)),
    status: 'APPROVED',
  }));
}

/** What last happened to a member's money, newest first. A decision brings its request to the top again. */
export async function recentOf(scope: Scope, memberId: number): Promise<z.output<typeof recentRecord>[]> {
  const sources = [contributionsOf, payoutsAndRepaymentsOf, walletTransactionsOf, sharesOf];
  return (await Promise.all(sources.map((source) => source(scope, memberId))))
    .flat()
    .sort((a, b) => b.at.localeCompare(a.at))
    .slice(0, LIMITS.recentRecords)
    .map(({ at, status, endedAs, ...record }) => ({
      ...record,
      endedAs: endedAs ?? undefined,
      // A loan that has since been repaid was approved on that day all the same.
      status: status === 'CLOSED' ? 'APPROVED' : status,
      day: dayAt(new Date(at), scope.cooperative.timeZone),
    }));
}
