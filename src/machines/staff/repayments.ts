import type { Repayment } from '../../contract/repayments';
import type { PageParams } from '../../domain/pages';
import { VERB } from '../../domain/statuses';
import { plural } from '../../domain/text';
import { signedIn } from '../env';
import { decision } from '../kit/decision';
import { pagedList } from '../kit/pagedList';
import { proofViewer } from '../kit/proofViewer';
import { screen } from '../kit/screen';
import { canDecide, together, type Decidable } from './deciding';

const PERMISSION = 'loanrepays:update';
const decidable = (row: Repayment): Decidable => ({ ...row, permission: PERMISSION, status: row.repaymentStatus });

export const repaymentList = pagedList<Repayment, PageParams>({
  perPage: 100,
  defaults: { sort: 'referenceNumber' },
  opening: ({ status, search }) => ({ status, search }),
  load: ({ env }, request, signal) => env.api.repayments.page(request, signal),
  canSelect: (record, env) => canDecide(signedIn(env), decidable(record)),
  failure: 'Failed to fetch repayments.',
});

export const repaymentDecision = decision<Repayment[]>({
  ...together(({ api }) => api.repayments, decidable),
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
  failure: (verdict) => `Could not ${VERB[verdict]} the selected repayments. Please try again.`,
});

export const staffRepayments = screen({
  parts: { list: repaymentList },
  dialogs: { decision: repaymentDecision, proof: proofViewer },
});
