import type { z } from 'zod';
import type { payoutState } from '../../../src/contract/payouts';
import { inChunks } from '../../platform/base/sets';
import type { Scope } from '../../platform/write/scope';
import { SET_OFF } from './setOff';

/** Returns a look-up of whether each request's money has reached its member. */
export async function payoutStates(
  { db }: Scope,
  requests: readonly { reference: string; status: string }[],
): Promise<(reference: string) => z.output<typeof payoutState> | undefined> {
  const approved = requests.filter(({ status }) => status === 'APPROVED').map(({ reference }) => reference);
  const rows = await inChunks(approved, (chunk) =>
    db
      .selectFrom('payouts')
      .select(['reference', 'status', 'paidOn', SET_OFF.as('setOff')])
      .where('reference', 'in', chunk)
      .execute(),
  );
  const states = new Map(rows.map(({ reference, ...state }) => [reference, state]));
  return (reference) => states.get(reference);
}
