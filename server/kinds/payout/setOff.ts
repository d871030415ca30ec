// Keeps a member from being paid twice: what has gone for a reversed request counts toward their next payout.
import { sql } from 'kysely';
import { kobo, split, sum, type Kobo } from '../../../src/domain/money';
import { mustExist } from '../../../src/domain/mustExist';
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

/** Lowers these payouts in proportion, by as much as `source` was overpaid. */
async function setAgainst(
  scope: WriteScope,
  source: PayoutRow & { overpaid: Kobo },
  dues: readonly PayoutRow[],
): Promise<void> {
  const amounts = dues.map(({ amount }) => amount);
  const whole = kobo(Math.min(source.overpaid, sum(amounts)));
  if (whole === 0) return;
  source.overpaid = kobo(source.overpaid - whole);
  for (const [at, amount] of split(whole, amounts.map(BigInt)).entries()) {
    const due = mustExist(dues[at]);
    if (amount === 0) continue;
    await scope.db.insertInto('setOffs').values({ paidId: source.id, dueId: due.id, amount }).execute();
    await setAmount(scope, due, due.amount - amount);
    scope.audit('payout', due, { setOff: amount, against: source.reference });
    if (due.amount === 0) await stepPayout(scope, due, 'pay', { paidOn: scope.today });
  }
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
  const dues = await own.where('reversed', '=', 0).where('status', 'in', OWED).execute();
  // Nominees bear the member's own overpayment together, and each bears their own alone.
  const nominees = dues.filter((due) => memberId !== null && due.payee);
  const turns = [...dues.filter((due) => !nominees.includes(due)).map((due) => [due]), nominees];
  for (const source of sources) {
    for (const turn of turns)
      await setAgainst(
        scope,
        source,
        turn.filter((due) => !source.payee || due.payee === source.payee),
      );
  }
}

type Opening = Pick<PayoutRow, 'reference' | 'memberId' | 'account' | 'amount'> & { payee?: string | null };

/** Call it with the entries that credit Bank, which are all of one member or supplier. */
export async function openPayouts(scope: WriteScope, kind: PayoutKind, openings: readonly Opening[]): Promise<void> {
  const rows = openings.map(({ reference, memberId, account, amount, payee = null }) => ({
    reference,
    kind,
    memberId,
    payee,
    account,
    amount,
    dueOn: scope.today,
    cooperativeId: scope.cooperative.id,
    status: 'DUE' as const,
  }));
  if (!rows[0]) return;
  await scope.db.insertInto('payouts').values(rows).execute();
  await setOffFor(scope, rows[0]);
}

export const openPayout = (
  scope: WriteScope,
  kind: PayoutKind,
  opening: Omit<Opening, 'amount'>,
  amount: Kobo,
): Promise<void> => openPayouts(scope, kind, [{ ...opening, amount }]);

/** Does nothing for a reference that has no payout. */
export async function reversePayout(scope: WriteScope, reference: string): Promise<void> {
  const payout = await payoutsIn(scope).where('reference', '=', reference).executeTakeFirst();
  if (!payout) return;
  await scope.db.updateTable('payouts').set({ reversed: 1 }).where('id', '=', payout.id).execute();
  await scope.db.deleteFrom('setOffs').where('dueId', '=', payout.id).execute();
  await setOffFor(scope, payout);
}
