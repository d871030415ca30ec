// What can outlast a loan: the borrower's debt to guarantors who paid for them, and what was written off.
import { sql, type SqlBool } from 'kysely';
import { formatMoney, kobo, opposite, split, sum, ZERO, type Kobo } from '../../../src/domain/money';
import { ownAccount, savingsOf } from '../../ledger/accounts';
import type { Transfer } from '../../ledger/post';
import { distinct, groupBy, inChunks } from '../../platform/base/sets';
import type { Scope } from '../../platform/write/scope';
import type { WriteScope } from '../../platform/write/write';
import type { RowOf } from '../../requests/kinds';
import { NAME, nameOf } from '../../requests/present';

export interface Claims {
  guarantors: (ReturnType<typeof nameOf> & { amount: Kobo })[];
  writtenOffLeft: Kobo;
  /** Payments toward these that await a decision. */
  pending: Kobo;
}

const NONE: Claims = { guarantors: [], writtenOffLeft: ZERO, pending: ZERO };

export const owedToGuarantors = ({ guarantors }: Claims): Kobo => sum(guarantors.map(({ amount }) => amount));
export const totalClaimed = (claims: Claims): Kobo => sum([owedToGuarantors(claims), claims.writtenOffLeft]);

export async function claimsOn(
  { db }: Scope,
  loans: readonly Pick<RowOf<'loan'>, 'id' | 'writtenOff'>[],
): Promise<(loanId: number) => Claims> {
  const debts = await inChunks(distinct(loans.map(({ id }) => id)), (ids) =>
    db
      .selectFrom('guarantorPayments')
      .innerJoin('members', 'members.id', 'memberId')
      .select(['loanId', 'memberId', ...NAME, sql<Kobo>`sum(amount)`.as('amount')])
      .where('loanId', 'in', ids)
      .groupBy(['loanId', 'memberId', ...NAME])
      .having(sql<SqlBool>`sum(amount) > 0`)
      .orderBy('code')
      .execute(),
  );
  const debtsOn = groupBy(debts, ({ loanId }) => loanId);
  const claimed = loans.filter(({ id, writtenOff }) => writtenOff || debtsOn.has(id));
  const payments = await inChunks(
    claimed.map(({ id }) => id),
    (ids) =>
      db
        .selectFrom('repayments')
        .select(['loanId', 'status', 'amount', 'toWrittenOff'])
        .where('loanId', 'in', ids)
        .where('afterwards', '=', 1)
        .execute(),
  );
  const paymentsOn = groupBy(payments, ({ loanId }) => loanId);
  const claims = new Map(
    claimed.map(({ id, writtenOff }): [number, Claims] => {
      const own = paymentsOn.get(id) ?? [];
      return [
        id,
        {
          guarantors: (debtsOn.get(id) ?? []).map((row) => ({ ...nameOf(row), amount: row.amount })),
          writtenOffLeft: kobo((writtenOff ?? 0) - sum(own.map(({ toWrittenOff }) => toWrittenOff ?? ZERO))),
          pending: sum(own.filter(({ status }) => status === 'PENDING').map(({ amount }) => amount)),
        },
      ];
    }),
  );
  return (loanId) => claims.get(loanId) ?? NONE;
}

export interface ClaimsPaid {
  refunds: { memberId: number; amount: Kobo }[];
  toWrittenOff: Kobo;
  leftOver: Kobo;
}

/** Pays the guarantors first, in proportion, and then what was written off. It lowers `claims` for the next payment. */
export function payClaims(claims: Claims, amount: Kobo): ClaimsPaid {
  if (totalClaimed(claims) === 0) return { refunds: [], toWrittenOff: ZERO, leftOver: amount };
  const toGuarantors = kobo(Math.min(amount, owedToGuarantors(claims)));
  const parts =
    toGuarantors > 0
      ? split(
          toGuarantors,
          claims.guarantors.map((each) => BigInt(each.amount)),
        )
      : [];
  const refunds = claims.guarantors.flatMap((guarantor, at) => {
    const part = parts[at] ?? ZERO;
    guarantor.amount = kobo(guarantor.amount - part);
    return part > 0 ? { memberId: guarantor.id, amount: part } : [];
  });
  const toWrittenOff = kobo(Math.min(amount - toGuarantors, claims.writtenOffLeft));
  claims.writtenOffLeft = kobo(claims.writtenOffLeft - toWrittenOff);
  return { refunds, toWrittenOff, leftOver: kobo(amount - toGuarantors - toWrittenOff) };
}

export const creditsOf = ({ refunds, toWrittenOff }: ClaimsPaid): Omit<Transfer, 'debit'>[] => [
  ...refunds.map(({ memberId, amount }) => ({ credit: savingsOf(memberId), amount })),
  { credit: ownAccount('income'), amount: toWrittenOff },
];

/** Records that an approved repayment paid these guarantors back, and tells them. */
export async function recordRefunds(
  scope: WriteScope,
  repaymentId: number,
  loan: Pick<RowOf<'loan'>, 'id' | 'reference'>,
  { refunds }: ClaimsPaid,
): Promise<void> {
  for (const { memberId, amount } of refunds) {
    await scope.db
      .insertInto('guarantorPayments')
      .values({ repaymentId, loanId: loan.id, memberId, amount: opposite(amount) })
      .execute();
    const body = `${formatMoney(amount)} of what you paid for loan ${loan.reference} is back in your savings.`;
    scope.notify({ memberId, title: 'A borrower has paid you back', body, page: 'loans', tab: 'Guarantees' });
  }
}
