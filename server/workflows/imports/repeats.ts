// Finds repayments that look as if they were uploaded before. Their sheet has no month, so amounts are compared.
import type { Remark } from '../../../src/contract/sheets';
import { formatMoney, sum, type Kobo } from '../../../src/domain/money';
import { mustExist } from '../../../src/domain/mustExist';
import type { MemberRow } from '../../people/directory/members';
import { distinct, groupBy, inChunks } from '../../platform/base/sets';
import type { Scope } from '../../platform/write/scope';

/** Less than a month, so that next month's sheet of the same installments is not taken for a repeat. */
const RECENT_DAYS = 25;

interface Repayment {
  amount: Kobo;
  installments: number | null;
  loanId: number;
  namesLoan: boolean;
}

/** `where` names a batch, or a row of this sheet. */
type Seen = Pick<Repayment, 'amount' | 'installments'> & { where: string; loanIds: number[] };

/** By member id: the uploaded repayments that are pending or recent. */
async function uploaded({ db, cooperative, now }: Scope, memberIds: readonly number[]): Promise<Map<number, Seen[]>> {
  const since = new Date(now.getTime() - RECENT_DAYS * 86_400_000).toISOString();
  const repayments = await inChunks(distinct(memberIds), (ids) =>
    db
      .selectFrom('repayments')
      .innerJoin('batches', 'batches.id', 'batchId')
      .select(['memberId', 'amount', 'batches.reference', 'batchRow', 'installments', 'loanId'])
      .where('repayments.cooperativeId', '=', cooperative.id)
      .where('memberId', 'in', ids)
      .where('status', '<>', 'DECLINED')
      .where((row) => row('status', '=', 'PENDING').or('batches.createdAt', '>=', since))
      .execute(),
  );
  // One row's sum may have gone to several loans.
  const rows = [...groupBy(repayments, ({ reference, batchRow }) => `${reference} ${batchRow}`).values()].map(
    (parts) => {
      const { memberId, reference, installments } = mustExist(parts[0]);
      const amount = sum(parts.map((part) => part.amount));
      return { memberId, where: `batch ${reference}`, amount, installments, loanIds: parts.map((part) => part.loanId) };
    },
  );
  return groupBy(rows, (row) => row.memberId);
}

/** Returns a function that says which earlier repayment a row repeats, or else remembers the row. */
export async function repeatFinder(
  scope: Scope,
  memberIds: readonly number[],
): Promise<(member: MemberRow, rowNumber: number, payment: Repayment) => Remark | undefined> {
  const seenOf = await uploaded(scope, memberIds);
  return ({ id, code }, rowNumber, { amount, installments, loanId, namesLoan }) => {
    const own = seenOf.get(id) ?? [];
    // Compare the number of installments too: the last installment takes the spare kobo, so the amount can differ.
    const earlier = own.find(
      (seen) =>
        (seen.amount === amount || (installments !== null && seen.installments === installments)) &&
        (!namesLoan || seen.loanIds.includes(loanId)),
    );
    if (earlier) {
      const message = `${code} already has a repayment of ${formatMoney(earlier.amount)} in ${earlier.where}.`;
      return { column: installments ? 'numberOfRepayment' : 'amount', message };
    }
    seenOf.set(id, [...own, { where: `row ${rowNumber}`, amount, installments, loanIds: [loanId] }]);
    return undefined;
  };
}
