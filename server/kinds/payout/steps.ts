// The one place that changes a payout's status. The lifecycle chart says what the new status is.
import type { Selectable, Updateable } from 'kysely';
import type { PayoutStatus } from '../../../src/domain/payouts';
import { allows, stateAfter } from '../../../src/machines/lifecycles/lifecycle';
import { payoutLifecycle, type PayoutStep } from '../../../src/machines/lifecycles/payout';
import { Refusal } from '../../platform/base/refusal';
import type { Tables } from '../../platform/db/tables';
import type { Scope } from '../../platform/write/scope';
import type { WriteScope } from '../../platform/write/write';

export type PayoutRow = Selectable<Tables['payouts']>;

export const payoutsIn = ({ db, cooperative }: Scope) =>
  db.selectFrom('payouts').selectAll('payouts').where('payouts.cooperativeId', '=', cooperative.id);

const IN_WORDS: Record<PayoutStatus, string> = {
  DUE: 'has not been sent',
  SENT: 'has already been sent',
  PAID: 'has already been paid',
  FAILED: 'has already been marked as failed',
  CANCELLED: 'has been cancelled',
};

export function requirePayoutStep({ reference, status }: PayoutRow, step: PayoutStep): void {
  if (!allows(payoutLifecycle, status, step)) throw new Refusal(409, `The payout of ${reference} ${IN_WORDS[status]}.`);
}

/** Takes the step, saves `columns` with it, and audits it with `details`. */
export async function stepPayout(
  scope: WriteScope,
  payout: PayoutRow,
  step: PayoutStep,
  columns: Updateable<Tables['payouts']> = {},
  details?: object,
): Promise<void> {
  const { db } = scope;
  requirePayoutStep(payout, step);
  const status = stateAfter(payoutLifecycle, payout.status, step) as PayoutStatus;
  // A run that is not yet released must not pay what has been paid or cancelled meanwhile.
  const leavesRun = step !== 'release' && !(step === 'pay' && payout.status === 'SENT');
  const change = { ...columns, status, ...(leavesRun && { runId: null }) };
  await db.updateTable('payouts').set(change).where('id', '=', payout.id).execute();
  Object.assign(payout, change);
  if (payout.memberId && (status === 'PAID' || status === 'CANCELLED')) await eraseSettled(scope, payout.memberId);
  if (details) scope.audit('payout', payout, { status, ...details });
}

/** An erased member's account is kept only for as long as money has yet to reach it. Erasure leaves them no user. */
export async function eraseSettled({ db }: WriteScope, memberId: number): Promise<void> {
  await db
    .updateTable('payouts')
    .set({ account: null, failure: null, payee: null })
    .where(
      'memberId',
      'in',
      db.selectFrom('members').select('id').where('id', '=', memberId).where('userId', 'is', null),
    )
    .where('status', 'in', ['PAID', 'CANCELLED'])
    .execute();
}
