import { sql } from 'kysely';
import { formatMoney, kobo, split, sum, type Kobo } from '../../../src/domain/money';
import { given, inChunks, known } from '../../db/sets';
import { savingsOf } from '../../ledger/accounts';
import { release, reserve } from '../../ledger/reserve';
import { Refusal } from '../../refusal';
import type { WriteScope } from '../../write';
import { fundsOf } from '../members/funds';
import { guarantorsOf, type GuarantorRow } from './queries';

/** A hold is a reservation in the guarantor's savings, under the loan's reference. */
type Hold = GuarantorRow & { reference: string };

/** Equal shares of what the borrower's own available savings leave uncovered. */
export const sharesOf = (amount: Kobo, availableSavings: Kobo, guarantors: readonly GuarantorRow[]): Kobo[] =>
  split(
    kobo(Math.max(amount - availableSavings, 0)),
    guarantors.map(() => 1n),
  );

export async function setHolds(scope: WriteScope, holds: readonly Hold[]): Promise<void> {
  await release(scope, [...new Set(holds.map((hold) => hold.reference))]);
  await reserve(
    scope,
    holds.map(({ reference, memberId, held }) => ({ reference, account: savingsOf(memberId), amount: held })),
  );
  await inChunks(holds, async (chunk) => {
    const rows = given(chunk.map(({ id, held }) => [id, held]));
    await sql`update guarantors set held = column2 from ${rows} where id = column1`.execute(scope.db);
    return [];
  });
}

export async function placeHolds(
  scope: WriteScope,
  reference: string,
  guarantors: readonly GuarantorRow[],
  shares: readonly Kobo[],
): Promise<void> {
  const holds = guarantors.map((each, index) => ({ ...each, reference, held: known(shares[index]) }));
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

/** Every kobo repaid frees the guarantors first, in proportion to what is held of each. */
export async function easeHolds(
  scope: WriteScope,
  loans: readonly { id: number; reference: string; repaid: Kobo }[],
): Promise<void> {
  const guarantors = await guarantorsOf(
    scope,
    loans.map((loan) => loan.id),
  );
  const holds = loans.flatMap(({ id, reference, repaid }) => {
    const before = guarantors(id).map((each) => each.held);
    if (sum(before) === 0) return [];
    const after = split(kobo(Math.max(sum(before) - repaid, 0)), before.map(BigInt));
    return guarantors(id).map((each, index) => ({ ...each, reference, held: known(after[index]) }));
  });
  await setHolds(scope, holds);
}
