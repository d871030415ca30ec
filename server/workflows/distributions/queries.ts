import type { Selectable } from 'kysely';
import type { z } from 'zod';
import type {
  distribution,
  distributionsQuery,
  ownShare,
  share,
  sharesQuery,
} from '../../../src/contract/distributions';
import type { Page } from '../../../src/contract/paging';
import { dayIn, daysFrom, shiftMonth } from '../../../src/domain/days';
import { averageOf, percentOf } from '../../../src/domain/distribution';
import { kobo, sum, ZERO, type Kobo } from '../../../src/domain/money';
import { notFound } from '../../platform/base/refusal';
import { matches, paginate } from '../../platform/db/paging';
import type { Tables } from '../../platform/db/tables';
import type { Scope } from '../../platform/write/scope';
import { NAME, nameOf } from '../../requests/present';

export type DistributionReply = z.output<typeof distribution>;
export type ShareReply = z.output<typeof share>;
type Row = Selectable<Tables['distributions']>;
export type Figures = Omit<Row, 'id' | 'cooperativeId' | 'reference' | 'postedAt' | 'reversed'>;

const distributionsIn = ({ db, cooperative }: Scope) =>
  db.selectFrom('distributions').selectAll('distributions').where('cooperativeId', '=', cooperative.id);

const daysOf = ({ startMonth, endMonth }: Figures): number =>
  daysFrom(dayIn(startMonth, 1), dayIn(shiftMonth(endMonth, 1), 1));

export const sharedBy = ({ toReserve, toEducation, toMembers }: Figures): Kobo =>
  sum([toReserve, toEducation, toMembers]);

export function workingsOf(figures: Figures): Omit<DistributionReply, 'id' | 'reference' | 'postedAt' | 'reversed'> {
  const { startMonth, endMonth, income, expenses, toReserve, toEducation, toMembers, memberCount } = figures;
  const [surplus, adjustment, shared] = [kobo(income - expenses), figures.adjustment ?? ZERO, sharedBy(figures)];
  return {
    startMonth,
    endMonth,
    days: daysOf(figures),
    income,
    expenses,
    surplus,
    adjustment,
    shared,
    carriedForward: kobo(surplus + adjustment - shared),
    reservePercent: figures.reserveRate / 100,
    educationPercent: figures.educationRate / 100,
    toReserve,
    toEducation,
    toMembers,
    memberCount,
    totalAverageInvestment: averageOf(BigInt(figures.totalWeight), daysOf(figures)),
  };
}

export const partOf = (
  figures: Figures,
  { weight, amount }: { weight: string; amount: Kobo },
): Omit<ShareReply, 'id' | 'member'> => ({
  averageInvestment: averageOf(BigInt(weight), daysOf(figures)),
  percent: percentOf(BigInt(weight), BigInt(figures.totalWeight)),
  amount,
});

export const presentDistribution = (row: Row): DistributionReply => ({
  ...workingsOf(row),
  id: row.id,
  reference: row.reference,
  postedAt: row.postedAt,
  reversed: row.reversed === 1,
});

export function pageOfDistributions(
  scope: Scope,
  query: z.output<typeof distributionsQuery>,
): Promise<Page<DistributionReply>> {
  let list = distributionsIn(scope).orderBy('endMonth', 'desc').orderBy('id', 'desc');
  if (query.search) list = list.where(matches(query.search, ['reference', 'startMonth', 'endMonth']));
  return paginate(list, query, (rows) => rows.map(presentDistribution));
}

export async function pageOfShares(
  scope: Scope,
  id: number,
  query: z.output<typeof sharesQuery>,
): Promise<Page<ShareReply>> {
  const figures = await distributionsIn(scope)
    .where('id', '=', id)
    .executeTakeFirstOrThrow(() => notFound('The distribution'));
  let list = scope.db
    .selectFrom('shares')
    .innerJoin('members', 'members.id', 'memberId')
    .select(['memberId', 'weight', 'amount', ...NAME])
    .where('distributionId', '=', id)
    .orderBy('code');
  if (query.search) list = list.where(matches(query.search, ['searchText']));
  return paginate(list, query, (rows) =>
    rows.map((row) => ({ id: row.memberId, member: nameOf(row), ...partOf(figures, row) })),
  );
}

/** The member's share of each distribution, newest first. */
export async function sharesOfMember(scope: Scope, memberId: number): Promise<z.output<typeof ownShare>[]> {
  const rows = await distributionsIn(scope)
    .innerJoin('shares', 'distributionId', 'distributions.id')
    .select(['weight', 'amount'])
    .where('memberId', '=', memberId)
    .orderBy('endMonth', 'desc')
    .orderBy('distributions.id', 'desc')
    .execute();
  return rows.map((row) => ({ id: row.id, distribution: presentDistribution(row), ...partOf(row, row) }));
}
