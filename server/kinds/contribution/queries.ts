import type { z } from 'zod';
import type { contribution } from '../../../src/contract/contributions';
import { ZERO } from '../../../src/domain/money';
import { firstMonthOfMember } from '../../people/directory/firstMonth';
import { fileUrl } from '../../people/files/attach';
import { inChunks } from '../../platform/base/sets';
import type { Scope } from '../../platform/write/scope';
import { paymentDay } from '../../requests/columns';
import { evidenceTotals } from '../../requests/evidence';
import { lockedOut } from '../../requests/late';
import { NAME, nameOf } from '../../requests/present';
import { selectRequests } from '../../requests/queries';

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

async function readReplies(scope: Scope, references: readonly string[]): Promise<ContributionReply[]> {
  const rows = await selectRequests('contribution', contributionsIn(scope), references);
  const totalOf = await evidenceTotals(scope, rows);
  const isLockedOut = await lockedOut(scope);
  return rows.map((row) => ({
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
    requestedBy: row.requestedBy,
    imageUrl: fileUrl(scope, row.proofFileId),
    evidenceOfPaymentImageUrl: fileUrl(scope, row.proofFileId),
    evidenceType: row.contentType,
    evidenceTotal: totalOf(row.proofFileId),
    wallet: row.wallet,
    batchId: row.batchId,
    inLockedMonth: isLockedOut(row, paymentDay(scope, row, row.receivedOn ?? row.contributionDate)),
    createdAt: row.requestedAt,
  }));
}

/** Reads a thousand at a time, so that a long list never has all its rows and all its replies in memory together. */
export const getContributions = (scope: Scope, references: readonly string[]): Promise<ContributionReply[]> =>
  inChunks(references, (chunk) => readReplies(scope, chunk));
