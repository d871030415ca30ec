import type { z } from 'zod';
import type { withdrawal } from '../../../src/contract/withdrawals';
import { mustExist } from '../../../src/domain/mustExist';
import type { Scope } from '../../platform/write/scope';
import { presentPayout, REQUESTER, requesterOf } from '../../requests/present';
import { selectRequests } from '../../requests/queries';
import { payoutStates } from '../payout/states';

export type WithdrawalReply = z.output<typeof withdrawal>;

const withdrawalsIn = (scope: Scope) =>
  scope.db
    .selectFrom('withdrawals')
    .innerJoin('members', 'members.id', 'withdrawals.memberId')
    .selectAll('withdrawals')
    .select(REQUESTER)
    .where('withdrawals.cooperativeId', '=', scope.cooperative.id);

export async function getWithdrawals(scope: Scope, references: readonly string[]): Promise<WithdrawalReply[]> {
  const rows = await selectRequests('withdrawal', withdrawalsIn(scope), references);
  const payoutOf = await payoutStates(scope, rows);
  return rows.map((row) => ({
    payout: payoutOf(row.reference),
    ...presentPayout(row),
    withdrawalReferenceNumber: row.reference,
    withdrawalRequester: requesterOf(scope, row),
    requestStatus: row.status,
    approvedWithdrawalAmount: row.approvedAmount,
    source: row.source,
  }));
}

export const getWithdrawal = async (scope: Scope, reference: string): Promise<WithdrawalReply> =>
  mustExist((await getWithdrawals(scope, [reference]))[0]);
