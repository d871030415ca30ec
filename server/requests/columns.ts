import type { Day } from '../../src/domain/days';
import type { Dating } from '../ledger/locks';
import type { Flag } from '../platform/db/tables';
import type { Scope } from '../platform/write/scope';

export const asRequested = ({ cooperative, actor, now }: Scope, memberId: number) => ({
  cooperativeId: cooperative.id,
  memberId,
  status: 'PENDING' as const,
  requestedBy: actor?.id ?? null,
  requestedAt: now.toISOString(),
});

/** A record dated in the future counts from today. */
export const notAfterToday = ({ today }: Scope, day: Day): Day => (day < today ? day : today);

/** Dates a record that has a date of its own. Whoever entered it, or whoever approves it, may allow late booking. */
export const datingOf = (
  scope: Scope,
  record: { lateAllowed: Flag | null; bookLate?: boolean | null },
  ownDate: Day,
): Dating => ({
  valueDay: notAfterToday(scope, ownDate),
  bookLate: record.lateAllowed === 1 || record.bookLate,
});

/**
 * The day on which a payment counts: the bank's if it is matched to a line, its own date if it was uploaded, otherwise
 * today. A payment from a wallet always counts today, since the wallet may not have held the money earlier.
 */
export const paymentDay = (
  scope: Scope,
  paid: Record<'batchId' | 'walletId', number | null> & { valueDay?: Day },
  ownDate: Day,
): Day => paid.valueDay ?? (paid.batchId !== null && paid.walletId === null ? ownDate : scope.today);

export const TAKEN_BACK = 'Taken back by the member.';
export const WITHDRAWN = 'Withdrawn by the officer who asked.';
