import { sql, type InferResult } from 'kysely';
import type { z } from 'zod';
import type { Page } from '../../../src/contract/paging';
import type { payout, payoutsQuery } from '../../../src/contract/payouts';
import { transferCodeOf, type BankAccount } from '../../../src/domain/banks';
import { kobo, type Kobo } from '../../../src/domain/money';
import { OWED } from '../../../src/domain/payouts';
import { OVERPAID, SET_OFF } from '../../kinds/payout/setOff';
import { payoutsIn } from '../../kinds/payout/steps';
import { totalsAt } from '../../ledger/totals';
import { matches, paginate } from '../../platform/db/paging';
import { fromJson } from '../../platform/db/tables';
import type { Scope } from '../../platform/write/scope';
import { NAME, nameOf } from '../../requests/present';
import { byReference } from '../../requests/queries';

export type PayoutReply = z.output<typeof payout>;
export type ListedPayout = InferResult<ReturnType<typeof listedPayouts>>[number];

export const listedPayouts = (scope: Scope) =>
  payoutsIn(scope)
    .leftJoin('members', 'members.id', 'payouts.memberId')
    .leftJoin('payoutRuns', 'payoutRuns.id', 'payouts.runId')
    .select([...NAME, 'payoutRuns.reference as run', SET_OFF.as('setOff'), OVERPAID.as('overpaid')]);

export function presentPayout(row: ListedPayout): PayoutReply {
  const accountInfo = fromJson<BankAccount>(row.account);
  const bankCode = (accountInfo && transferCodeOf(accountInfo.bankName)) ?? null;
  const member = row.memberId === null ? null : nameOf(row as Parameters<typeof nameOf>[0]);
  return { ...row, member, accountInfo, bankCode, reversed: row.reversed === 1 };
}

export const findPayouts = (
  scope: Scope,
  references: readonly string[],
): Promise<(reference: string) => ListedPayout> =>
  byReference('The payout of', references, (chunk) =>
    listedPayouts(scope).where('payouts.reference', 'in', chunk).execute(),
  );

export const findPayout = async (scope: Scope, reference: string): Promise<ListedPayout> =>
  (await findPayouts(scope, [reference]))(reference);

/** What is due comes oldest first, and anything else newest first. */
export function pageOfPayouts(scope: Scope, query: z.output<typeof payoutsQuery>): Promise<Page<PayoutReply>> {
  const { status, search } = query;
  let list = listedPayouts(scope).orderBy('payouts.id', status === 'DUE' ? 'asc' : 'desc');
  if (status === 'OVERPAID') list = list.where(OVERPAID, '>', kobo(0));
  else if (status) list = list.where('payouts.status', 'in', status === 'DUE' ? OWED : [status]);
  if (search)
    list = list.where(
      matches(search, ['payouts.reference', 'members.searchText', 'payouts.payee', 'payoutRuns.reference']),
    );
  return paginate(list, query, (rows) => rows.map(presentPayout));
}

/** The books take a payout from Bank at approval, but its money stays there until it is sent. */
export async function cashAndDue(scope: Scope): Promise<{ cash: Kobo; due: Kobo }> {
  const { due } = await payoutsIn(scope)
    .clearSelect()
    .select(sql<Kobo>`coalesce(sum(amount), 0)`.as('due'))
    .where('status', 'in', OWED)
    .executeTakeFirstOrThrow();
  return { due, cash: kobo((await totalsAt(scope, scope.today))('bank') + due) };
}
