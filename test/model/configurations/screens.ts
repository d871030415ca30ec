// Each screen: what it reads on opening, its first tab, and the chart behind each dialog.
import { describe, expect, it } from 'vitest';
import { memberContributions } from '../../../src/machines/member/contributions';
import { memberMandates } from '../../../src/machines/member/mandates';
import { profile } from '../../../src/machines/profile';
import { staffApproval } from '../../../src/machines/staff/approval';
import { staffContributions } from '../../../src/machines/staff/contributions';
import { staffDashboard } from '../../../src/machines/staff/dashboard';
import { memberDetails, staffMembers } from '../../../src/machines/staff/members';
import { staffUsers, userDetails } from '../../../src/machines/staff/users';
import { aContribution, ada, admin, aMandate, aMember, inOffice, inPortal } from '../../support/samples';
import { open } from '../harness/configuration';

const officer = inOffice(admin);
const member = inPortal(ada);
const proof = { subject: { url: '/v1/files/teller', caption: 'CON-101' }, chart: 'proofViewer' };

describe.for([
  { name: 'profile', start: () => open(profile, member), reads: [] },
  {
    name: 'memberContributions',
    start: () => open(memberContributions, member),
    reads: ['contributions.pageOf'],
    dialogs: { wizard: { subject: aMember(), chart: 'contributionWizard' }, proof },
  },
  {
    name: 'memberMandates',
    start: () => open(memberMandates, member),
    reads: ['members.get'],
    dialogs: { mandate: { subject: { member: aMember() }, chart: 'form' } },
  },
  {
    name: 'staffDashboard',
    start: () => open(staffDashboard, officer),
    reads: ['contributions.countPending', 'members.countWithPendingMandate', 'users.unverified', 'contributions.page'],
  },
  {
    name: 'staffApproval',
    start: () => open(staffApproval, officer),
    reads: ['users.unverified'],
    dialogs: { verify: { subject: ada, chart: 'form' } },
  },
  {
    name: 'staffContributions',
    start: () => open(staffContributions, officer),
    reads: ['contributions.page'],
    dialogs: { decision: { subject: { request: [aContribution()] }, chart: 'decision' }, proof },
  },
  {
    name: 'staffMembers',
    start: () => open(staffMembers, officer),
    reads: ['members.page'],
    dialogs: { details: { subject: aMember(), chart: 'screen' } },
  },
  {
    name: 'memberDetails',
    start: () => open(memberDetails, officer, aMember()),
    reads: ['members.get', 'mandates.page'],
    tab: 'Summary',
    dialogs: { decision: { subject: { request: aMandate() }, chart: 'decision' } },
  },
  {
    name: 'staffUsers',
    start: () => open(staffUsers, officer),
    reads: ['users.page'],
    dialogs: { add: { subject: 'member', chart: 'form' }, details: { subject: ada, chart: 'screen' } },
  },
  { name: 'userDetails', start: () => open(userDetails, officer, ada), reads: ['users.get'], tab: 'Personal' },
])('$name', ({ start, reads, tab, dialogs = {} }) => {
  it('reads its parts on opening, and again after a write', () => {
    const screen = start();
    screen.actor.send({ type: 'reload' });
    expect(screen.requests().map(([call]) => call)).toEqual([...reads, ...reads]);
    expect([screen.state(), screen.context().tab]).toEqual(['browsing', tab]);
  });

  it.for(Object.entries(dialogs))('opens and closes its %s dialog', ([dialog, { subject, chart }]) => {
    const screen = start();
    screen.actor.send({ type: 'open', dialog, subject });
    const actor = screen.context().dialogs[dialog];
    expect(actor.getSnapshot().machine.id).toBe(chart);
    actor.send({ type: 'close' });
    expect(screen.state()).toBe('browsing');
  });
});
