// Keeps a member from being paid twice: what has gone for a reversed request counts toward their next payout.
import { sql } from 'kysely';
import { kobo, type Kobo } from '../../../src/domain/money';
import { GONE, OWED, type PayoutKind } from '../../../src/domain/payouts';
import type { WriteScope } from '../../platform/write/write';
import { payoutsIn, stepPayout, type PayoutRow } from './steps';

const total = (rows: string) => sql<Kobo>`(select cast(coalesce(sum(amount), 0) as bigint) from ${sql.raw(rows)})`;

/** For a row of `payouts`: what earlier money has paid of it, and what its own money has paid of others. */
export const SET_OFF = total('set_offs where due_id = payouts.id');
export const CARRIED = total('set_offs where paid_id = payouts.id');
const REFUNDED = total('bank_matches where bank_matches.reference = payouts.reference and bank_matches.amount > 0');

export const OVERPAID = sql<Kobo>`(case when reversed = 1 and payouts.status in (${sql.join(GONE)})
  then payouts.amount - ${CARRIED} - ${REFUNDED} else 0 end)`;

async function setAmount({ db }: WriteScope, payout: PayoutRow, amount: number): Promise<void> {
  payout.amount = kobo(amount);
  await db.updateTable('payouts').set({ amount: payout.amount }).where('id', '=', payout.id).execute();
}

/** Call it after anything that makes a payout due, reversed or failed. It looks at all of the same member or supplier. */
export async function setOffFor(
  scope: WriteScope,
  { memberId, payee }: Pick<PayoutRow, 'memberId' | 'payee'>,
): Promise<void> {
  const whose = memberId === null ? { memberId, payee } : { memberId };
  const own = payoutsIn(scope)
    .where((row) => row.and(whose))
    .orderBy('id');
  const reversed = await own
    .select([CARRIED.as('carried'), OVERPAID.as('overpaid')])
    .where('reversed', '=', 1)
    .where('status', '<>', 'CANCELLED')
    .execute();
  // Money that never left is owed only as far as another payout has counted on it.
  for (const payout of reversed.filter(({ status }) => OWED.includes(status))) {
    if (payout.carried === 0) await stepPayout(scope, payout, 'cancel', {}, {});
    else await setAmount(scope, payout, payout.carried);
  }
  const sources = reversed.filter(({ overpaid }) => overpaid > 0);
  if (sources.length === 0) return;
  for (const due of await own.where('reversed', '=', 0).where('status', 'in', OWED).execute()) {
    for (const source of sources) {
      const amount = kobo(Math.min(source.overpaid, due.amount));
      if (amount === 0) continue;
      await scope.db.insertInto('setOffs').values({ paidId: source.id, dueId: due.id, amount }).execute();
      source.overpaid = kobo(source.overpaid - amount);
      await setAmount(scope, due, due.amount - amount);
      scope.audit('payout', due, { setOff: amount, against: source.reference });
    }
    if (due.amount === 0) await stepPayout(scope, due, 'pay', { paidOn: scope.today });
  }
}

/** Call it with the entry that credits Bank. */
export async function openPayout(
  scope: WriteScope,
  kind: PayoutKind,
  {
    reference,
    memberId,
    account,
    payee = null,
  }: Pick<PayoutRow, 'reference' | 'memberId' | 'account'> & { payee?: string | null },
  amount: Kobo,
): Promise<void> {
  const terms = { reference, kind, memberId, payee, account, amount, dueOn: scope.today };
  await scope.db
    .insertInto('payouts')
    .values({ ...terms, cooperativeId: scope.cooperative.id, status: 'DUE' })
    .execute();
  await setOffFor(scope, terms);
}

/** Does nothing for a reference that has no payout. */
export async function reversePayout(scope: WriteScope, reference: string): Promise<void> {
  const payout = await payoutsIn(scope).where('reference', '=', reference).executeTakeFirst();
  if (!payout) return;
  await scope.db.updateTable('payouts').set({ reversed: 1 }).where('id', '=', payout.id).execute();
  await scope.db.deleteFrom('setOffs').where('dueId', '=', payout.id).execute();
  await setOffFor(scope, payout);
}
