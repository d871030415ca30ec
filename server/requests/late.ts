import type { Day } from '../../src/domain/days';
import { firstOpenDay } from '../ledger/locks';
import type { Flag } from '../platform/db/tables';
import type { Scope } from '../platform/write/scope';

interface Waiting {
  status: string;
  lateAllowed: Flag | null;
}

/** Tells, from a record and its value day, whether its approval would be refused unless it is booked late. */
export async function lockedOut(scope: Scope): Promise<(record: Waiting, valueDay: Day | null) => boolean> {
  const openFrom = await firstOpenDay(scope);
  return ({ status, lateAllowed }, valueDay) =>
    status === 'PENDING' && !lateAllowed && valueDay !== null && valueDay < openFrom;
}
