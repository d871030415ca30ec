// A payment that takes no month has nothing to stop it from being uploaded twice, so it is matched by its looks.
import type { Remark } from '../../../src/contract/sheets';
import type { Day } from '../../../src/domain/days';
import { formatMoney, sum, type Kobo } from '../../../src/domain/money';
import { distinct, groupBy, inChunks, known } from '../../db/sets';
import type { Scope } from '../../scope';
import type { MemberRow } from '../members/queries';

/** Short of a month, so that next month's sheet of the same installments passes. */
const RECENT_DAYS = 25;

interface Seen {
  /** In words: a batch, or a row of this sheet. */
  where: string;
  amount: Kobo;
  day: Day;
  isRecent: boolean;
  installments?: number | null;
  loanIds?: number[];
}

interface Repayment {
  amount: Kobo;
  installments: number | null;
  loanId: number;
  namesLoan: boolean;
}

/** Each function also remembers the row, for those that follow it. */
interface Repeats {
  repayment(member: MemberRow, place: number, payment: Repayment): Remark | undefined;
  deduction(
    member: MemberRow,
    place: number,
    day: Day,
    repaid: Kobo | null | undefined,
    saved: Kobo,
  ): Remark | undefined;
}

async function uploaded(
  { db, cooperative, now }: Scope,
  memberIds: readonly number[],
): Promise<Record<'repaid' | 'saved', Map<number, Seen[]>>> {
  const since = new Date(now.getTime() - RECENT_DAYS * 86_400_000).toISOString();
  const shared = ['memberId', 'amount', 'status', 'batches.reference', 'batches.createdAt'] as const;
  const repayments = await inChunks(distinct(memberIds), (ids) =>
    db
      .selectFrom('repayments')
      .innerJoin('batches', 'batches.id', 'batchId')
      .select([...shared, 'transactionDate as day', 'batchRow', 'installments', 'loanId'])
      .where('repayments.cooperativeId', '=', cooperative.id)
      .where('memberId', 'in', ids)
      .where('status', '<>', 'DECLINED')
      .execute(),
  );
  const extras = await inChunks(distinct(memberIds), (ids) =>
    db
      .selectFrom('contributions')
      .innerJoin('batches', 'batches.id', 'batchId')
      .select([...shared, 'contributionDate as day'])
      .where('memberId', 'in', ids)
      .where('extra', '=', 1)
      .where('status', '<>', 'DECLINED')
      .execute(),
  );
  const seen = ({ memberId, amount, day, reference, status, createdAt }: (typeof extras)[number]) => ({
    memberId,
    amount,
    day,
    where: `batch ${reference}`,
    isRecent: status === 'PENDING' || createdAt >= since,
  });
  // One row's sum may have gone to several loans.
  const rows = [...groupBy(repayments, ({ reference, batchRow }) => `${reference} ${batchRow}`).values()].map(
    (parts) => ({
      ...seen(known(parts[0])),
      amount: sum(parts.map((part) => part.amount)),
      installments: known(parts[0]).installments,
      loanIds: parts.map((part) => part.loanId),
    }),
  );
  return { repaid: groupBy(rows, (row) => row.memberId), saved: groupBy(extras.map(seen), (row) => row.memberId) };
}

export async function repeatFinder(scope: Scope, memberIds: readonly number[]): Promise<Repeats> {
  const { repaid, saved } = await uploaded(scope, memberIds);

  function match(
    all: Map<number, Seen[]>,
    member: MemberRow,
    row: Seen,
    isLike: (seen: Seen) => boolean,
  ): Seen | undefined {
    const own = all.get(member.id) ?? [];
    const earlier = own.find(isLike);
    if (!earlier) all.set(member.id, own.concat(row));
    return earlier;
  }
  const remark = (column: string, what: string, { code }: MemberRow, earlier: Seen | undefined): Remark | undefined =>
    earlier && {
      column,
      message: `${code} already has ${what} of ${formatMoney(earlier.amount)} in ${earlier.where}.`,
    };

  return {
    repayment(member, place, { amount, installments, loanId, namesLoan }) {
      const row = { where: `row ${place}`, amount, day: scope.today, isRecent: true, installments, loanIds: [loanId] };
      // The same count can cost another amount the second time: the last installment takes the spare kobo.
      const isLike = (seen: Seen): boolean =>
        seen.isRecent &&
        (seen.amount === amount || (installments !== null && seen.installments === installments)) &&
        (!namesLoan || !!seen.loanIds?.includes(loanId));
      return remark(
        installments ? 'numberOfRepayment' : 'amount',
        'a repayment',
        member,
        match(repaid, member, row, isLike),
      );
    },
    deduction(member, place, day, loanRepayment, savings) {
      const find = (all: Map<number, Seen[]>, amount: Kobo | null | undefined): Seen | undefined => {
        if (!amount) return undefined;
        // Rows of one sheet for different dates are different payments.
        const row = { where: `row ${place}`, amount, day, isRecent: false };
        return match(all, member, row, (seen) => seen.amount === amount && (seen.isRecent || seen.day === day));
      };
      const [repayment, extra] = [find(repaid, loanRepayment), find(saved, savings)];
      return (
        remark('loanRepayment', 'a repayment', member, repayment) ??
        remark('savingsAmount', 'extra savings', member, extra)
      );
    },
  };
}
