// The admin's decisions that several areas of the demo need.
import { mustExist } from '../../../src/domain/mustExist';
import type { Verdict } from '../../../src/domain/statuses';
import { decideContributions } from '../../kinds/contribution/decide';
import { decideBatch } from '../../workflows/batches/decide';
import { ADMIN } from './cast';
import type { Society } from './story';

export const APPROVAL = { status: 'APPROVED', comment: null } as const;
const DECLINE_COMMENT = 'This transfer is not on our bank statement. Please check with your bank and send it again.';

export const approveBatchOf = (society: Society, [first]: readonly { batchId?: number | null }[]) =>
  society.as(ADMIN, 'batches.decide', (scope) => decideBatch(scope, mustExist(first?.batchId), APPROVAL));

export function decidePayments(society: Society, records: readonly { referenceNumber: string }[], verdict: Verdict) {
  const decisions = records.map((record) => ({
    contributionReferenceNumber: record.referenceNumber,
    contributionStatus: verdict,
    comment: verdict === 'DECLINED' ? DECLINE_COMMENT : null,
  }));
  return society.as(ADMIN, 'contributions.decide', (scope) => decideContributions(scope, decisions));
}
