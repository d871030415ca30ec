import { formatMoney, kobo, split, sum, type Kobo } from '../../../src/domain/money';
import { mustExist } from '../../../src/domain/mustExist';
import { savingsOf } from '../../ledger/accounts';
import { release, reserve } from '../../ledger/reserve';
import { Refusal } from '../../platform/base/refusal';
import { distinct } from '../../platform/base/sets';
import type { WriteScope } from '../../platform/write/write';
import { updateRows } from '../../requests/updateRows';
import { fundsOf } from '../funds/funds';
import { guarantorsOf, type GuarantorRow } from './queries';

/** A hold is a reservation in the guarantor's savings, under the loan's reference. */
type Hold = Pick<GuarantorRow, 'id' | 'memberId' | 'share'> & Liable & { reference: string };
type Liable = Pick<GuarantorRow, 'held' | 'unheld'>;

/** Splits equally among the guarantors the part of a loan that the borrower's available savings do not cover. */
export const sharesOf = (amount: Kobo, availableSavings: Kobo, guarantors: readonly unknown[]): Kobo[] =>
  split(
    kobo(Math.max(amount - availableSavings, 0)),
    guarantors.map(() => 1n),
  );

export async function setHolds(scope: WriteScope, holds: readonly Hold[]): Promise<void> {
  await release(scope, distinct(holds.map((hold) => hold.reference)));
  await reserve(
    scope,
    holds.map(({ reference, memberId, held }) => ({ reference, account: savingsOf(memberId), amount: held })),
  );
  await updateRows(scope, 'guarantors', holds, ['id', 'share', 'held', 'unheld']);
}

export async function placeHolds(
  scope: WriteScope,
  reference: string,
  guarantors: readonly GuarantorRow[],
  shares: readonly Kobo[],
): Promise<void> {
  const holds = guarantors.map((each, index) => {
    const share = mustExist(shares[index]);
    return { ...each, reference, share, held: share };
  });
  const funds = await fundsOf(
    scope,
    holds.map((hold) => hold.memberId),
  );
  const short = holds.find((hold) => funds(hold.memberId).availableSavings < hold.held);
  if (short) {
    throw new Refusal(
      422,
      `Guarantor ${short.code} does not have the available savings to cover a share of ${formatMoney(short.held)}. Approve less, or replace this guarantor.`,
    );
  }
  await setHolds(scope, holds);
}

/** What a guarantor is liable for now: what is held of their savings, plus what should be held but could not be. */
export const stakeOf = ({ held, unheld }: Liable): Kobo => sum([held, unheld]);

export const heldOf = (guarantors: readonly Liable[]): Kobo => sum(guarantors.map(({ held }) => held));

/** The part of a debt that no guarantor's hold covers. */
export const uncoveredOf = (owed: Kobo, guarantors: readonly Liable[]): Kobo =>
  kobo(Math.max(owed - heldOf(guarantors), 0));

/** Lowers what one loan's guarantors are liable for to `total`, each in proportion. */
export function lowerTo<Each extends Liable>(guarantors: readonly Each[], total: number): readonly Each[] {
  const stakes = guarantors.map(stakeOf);
  if (sum(stakes) <= Math.max(total, 0)) return guarantors;
  const after = split(kobo(Math.max(total, 0)), stakes.map(BigInt));
  return guarantors.map((each, index) => {
    const held = kobo(Math.min(each.held, mustExist(after[index])));
    return { ...each, held, unheld: kobo(mustExist(after[index]) - held) };
  });
}

/** Lowers the guarantors' holds by the whole amount repaid, in proportion to what each is liable for, and returns them. */
export async function easeHolds(
  scope: WriteScope,
  loans: readonly { id: number; reference: string; repaid: Kobo }[],
): Promise<Hold[]> {
  const guarantors = await guarantorsOf(
    scope,
    loans.map((loan) => loan.id),
  );
  const holds = loans.flatMap(({ id, reference, repaid }) => {
    const before = sum(guarantors(id).map(stakeOf));
    return before === 0 ? [] : lowerTo(guarantors(id), before - repaid).map((each) => ({ ...each, reference }));
  });
  await setHolds(scope, holds);
  return holds;
}

/** Frees the guarantors of whatever is more than `owed`. */
export async function capHolds(
  scope: WriteScope,
  { id, reference }: { id: number; reference: string },
  owed: Kobo,
): Promise<void> {
  const guarantors = (await guarantorsOf(scope, [id]))(id);
  await setHolds(
    scope,
    lowerTo(guarantors, owed).map((each) => ({ ...each, reference })),
  );
}
