import type { Day } from '../../src/domain/days';
import type { Dating } from '../ledger/locks';
import type { Flag } from '../platform/db/tables';
import type { Scope } from '../platform/write/scope';

// The columns that every kind of request shares: who asked and who decided, and when.

export const asRequested = ({ cooperative, actor, now }: Scope, memberId: number) => ({
  cooperativeId: cooperative.id,
  memberId,
  status: 'PENDING' as const,
  requestedBy: actor?.id ?? null,
  requestedAt: now.toISOString(),
});

/** What has a date of its own counts from that date, or from today if it is still to come. */
export const notAfterToday = ({ today }: Scope, day: Day): Day => (day < today ? day : today);

/** For a record that counts from its own date. Whoever entered it, or whoever approves it, may have it booked late. */
export const datingOf = (
  scope: Scope,
  record: { lateAllowed: Flag | null; bookLate?: boolean | null },
  own: Day,
): Dating => ({
  valueDay: notAfterToday(scope, own),
  bookLate: record.lateAllowed === 1 || record.bookLate,
});

/** Only an upload counts from its own date. What a wallet pays leaves it today, since it may not have held the money then. */
export const paymentDay = (scope: Scope, paid: Record<'batchId' | 'walletId', number | null>, own: Day): Day =>
  paid.batchId !== null && paid.walletId === null ? own : scope.today;

export const TAKEN_BACK = 'Taken back by the member.';
