import { describe, expect, it } from 'vitest';
import { guaranteeBanner, outstandingBanner, underReviewBanner } from '../../../src/machines/shell';
import { BANNERS } from '../../../src/machines/staff/dashboard';
import { aGuarantee } from '../../support/requests';
import { ada, admin, aMember, aRole, aUser, inOffice, inPortal, secretary, superadmin } from '../../support/samples';
import { open } from '../harness/configuration';

const goTo = (page: string, status?: string) => ({ type: 'navigate', route: { page, params: status && { status } } });
const profileThatIs = (standing: object) => inPortal(aUser({ members: [aMember(standing)] }));

const uncounted = [
  profileThatIs({ suspended: true }),
  profileThatIs({ closureStatus: 'REQUEST_ACCOUNT_CLOSE' }),
  inOffice(admin),
];
const powerless = inOffice(aUser({ roles: [aRole('secretary', [])] }));

describe.for([
  {
    name: 'the banner of pending batches',
    machine: BANNERS.batches,
    viewer: inOffice(secretary),
    request: ['batches.countPending'],
    message: 'You have 2 uploaded batch(es) that require your attention.',
    view: { type: 'navigate', route: { page: 'bulk-uploads', params: { tab: 'batches', status: 'PENDING' } } },
    hiddenFrom: [powerless],
  },
  {
    name: 'outstandingBanner',
    machine: outstandingBanner,
    viewer: inPortal(ada),
    request: ['contributions.countOutstandingOf', 'COOP0001'],
    message: 'You have 2 outstanding contribution(s) that require your attention.',
    view: { type: 'toast.show', toast: { kind: 'blank', message: expect.stringContaining('go to Contributions') } },
    hiddenFrom: uncounted,
  },
  {
    name: 'underReviewBanner',
    machine: underReviewBanner,
    viewer: inPortal(ada),
    request: ['contributions.countPendingOf', 'COOP0001'],
    message: 'You have 2 contribution(s) that are still under review. Reach out to support if you have any questions.',
    view: goTo('contributions'),
    hiddenFrom: uncounted,
  },
  {
    name: 'guaranteeBanner',
    machine: guaranteeBanner,
    viewer: inPortal(ada),
    request: ['loans.guaranteesOf', 'COOP0001'],
    reply: [{}, {}, { status: 'ACCEPTED' }, { requestStatus: 'DECLINED' }].map(aGuarantee),
    message: 'You have been asked to guarantee 2 loan(s).',
    view: { type: 'navigate', route: { page: 'loans', params: { tab: 'Guarantees' } } },
    hiddenFrom: uncounted,
  },
  ...[
    [BANNERS.repayments, 'repayments', 'repayments', 'loan repayment(s)', powerless],
    [BANNERS.loans, 'loans', 'loans', 'loan request(s)', inOffice(secretary)],
    [BANNERS.withdrawals, 'withdrawals', 'withdrawal', 'withdrawal request(s)', inOffice(secretary)],
    [BANNERS.wallets, 'wallets', 'wallets', 'wallet(s) with transactions', inOffice(secretary)],
  ].map(([machine, area, page, noun, other]: [unknown, string, string, string, unknown]) => ({
    name: `the banner of pending ${area}`,
    machine,
    viewer: inOffice(admin),
    request: [`${area}.countPending`],
    message: `You have 2 ${noun} that require your attention.`,
    view: goTo(page, 'PENDING'),
    hiddenFrom: [other],
  })),
  {
    name: 'the banner of pending contributions',
    machine: BANNERS.contributions,
    viewer: inOffice(secretary),
    request: ['contributions.countPending'],
    message: 'You have 2 contribution(s) that require your attention.',
    view: goTo('contributions', 'PENDING'),
    hiddenFrom: [powerless],
  },
  {
    name: 'the banner of pending mandates',
    machine: BANNERS.mandates,
    viewer: inOffice(secretary),
    request: ['members.countWaiting', 'MANDATE_PENDING'],
    message: 'You have 2 member(s) with a mandate that requires your attention.',
    view: goTo('members', 'MANDATE_PENDING'),
    hiddenFrom: [powerless],
  },
  {
    name: 'the banner of pending closures',
    machine: BANNERS.closures,
    viewer: inOffice(admin),
    request: ['members.countWaiting', 'REQUESTED'],
    message: 'You have 2 request(s) to close or reopen an account.',
    view: goTo('members', 'REQUESTED'),
    hiddenFrom: [inOffice(secretary)],
  },
  {
    name: 'the banner of pending corrections',
    machine: BANNERS.corrections,
    viewer: inOffice(superadmin),
    request: ['corrections.countPending'],
    message: 'You have 2 correction(s) to the books that require your attention.',
    view: { type: 'navigate', route: { page: 'books', params: { tab: 'Corrections', status: 'PENDING' } } },
    hiddenFrom: [inOffice(secretary)],
  },
  {
    name: 'the banner of pending users',
    machine: BANNERS.users,
    viewer: inOffice(admin),
    request: ['users.unverified'],
    reply: [ada, secretary],
    message: 'You have 2 user(s) awaiting approval.',
    view: goTo('approval'),
    hiddenFrom: [inOffice(secretary)],
  },
])('$name', ({ machine, viewer, request, reply = 2, message, view, hiddenFrom }) => {
  it('counts, says so, and leads on', async () => {
    const banner = open(machine, viewer);
    expect(banner.requests()).toEqual([request]);
    await banner.answer(request[0] as string, reply);
    expect(banner.context().message).toBe(message);
    banner.actor.send({ type: 'view' });
    expect(banner.told).toEqual([view]);
  });

  it('asks nothing for those whom it does not concern', () => {
    for (const other of hiddenFrom) expect(open(machine, other).requests()).toEqual([]);
  });
});
