import { describe, expect, it } from 'vitest';
import { batchDecision } from '../../../src/machines/staff/batches';
import { books } from '../../../src/machines/staff/books';
import { contributionDecision } from '../../../src/machines/staff/contributions';
import { correctionWithdrawal } from '../../../src/machines/staff/corrections';
import { shouldTurnOnDualControl } from '../../../src/machines/staff/dashboard';
import {
  awaitingList,
  proposalDecision,
  proposalList,
  proposalSheet,
  proposalWithdrawal,
  secondOfficer,
} from '../../../src/machines/staff/secondOfficer';
import { withdrawalDecision } from '../../../src/machines/staff/withdrawals';
import { sidebarOf } from '../../../src/machines/viewer';
import { createWorld } from '../../../tools/harness/world';
import { aBatch } from '../../support/batches';
import { aCorrection } from '../../support/books';
import { aWithdrawal } from '../../support/requests';
import { aContribution, admin, configuration, inOffice, OFFLINE, secretary, superadmin } from '../../support/samples';
import { offers, open } from '../harness/configuration';

const controlled = { ...admin, configuration: { ...configuration, requireSecondOfficer: false, dualControl: true } };
const aProposal = (change = {}) => ({
  id: 3,
  reference: 'PRP1-000003',
  status: 'PENDING',
  requestedBy: { id: superadmin.id },
  leftToAnother: null,
  ...change,
});
const BOTH = ['approve', 'decline'];

it.for([
  [awaitingList, { status: 'FOR_ME' }, 'proposals.awaiting', 'Could not load what awaits a second officer.'],
  [proposalList, { search: 'PRP1-000003' }, 'proposals.page', 'Could not load the proposals.'],
] as const)('a list of the Second Officer page opens with %2$o', async ([machine, params, call, failure]) => {
  const list = open(machine, inOffice(admin), params);
  expect(list.requests()).toEqual([[call, { page: 1, per_page: 10, ...params }]]);
  await list.fail(call, OFFLINE);
  expect(list.context().failure.message).toBe(failure);
});

it('the page reads only the open tab, and is listed only under dual control', () => {
  const callsUnder = (tab?: string) => open(secondOfficer, inOffice(admin), { tab }).requests().at(-1)[0];
  expect([callsUnder(), callsUnder('Proposals')]).toEqual(['proposals.awaiting', 'proposals.page']);
  const isListed = (user) =>
    sidebarOf(inOffice(user), { api: { offers: () => true } }).some(({ title }) => title === 'Second Officer');
  expect([isListed(admin), isListed(controlled)]).toEqual([false, true]);
});

describe('proposalDecision', () => {
  it('sends the verdict', async () => {
    const decision = open(proposalDecision, inOffice(admin), { request: aProposal(), verdict: 'APPROVED' });
    decision.actor.send({ type: 'confirm' });
    expect(await decision.outcomeOf('proposals.decide')).toEqual({
      sent: [3, { status: 'APPROVED', comment: '' }],
      failure: 'Failed to approve the proposal.',
      success: 'Proposal approved.',
    });
  });

  it.for([
    [{}, BOTH],
    [{ leftToAnother: 'You asked for this, so another officer must decide it.' }, []],
    [{ status: 'DECLINED' }, []],
  ])('with %o offers %o', ([change, offered]) => {
    expect(open(proposalDecision, inOffice(admin), { request: aProposal(change) }).verdicts()).toEqual(offered);
  });
});

it('proposalSheet saves the list under its reference', () => {
  const sheet = open(proposalSheet, inOffice(admin));
  sheet.actor.send({ type: 'download', values: { id: 3, reference: 'PRP1-000003' } });
  expect(sheet.requests()).toEqual([['proposals.saveSheet', 3, 'PRP1-000003']]);
});

describe.for([
  ['Proposal', proposalWithdrawal, secondOfficer, aProposal, 3],
  ['Correction', correctionWithdrawal, books, aCorrection, 4],
] as const)('withdrawing a %s', ([noun, machine, page, aRecord, id]) => {
  it('is sent', async () => {
    const form = open(machine, inOffice(superadmin), aRecord());
    form.submit();
    expect(await form.outcomeOf(`${noun.toLowerCase()}s.withdraw`)).toEqual({
      sent: [id],
      failure: `Could not withdraw the ${noun.toLowerCase()}.`,
      success: `${noun} withdrawn.`,
    });
  });

  it('is offered only to whoever asked, while it is pending', () => {
    const isOffered = (user, change = {}) => offers(page, inOffice(user), 'withdrawal', aRecord(change));
    expect([isOffered(superadmin), isOffered(admin), isOffered(superadmin, { status: 'APPROVED' })]).toEqual([
      true,
      false,
      false,
    ]);
  });
});

it.for([
  ['a batch', batchDecision, aBatch({ uploadedBy: { id: admin.id } }), BOTH, ['decline']],
  ['a contribution', contributionDecision, [aContribution({ requestedBy: admin.id })], BOTH, ['decline']],
  ['a withdrawal', withdrawalDecision, aWithdrawal({ requestedBy: admin.id }), [], []],
] as const)('the officer who entered %s cannot approve it under dual control', ([, machine, request, off, on]) => {
  const verdictsOf = (user) => open(machine, inOffice(user), { request }).verdicts();
  expect([verdictsOf(admin), verdictsOf(controlled)]).toEqual([off, on]);
});

it('an officer whose interest bars a payout may still decline it', () => {
  const request = aWithdrawal({ review: { isBarred: true } });
  expect(open(withdrawalDecision, inOffice(controlled), { request }).verdicts()).toEqual(['decline']);
});

it.for([
  ['an admin while it is off', superadmin, true],
  ['no one once it is on', { ...superadmin, configuration: controlled.configuration }, false],
  ['no one who cannot turn it on', secretary, false],
] as const)('the dashboard urges dual control on %s', ([, user, isUrged]) => {
  expect(shouldTurnOnDualControl(createWorld().env(inOffice(user)))).toBe(isUrged);
});
