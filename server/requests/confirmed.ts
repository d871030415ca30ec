import { formatMoney, type Kobo } from '../../src/domain/money';
import { refuseField } from '../platform/base/refusal';

/** Refuses a total that differs from the one that the sender was shown, if they sent it. */
export function requireTotal(expected: Kobo | null | undefined, total: Kobo, what: string): void {
  if (typeof expected !== 'number' || expected === total) return;
  const change = `${what} now comes to ${formatMoney(total)}, not the ${formatMoney(expected)} that you confirmed.`;
  throw refuseField(409, 'expectedTotal', change);
}
