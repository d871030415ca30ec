import { exactSum, formatMoney, kobo, sum, type Kobo } from '../../src/domain/money';
import type { LoanStatus } from '../../src/domain/statuses';
import { Refusal } from '../platform/base/refusal';
import { talliesOf } from '../platform/db/tallies';
import type { WriteScope } from '../platform/write/write';
import { KINDS, type Kind } from './kinds';

/** The other kinds are few enough to count. */
export const isTallied = (kind: Kind): kind is 'contribution' | 'repayment' =>
  kind === 'contribution' || kind === 'repayment';

/** Under half of the 2^63 that either database can add up to. */
const CROWDED = 4e18;
const VAST = kobo(100_000_000 * 100);

/** Declined requests are summed for good, so vast ones are stopped while there is still room for every ordinary one. */
export async function requireRoomInSums(
  scope: WriteScope,
  kind: Kind,
  requests: readonly { amount: Kobo }[],
): Promise<void> {
  if (!isTallied(kind) || requests.every(({ amount }) => amount <= VAST)) return;
  const tallies = await talliesOf(scope.db, scope.cooperative.id, KINDS[kind].table);
  if (sum(tallies.map(({ amount }) => amount)) < CROWDED) return;
  throw new Refusal(422, `So much has been requested in all that no payment above ${formatMoney(VAST)} can be taken.`);
}

/** Call it wherever requests are saved, or change their status. New ones come from none. */
export function tallyRequests(
  scope: WriteScope,
  kind: Kind,
  requests: readonly { amount: Kobo }[],
  { from, to }: { from?: LoanStatus; to: LoanStatus },
): void {
  if (!isTallied(kind) || requests.length === 0) return;
  const [list, count, amount] = [KINDS[kind].table, requests.length, exactSum(requests.map((each) => each.amount))];
  if (from) scope.tally({ list, part: from, count: 0 - count, amount: -amount });
  scope.tally({ list, part: to, count, amount });
}
