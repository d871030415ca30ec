import type { Awaiting, Proposal } from '../../contract/proposals';
import type { PageParams } from '../../domain/pages';
import { VERB } from '../../domain/statuses';
import { confirmation } from '../kit/confirmation';
import { decision } from '../kit/decision';
import { download } from '../kit/download';
import { pagedList } from '../kit/pagedList';
import { screen } from '../kit/screen';
import { allows } from '../lifecycles/lifecycle';
import { requestLifecycle } from '../lifecycles/request';
import { foundAgain, mayWithdraw } from './deciding';

export const awaitingList = pagedList<Awaiting, PageParams>({
  opening: ({ status }) => ({ status }),
  load: ({ env }, request, signal) => env.api.proposals.awaiting(request, signal),
  failure: 'Could not load what awaits a second officer.',
});

export const proposalList = pagedList<Proposal, PageParams>({
  opening: ({ search }) => ({ search }),
  load: ({ env }, request, signal) => env.api.proposals.page(request, signal),
  failure: 'Could not load the proposals.',
});

export const proposalDecision = decision<Proposal>({
  allows: ({ status, leftToAnother }, verdict) => allows(requestLifecycle, status, VERB[verdict]) && !leftToAnother,
  send: (env, { request, verdict, comment, key }) =>
    env.api.proposals.decide(request.id, { status: verdict, comment }, key),
  reread: foundAgain(({ api }) => api.proposals, 'reference'),
  success: (verdict) => `Proposal ${verdict.toLowerCase()}.`,
  failure: (verdict) => `Failed to ${VERB[verdict]} the proposal.`,
});

export const proposalWithdrawal = confirmation<Proposal>({
  isOffered: ({ env, subject }) => mayWithdraw(env, subject),
  submit: ({ env, subject, key }) => env.api.proposals.withdraw(subject.id, key),
  success: 'Proposal withdrawn.',
  failure: 'Could not withdraw the proposal.',
});

export const proposalSheet = download<Pick<Proposal, 'id' | 'reference'>>({
  initial: () => ({ id: 0, reference: '' }),
  save: ({ env }, { id, reference }, signal) => env.api.proposals.saveSheet(id, reference, signal),
  failure: 'Could not download the list.',
});

export const secondOfficer = screen({
  parts: { awaiting: awaitingList, proposals: proposalList, sheet: proposalSheet },
  dialogs: { decision: proposalDecision, withdrawal: proposalWithdrawal },
  tabs: { Waiting: ['awaiting'], Proposals: ['proposals'] },
});
