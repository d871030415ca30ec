import type { Contribution } from '../../contract/contributions';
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

const canDecideContribution = (viewer: Viewer, record: Contribution, verdict?: Verdict): boolean =>
  canDecide(viewer, { ...record, permission: 'contributions:update', status: record.contributionStatus }, verdict);

export const contributionList = pagedList<Contribution, PageParams>({
  defaults: { sort: 'contributionDate' },
  opening: ({ status, search }) => ({ status, search }),
  load: ({ env }, request, signal) => env.api.contributions.page(request, signal),
  canSelect: (record, env) => canDecideContribution(signedIn(env), record),
  failure: 'Failed to fetch contributions.',
});

/** Decides one contribution or many. The server decides them all or none. */
export const contributionDecision = decision<Contribution[]>({
  allows: (records, verdict, env) =>
    records.length > 0 && records.every((record) => canDecideContribution(signedIn(env), record, verdict)),
  isLocked: (records) => records.some(({ inLockedMonth }) => inLockedMonth),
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
