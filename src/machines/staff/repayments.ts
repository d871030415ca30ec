import type { Repayment } from '../../contract/repayments';
import type { PageParams } from '../../domain/pages';
import type { Verdict } from '../../domain/statuses';
import { plural } from '../../domain/text';
import { signedIn } from '../env';
import { decision } from '../kit/decision';
import { pagedList } from '../kit/pagedList';
import { proofViewer } from '../kit/proofViewer';
import { screen } from '../kit/screen';
import type { Viewer } from '../viewer';
import { canDecide } from './deciding';

const canDecideRepayment = (viewer: Viewer, record: Repayment, verdict?: Verdict): boolean =>
  canDecide(viewer, { ...record, permission: 'loanrepays:update', status: record.repaymentStatus }, verdict);

export const repaymentList = pagedList<Repayment, PageParams>({
  perPage: 100,
  defaults: { sort: 'referenceNumber' },
  opening: ({ status, search }) => ({ status, search }),
  load: ({ env }, request, signal) => env.api.repayments.page(request, signal),
  canSelect: (record, env) => canDecideRepayment(signedIn(env), record),
  failure: 'Failed to fetch repayments.',
});

export const repaymentDecision = decision<Repayment[]>({
  allows: (records, verdict, env) =>
    records.length > 0 && records.every((record) => canDecideRepayment(signedIn(env), record, verdict)),
  isLocked: (records) => records.some(({ inLockedMonth }) => inLockedMonth),
  send: (env, { request, verdict, comment, bookLate, key }) =>
    env.api.repayments.decide(
      request.map((record) => ({
        repayReferenceNumber: record.referenceNumber,
        repaymentStatus: verdict,
        comment,
        bookLate,
      })),
      key,
    ),
  success: (verdict, records) => `${plural(records.length, 'repayment')} ${verdict.toLowerCase()}.`,
  failure: (verdict) =>
    verdict === 'APPROVED'
      ? 'Could not approve the selected repayments. Please try again.'
      : 'Could not decline the selected repayments. Please try again.',
});

export const staffRepayments = screen({
  parts: { list: repaymentList },
  dialogs: { decision: repaymentDecision, proof: proofViewer },
});
