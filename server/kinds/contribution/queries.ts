import type { InferResult } from 'kysely';
import type { z } from 'zod';
import type { contribution, contributionsQuery } from '../../../src/contract/contributions';
import type { Page } from '../../../src/contract/paging';
import { ZERO, type Kobo } from '../../../src/domain/money';
import { firstMonthOfMember } from '../../people/directory/firstMonth';
import { fileUrl } from '../../people/files/attach';
import { inChunks } from '../../platform/base/sets';
import type { Scope } from '../../platform/write/scope';
import { paymentDay } from '../../requests/columns';
import { evidenceTotals } from '../../requests/evidence';
import { lockedOut } from '../../requests/late';
import { pageOfRequests } from '../../requests/lists';
import { NAME, nameOf } from '../../requests/present';
import { byReference } from '../../requests/queries';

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
    endedAs: row.endedAs ?? undefined,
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
