import { exactSum, formatMoney, kobo, sum, type Kobo } from '../../src/domain/money';
import type { LoanStatus } from '../../src/domain/statuses';
import { Refusal } from '../platform/base/refusal';
import { talliesOf } from '../platform/db/tallies';
import type { WriteScope } from '../platform/write/write';
import { KINDS, type Kind } from './kinds';

/** Under half of the 2^63 that either database can add up to. */
const CROWDED = 4e18;
const VAST = kobo(100_000_000 * 100);

/** Declined requests are summed for good, so vast ones are stopped while there is still room for every ordinary one. */
export async function requireRoomInSums(
  scope: WriteScope,
  kind: Kind,
  requests: readonly { amount: Kobo }[],
): Promise<void> {
  if (!KINDS[kind].isTallied || requests.every(({ amount }) => amount <= VAST)) return;
  const tallies = await talliesOf(scope.db, scope.cooperative.id, KINDS[kind].table);
  if (sum(tallies.map(({ amount }) => amount)) < CROWDED) return;
  throw new Refusal(422, `So much has been requested in all that no payment above ${formatMoney(VAST)} can be taken.`);
}

/** Updates the running totals when requests change their status. Leave out `from` for requests that are new. */
export function tallyRequests(
  scope: WriteScope,
  kind: Kind,
  requests: readonly { amount: Kobo }[],
  { from, to }: { from?: LoanStatus; to: LoanStatus },
): void {
  if (!KINDS[kind].isTallied || requests.length === 0) return;
  const [list, count, amount] = [KINDS[kind].table, requests.length, exactSum(requests.map((each) => each.amount))];
  if (from) scope.tally({ list, part: from, count: 0 - count, amount: -amount });
  scope.tally({ list, part: to, count, amount });
}
