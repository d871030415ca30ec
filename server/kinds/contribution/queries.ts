import { sql, type InferResult } from 'kysely';
import type { z } from 'zod';
import type { contribution, contributionsQuery } from '../../../src/contract/contributions';
import type { Page } from '../../../src/contract/paging';
import { monthOf, type Month } from '../../../src/domain/days';
import { ZERO, type Kobo } from '../../../src/domain/money';
import { firstMonthOfMember } from '../../people/directory/firstMonth';
import { fileUrl } from '../../people/files/attach';
import { distinct, inChunks } from '../../platform/base/sets';
import type { Scope } from '../../platform/write/scope';
import { paymentDay } from '../../requests/columns';
import { evidenceTotals } from '../../requests/evidence';
import { lockedOut } from '../../requests/late';
import { pageOfRequests } from '../../requests/lists';
import { NAME, nameOf } from '../../requests/present';
import { byReference } from '../../requests/queries';
import { openingsOf } from '../funds/openings';

export type ContributionReply = z.output<typeof contribution>;

const contributionsIn = (scope: Scope) =>
  scope.db
    .selectFrom('contributions')
    .innerJoin('members', 'members.id', 'contributions.memberId')
    .leftJoin('files', 'files.id', 'contributions.proofFileId')
    .leftJoin('wallets', 'wallets.id', 'contributions.walletId')
    .selectAll('contributions')
    .select([...NAME, 'contentType', 'wallets.reference as wallet'])
    .select(firstMonthOfMember('contributions.memberId').as('firstMonth'))
    .where('contributions.cooperativeId', '=', scope.cooperative.id);

type Row = InferResult<ReturnType<typeof contributionsIn>>[number];

function presentOne(scope: Scope, row: Row, evidenceTotal: Kobo, inLockedMonth: boolean): ContributionReply {
  const proof = fileUrl(scope, row.proofFileId);
  return {
    id: row.id,
    referenceNumber: row.reference,
    memberId: row.memberId,
    membershipCode: row.code,
    member: nameOf(row),
    contributionDate: row.contributionDate,
    amountContributed: row.amount,
    amountSaved: row.saved,
    amountInvested: row.invested,
    voluntaryAmount: row.voluntaryAmount,
    fundSavings: row.extra ? row.amount : ZERO,
    shortfall: row.shortfall,
    refund: row.extra === 1,
    divertedFrom: row.extra && row.sheetPart !== 'extra' ? row.sheetPart : null,
    beforeMembership: row.month < row.firstMonth,
    contributionStatus: row.status,
    processingComment: row.comment,
    imageUrl: proof,
    evidenceOfPaymentImageUrl: proof,
    evidenceType: row.contentType,
    evidenceTotal,
    wallet: row.wallet,
    batchId: row.batchId,
    inLockedMonth,
    createdAt: row.requestedAt,
  };
}

async function present(scope: Scope, rows: readonly Row[]): Promise<ContributionReply[]> {
  const totalOf = await evidenceTotals(scope, rows);
  const isLockedOut = await lockedOut(scope);
  return rows.map((row) =>
    presentOne(scope, row, totalOf(row.proofFileId), isLockedOut(row, paymentDay(scope, row, row.contributionDate))),
  );
}

/** A thousand at a time, so that a long list's rows are never all held beside its replies. */
export const getContributions = (scope: Scope, references: readonly string[]): Promise<ContributionReply[]> =>
  inChunks(references, async (some) => {
    const rowOf = await byReference('Contribution', some, (chunk) =>
      contributionsIn(scope).where('contributions.reference', 'in', chunk).execute(),
    );
    return present(scope, some.map(rowOf));
  });

export function pageOfContributions(
  scope: Scope,
  query: z.output<typeof contributionsQuery>,
  memberId?: number,
): Promise<Page<ContributionReply>> {
  return pageOfRequests(scope, 'contribution', { ...query, memberId }, (page) => getContributions(scope, page));
}

interface Totals {
  /** Submitted and not yet decided. */
  uncleared: Kobo;
  /** Months already begun that have an approved ordinary contribution, and those of an approved opening balance. */
  monthsBehind: number;
  /** Those of them that are before both the joining and the first mandate. */
  monthsTooEarly: number;
}

export async function contributionTotals(scope: Scope, memberIds: readonly number[]): Promise<(id: number) => Totals> {
  const rows = await inChunks(distinct(memberIds), (ids) =>
    scope.db
      .selectFrom('contributions')
      .select([
        'memberId',
        sql<Kobo>`coalesce(sum(amount) filter (where status = 'PENDING'), 0)`.as('uncleared'),
        sql<number>`count(*) filter (where status = 'APPROVED' and extra = 0 and month <= ${monthOf(scope.today)})`.as(
          'monthsBehind',
        ),
        sql<number>`(select count(*) from contributions as early where early.member_id = contributions.member_id
          and early.month < ${firstMonthOfMember('contributions.memberId')} and early.status = 'APPROVED' and early.extra = 0)`.as(
          'monthsTooEarly',
        ),
      ])
      .where('memberId', 'in', ids)
      .groupBy('memberId')
      .execute(),
  );
  const byMember = new Map(rows.map((row) => [row.memberId, row]));
  const openings = await openingsOf(scope, memberIds);
  return (id) => {
    const { uncleared = ZERO, monthsBehind = 0, monthsTooEarly = 0 } = byMember.get(id) ?? {};
    const opening = openings.get(id);
    return {
      uncleared,
      monthsTooEarly,
      monthsBehind: monthsBehind + (opening?.status === 'APPROVED' ? opening.monthsContributed : 0),
    };
  };
}

/** The months that have their one contribution, pending or approved, oldest first, from `since` on. */
export async function paidMonths(
  scope: Scope,
  memberIds: readonly number[],
  since = '',
): Promise<(id: number) => Set<Month>> {
  const rows = await inChunks(distinct(memberIds), (ids) =>
    scope.db
      .selectFrom('contributions')
      .select(['memberId', 'month'])
      .where('memberId', 'in', ids)
      .where('month', '>=', since as Month)
      .where('extra', '=', 0)
      .where('status', '<>', 'DECLINED')
      .orderBy('memberId')
      .orderBy('month')
      .execute(),
  );
  const byMember = new Map(distinct(memberIds).map((id) => [id, new Set<Month>()]));
  for (const { memberId, month } of rows) byMember.get(memberId)?.add(month);
  return (id) => byMember.get(id) ?? new Set();
}
