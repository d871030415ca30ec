import { describe, expect, it } from 'vitest';
import { planMonths, totalsOf } from '../../../src/domain/contributionPlan';
import { aRunningLoan } from '../../support/requests';
import { aContribution, ada, admin, aFile, aMandate, aMember, OFFLINE, pageOf, refusal } from '../../support/samples';
import { openApp } from './openApp';

const SUBMIT = 'contributions.submit';
const UPLOAD = 'uploads.image';
const DECIDE = 'contributions.decide';

/** Comes to Contributions from the dashboard, and fills in the wizard. */
async function reviewing(months: object[] = [{}], replies = {}) {
  const app = await openApp(ada, 'dashboard', { [UPLOAD]: (file) => `/v1/files/${file.name}`, ...replies });
  await app.send({ type: 'navigate', route: { page: 'contributions' } });
  const wizard = await app.openDialog('wizard', { member: aMember() });
  for (const [index, values] of months.entries()) {
    if (index > 0) wizard.send({ type: 'month.add' });
    wizard.send({ type: 'month.change', values });
    wizard.send({ type: 'proof.choose', file: aFile(`teller-${index + 1}.png`) });
  }
  wizard.send({ type: 'review' });
  const press = async (...types: string[]) => {
    for (const type of types) wizard.send({ type });
    await app.wait(0);
  };
  return { ...app, wizard, press };
}

async function paying() {
  const app = await reviewing();
  await app.press('confirm');
  return app;
}

async function deciding() {
  const app = await openApp(admin, 'contributions');
  const decision = await app.openDialog('decision', { request: [aContribution()], verdict: 'APPROVED' });
  decision.send({ type: 'confirm' });
  return { ...app, decision };
}

describe('Double click', () => {
  it('sends one payment', async () => {
    const app = await reviewing();
    await app.press('confirm', 'confirm');
    await app.press('confirm', 'retry');
    expect([app.sent(UPLOAD).length, app.sent(SUBMIT).length]).toEqual([1, 1]);
  });

  it('sends one decision', async () => {
    const app = await deciding();
    app.decision.send({ type: 'confirm' });
    expect(app.sent(DECIDE)).toHaveLength(1);
  });
});

describe('Lost reply', () => {
  it('sends again with the same key, after a failure and after 30 seconds of silence', async () => {
    const app = await paying();
    await app.fail(SUBMIT, OFFLINE);
    await app.press('back', 'review', 'confirm');
    await app.wait(30_000);
    await app.press('retry');
    const [first] = app.sent(SUBMIT);
    expect(first).toEqual([[expect.objectContaining({ contributionDate: '10-03-2026' })], 'key-1']);
    expect(app.sent(SUBMIT)).toEqual([first, first, first]);
  });

  it('gives the next payment a new key', async () => {
    const app = await paying();
    await app.answer(SUBMIT);
    const wizard = await app.openDialog('wizard', { member: aMember() });
    wizard.send({ type: 'proof.choose', file: aFile('april.png') });
    for (const type of ['review', 'confirm']) wizard.send({ type });
    await app.wait(0);
    expect(app.sent(SUBMIT).map(([, key]) => key)).toEqual(['key-1', 'key-2']);
  });
});

describe('Leaving mid-write', () => {
  const whereabouts = (app) => [app.pageName(), app.profile()];

  describe.for([
    { way: 'Back', leave: (app) => app.back(), arrival: ['dashboard', 'COOP0001'] },
    {
      way: 'the sidebar',
      leave: (app) => app.send({ type: 'navigate', route: { page: 'mandates' } }),
      arrival: ['mandates', 'COOP0001'],
    },
    { way: 'Logout', leave: (app) => app.send({ type: 'logout' }), arrival: ['landing', undefined] },
    {
      way: 'switching profile',
      leave: (app) => app.send({ type: 'profile.switch', membershipCode: 'FARM0009' }),
      arrival: ['contributions', 'FARM0009'],
    },
  ])('by $way', ({ leave, arrival }) => {
    it('waits for the reply', async () => {
      const app = await paying();
      await leave(app);
      expect(whereabouts(app)).toEqual(['contributions', 'COOP0001']);
      await app.answer(SUBMIT);
      expect(app.toasts()).toEqual(['Contribution submitted successfully for review!']);
      expect(whereabouts(app)).toEqual(arrival);
    });

    it('keeps the page, its error and its place in history when the write fails', async () => {
      const app = await paying();
      await leave(app);
      await app.fail(SUBMIT, OFFLINE);
      expect(whereabouts(app)).toEqual(['contributions', 'COOP0001']);
      expect(app.wizard.getSnapshot()).toMatchObject({ status: 'active', value: 'failed' });
      expect(app.world.ports.history.entries).toEqual([{ page: 'dashboard' }, { page: 'contributions' }]);
    });
  });

  it('is not forced by news of a suspension, which takes effect after the reply', async () => {
    const app = await paying();
    const suspended = { ...ada, members: [aMember({ suspended: true })] };
    app.world.network.always('users.get', () => suspended);
    await app.send({ type: 'reload' });
    expect(app.wizard.getSnapshot().status).toBe('active');
    await app.answer(SUBMIT);
    expect(app.actor.getSnapshot().children.navigation.getSnapshot().value).toEqual({ browsing: 'suspended' });
  });

  it('is forced by a 401, after which nothing is held back', async () => {
    const app = await paying();
    app.world.ports.api.refuseToken();
    await app.fail(SUBMIT, refusal(401));
    expect([app.pageName(), app.toasts()]).toEqual(['landing', ['Invalid session. Please log in again.']]);
    expect(app.actor.getSnapshot().value).toEqual({ frame: 'visiting', overlay: 'none', writes: 'free' });
  });
});

describe('after a write', () => {
  it('the list, the counters and the user reload', async () => {
    const app = await paying();
    const before = app.world.network.calls.length;
    await app.answer(SUBMIT);
    expect(new Set(app.world.network.calls.slice(before).map(({ request }) => request[0]))).toEqual(
      new Set([
        'contributions.pageOf',
        'loans.guaranteesOf',
        'notifications.countUnread',
        'contributions.countOutstandingOf',
        'contributions.countPendingOf',
        'users.get',
      ]),
    );
  });

  it.for([
    { ending: 'no reply', error: OFFLINE, reloads: 1 },
    { ending: 'a 500', error: refusal(500), reloads: 1 },
    { ending: 'a 504', error: refusal(504), reloads: 1 },
    { ending: 'a 422', error: refusal(422), reloads: 0 },
  ])('that ended in $ending, the list reloads only if it may have been saved', async ({ error, reloads }) => {
    const app = await paying();
    const before = app.sent('contributions.pageOf').length;
    await app.fail(SUBMIT, error);
    expect(app.sent('contributions.pageOf')).toHaveLength(before + reloads);
    expect(app.wizard.getSnapshot()).toMatchObject({ status: 'active', value: 'failed' });
  });

  it('that met a conflict, the list reloads behind the error', async () => {
    const app = await deciding();
    const decided = aContribution({ contributionStatus: 'DECLINED' });
    app.world.network.always('contributions.page', () => pageOf([decided]));
    await app.fail(DECIDE, refusal(409, 'CON-101 has been decided.'));
    expect(app.part('list').getSnapshot().context.result.data).toEqual([decided]);
    expect(app.decision.getSnapshot().context.failure).toBe('CON-101 has been decided.');
  });
});

describe('the wizard', () => {
  const totals = ({ wizard }) => totalsOf(planMonths(wizard.getSnapshot().context));

  it('Floating point: adds 5,000.15, 0.10 and 0.20 exactly', async () => {
    const app = await reviewing([{ savings: '5,000.15' }, { voluntary: '0.10' }, { voluntary: '0.20' }]);
    expect(totals(app)).toEqual({ mandated: 60_000_00, voluntary: 30, repaid: 0, savings: 5_000_15, total: 65_000_45 });
    await app.press('confirm');
    expect(app.sent(SUBMIT)[0][0]).toMatchObject([
      { contributionDate: '10-03-2026', voluntaryAmount: 0, savingsAmount: 5000.15 },
      { contributionDate: '10-04-2026', voluntaryAmount: 0.1, savingsAmount: 0 },
      { contributionDate: '10-05-2026', voluntaryAmount: 0.2, savingsAmount: 0 },
    ]);
  });

  it('charges each month the mandate in force then', async () => {
    const mandates = [
      aMandate({ discontinuedDate: '2026-04-01' }),
      aMandate({ amount: 35_000, startDate: '2026-04-01' }),
    ];
    const app = await reviewing([{}, {}], { 'members.get': () => aMember({ mandates }) });
    expect(totals(app).mandated).toBe(55_000_00);
  });

  it('keeps what was typed through every failure, and sends no proof that has arrived', async () => {
    const app = await reviewing([{ voluntary: '1,500' }, { savings: '250.50' }], { [UPLOAD]: null });
    const typed = app.wizard.getSnapshot().context.drafts;
    await app.press('confirm');
    await app.answer(UPLOAD, '/v1/files/first');
    await app.fail(UPLOAD, OFFLINE);
    await app.press('back', 'review', 'confirm');
    await app.answer(UPLOAD, '/v1/files/second');
    await app.fail(SUBMIT, OFFLINE);
    await app.press('back');
    expect(app.wizard.getSnapshot().context.drafts).toEqual(typed);
    await app.press('review', 'confirm');
    expect(app.sent(UPLOAD).flat()).toEqual(['teller-1.png', 'teller-2.png', 'teller-2.png']);
    expect(app.sent(SUBMIT)[1][0]).toMatchObject([
      { voluntaryAmount: 1500, evidenceOfPaymentImageUrl: '/v1/files/first' },
      { savingsAmount: 250.5, evidenceOfPaymentImageUrl: '/v1/files/second' },
    ]);
  });

  it('refuses two tabs for one month', async () => {
    const { wizard } = await reviewing([{}, { date: '2026-03-31' }]);
    expect(wizard.getSnapshot()).toMatchObject({ value: { editing: 'correcting' }, context: { current: 1 } });
  });

  it('counts repayments under review against what can be repaid', async () => {
    const loans = { 'loans.outstandingOf': () => [aRunningLoan({ pendingRepaymentAmount: 70_000 })] };
    const { wizard } = await reviewing(
      [{ repayments: { 'LN-1': '30,000' } }, { repayments: { 'LN-1': '0.01' } }],
      loans,
    );
    const problems = planMonths(wizard.getSnapshot().context).map(({ repayments }) => repayments[0].problem);
    expect(problems).toEqual([undefined, 'Only ₦0.00 is left to repay.']);
  });

  it('stops at 60 months', async () => {
    const app = await reviewing();
    await app.press('back', ...Array(61).fill('month.add'));
    const { drafts } = app.wizard.getSnapshot().context;
    expect([drafts.length, drafts.at(-1).date]).toEqual([60, '2031-02-10']);
  });
});
