import { exactSum, formatMoney, kobo, sum, type Kobo } from '../../src/domain/money';
import type { LoanStatus } from '../../src/domain/statuses';
import { Refusal } from '../platform/base/refusal';
import { talliesOf } from '../platform/db/tallies';
import type { WriteScope } from '../platform/write/write';
import { KINDS, type Kind } from './kinds';

/** Under half of 2^63, the largest sum that either database can hold. */
const NEARLY_FULL = 4e18;
const HUGE_AMOUNT = kobo(100_000_000 * 100);

/**
 * Keeps the running sums from overflowing. Declined requests stay in them for ever, so huge amounts are refused early,
 * while there is still room for ordinary ones.
 */
export async function requireRoomInSums(
  scope: WriteScope,
  kind: Kind,
  requests: readonly { amount: Kobo }[],
): Promise<void> {
  if (!KINDS[kind].isTallied || requests.every(({ amount }) => amount <= HUGE_AMOUNT)) return;
  const tallies = await talliesOf(scope.db, scope.cooperative.id, KINDS[kind].table);
  if (sum(tallies.map(({ amount }) => amount)) < NEARLY_FULL) return;
  throw new Refusal(
    422,
    `So much has been requested in all that no payment above ${formatMoney(HUGE_AMOUNT)} can be taken.`,
  );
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
