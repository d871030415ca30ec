import type { Day } from '../../../src/domain/days';
import type { Verdict } from '../../../src/domain/statuses';
import type { Scope } from '../../scope';

// The columns that every kind of request shares: who asked and who decided, and when.

export const asRequested = ({ cooperative, actor, now }: Scope, memberId: number) => ({
  cooperativeId: cooperative.id,
  memberId,
  status: 'PENDING' as const,
  requestedBy: actor?.id ?? null,
  requestedAt: now.toISOString(),
});

export const asDecided = ({ actor, now }: Scope, status: Verdict) => ({
  status,
  decidedBy: actor?.id ?? null,
  decidedAt: now.toISOString(),
});

/** An upload is booked on its own date, or today if that is still to come. */
export const notAfterToday = ({ today }: Scope, day: Day): Day => (day < today ? day : today);

/** What a wallet pays leaves it today, since it may not have held the money on the record's date. */
export const bookingDay = (scope: Scope, paid: Record<'batchId' | 'walletId', number | null>, own: Day): Day =>
  paid.batchId !== null && paid.walletId === null ? notAfterToday(scope, own) : scope.today;

export const TAKEN_BACK = 'Taken back by the member.';
