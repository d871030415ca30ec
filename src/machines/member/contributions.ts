import type { Contribution } from '../../contract/contributions';
import { activeMember } from '../env';
import { pagedList } from '../kit/pagedList';
import { screen } from '../kit/screen';
import { proofViewer } from '../kit/proofViewer';
import { contributionWizard } from './contributionWizard';

export const contributionHistory = pagedList<Contribution>({
  perPage: 10,
  defaults: { sort: 'contributionDate' },
  load: ({ env }, request, signal) => env.api.contributions.pageOf(activeMember(env).membershipCode, request, signal),
  failure: 'Failed to fetch contribution history.',
});

export const memberContributions = screen({
  parts: { history: contributionHistory },
  dialogs: { wizard: contributionWizard, proof: proofViewer },
});
