import type { Contribution } from '../../contract/contributions';
import type { PageParams } from '../../domain/pages';
import { plural } from '../../domain/text';
import { signedIn } from '../env';
import { decision } from '../kit/decision';
import { pagedList } from '../kit/pagedList';
import { proofViewer } from '../kit/proofViewer';
import { screen } from '../kit/screen';
import { canDecide, together, type Decidable } from './deciding';

const PERMISSION = 'contributions:update';
const decidable = (row: Contribution): Decidable => ({
  ...row,
  permission: PERMISSION,
  status: row.contributionStatus,
});

export const contributionList = pagedList<Contribution, PageParams>({
  defaults: { sort: 'contributionDate' },
  opening: ({ status, search }) => ({ status, search }),
  load: ({ env }, request, signal) => env.api.contributions.page(request, signal),
  canSelect: (record, env) => canDecide(signedIn(env), decidable(record)),
  failure: 'Failed to fetch contributions.',
});

export const contributionDecision = decision<Contribution[]>({
  ...together(({ api }) => api.contributions, decidable),
  send: (env, { request, verdict, comment, bookLate, key }) =>
    env.api.contributions.decide(
      request.map((record) => ({
        contributionReferenceNumber: record.referenceNumber,
        contributionStatus: verdict,
        comment,
        bookLate,
      })),
      key,
    ),
  success: (verdict, records) => `${plural(records.length, 'contribution')} ${verdict.toLowerCase()}.`,
  failure: () => 'An error occurred.',
});

export const staffContributions = screen({
  parts: { list: contributionList },
  dialogs: { decision: contributionDecision, proof: proofViewer },
});
