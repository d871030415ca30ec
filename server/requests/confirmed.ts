import { formatMoney, type Kobo } from '../../src/domain/money';
import { refuseField } from '../platform/base/refusal';

/** Where the server works an amount out, the sender may say what they were shown, so that nothing else is recorded. */
export function requireTotal(expected: Kobo | null | undefined, total: Kobo, what: string): void {
  if (typeof expected !== 'number' || expected === total) return;
  const change = `${what} now comes to ${formatMoney(total)}, not the ${formatMoney(expected)} that you confirmed.`;
  throw refuseField(409, 'expectedTotal', change);
}
