import type { InferResult } from 'kysely';
import type { z } from 'zod';
import type { Page } from '../../../src/contract/paging';
import type { withdrawal, withdrawalsQuery } from '../../../src/contract/withdrawals';
import type { Scope } from '../../platform/write/scope';
import { pageOfRequests } from '../../requests/lists';
import { presentPayout, REQUESTER, requesterOf } from '../../requests/present';
import { byReference } from '../../requests/queries';

export type WithdrawalReply = z.output<typeof withdrawal>;

const withdrawalsIn = (scope: Scope) =>
  scope.db
    .selectFrom('withdrawals')
    .innerJoin('members', 'members.id', 'withdrawals.memberId')
    .selectAll('withdrawals')
    .select(REQUESTER)
    .where('withdrawals.cooperativeId', '=', scope.cooperative.id);

const present = (scope: Scope, row: InferResult<ReturnType<typeof withdrawalsIn>>[number]): WithdrawalReply => ({
  ...presentPayout(row),
  withdrawalReferenceNumber: row.reference,
  withdrawalRequester: requesterOf(scope, row),
  requestStatus: row.status,
  approvedWithdrawalAmount: row.approvedAmount,
  source: row.source,
});

export const getWithdrawal = async (scope: Scope, reference: string): Promise<WithdrawalReply> =>
  present(scope, await withdrawalsIn(scope).where('reference', '=', reference).executeTakeFirstOrThrow());

export function pageOfWithdrawals(
  scope: Scope,
  query: z.output<typeof withdrawalsQuery>,
  memberId?: number,
): Promise<Page<WithdrawalReply>> {
  return pageOfRequests(scope, 'withdrawal', { ...query, memberId }, async (page) => {
    const rowOf = await byReference('Withdrawal', page, (chunk) =>
      withdrawalsIn(scope).where('reference', 'in', chunk).execute(),
    );
    return page.map((reference) => present(scope, rowOf(reference)));
  });
}
