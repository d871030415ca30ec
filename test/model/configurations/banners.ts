import { describe, expect, it } from 'vitest';
import { guaranteeBanner, outstandingBanner, underReviewBanner } from '../../../src/machines/shell';
import { BANNERS } from '../../../src/machines/staff/dashboard';
import { aGuarantee } from '../../support/requests';
import { ada, admin, aMember, aRole, aUser, inOffice, inPortal, secretary } from '../../support/samples';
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
    reply: [
      {},
      {},
      { status: 'ACCEPTED' },
      { requestStatus: 'DECLINED' },
      { requestStatus: 'APPROVED', status: 'ACCEPTED', change: { status: 'PENDING' } },
      { requestStatus: 'APPROVED', status: 'ACCEPTED', change: { status: 'ACCEPTED' } },
    ].map(aGuarantee),
    message: 'You have been asked to guarantee 3 loan(s).',
    view: { type: 'navigate', route: { page: 'loans', params: { tab: 'Guarantees' } } },
    hiddenFrom: uncounted,
  },
  {
    name: 'the banner of pending repayments',
    machine: BANNERS.repayments,
    viewer: inOffice(admin),
    request: ['repayments.countPending'],
    message: 'You have 2 loan repayment(s) that require your attention.',
    view: goTo('repayments', 'PENDING'),
    hiddenFrom: [powerless],
  },
  {
    name: 'the banner of pending contributions',
    machine: BANNERS.contributions,
    viewer: inOffice(secretary),
    request: ['contributions.countPending'],
    message: 'You have 2 contribution(s) that require your attention.',
    view: goTo('contributions', 'PENDING'),
    hiddenFrom: [powerless],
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
