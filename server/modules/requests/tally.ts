import { exactSum, type Kobo } from '../../../src/domain/money';
import type { LoanStatus } from '../../../src/domain/statuses';
import type { WriteScope } from '../../write';
import { KINDS, type Kind } from './kinds';

/** The other kinds are few enough to count. */
export const isTallied = (kind: Kind): kind is 'contribution' | 'repayment' =>
  kind === 'contribution' || kind === 'repayment';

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
