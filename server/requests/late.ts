import type { Day } from '../../src/domain/days';
import { firstOpenDay } from '../ledger/locks';
import type { Flag } from '../platform/db/tables';
import type { Scope } from '../platform/write/scope';

interface Dated {
  status: string;
  lateAllowed: Flag | null;
}

/** Returns a test of whether a pending record is in a locked month, and so can only be approved by booking it late. */
export async function lockedOut(scope: Scope): Promise<(record: Dated, valueDay: Day | null) => boolean> {
  const openFrom = await firstOpenDay(scope);
  return ({ status, lateAllowed }, valueDay) =>
    status === 'PENDING' && !lateAllowed && valueDay !== null && valueDay < openFrom;
}
