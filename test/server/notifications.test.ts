import { describe, expect, test } from 'vitest';
import { tidy } from '../../server/app/start/housekeeping';
import { remindOfSchedules } from '../../server/kinds/schedule/reminders';
import { memberById } from '../../server/people/directory/members';
import { mailMember } from '../../server/people/notices/members';
import { DAY, startApp } from '../support/server/app';
import { keyed, ok, type Client } from '../support/server/client';
import { openOffice, referenceOf } from '../support/server/office';
import { REQUESTS } from '../support/server/requests';
import { foundSociety } from '../support/server/society';

const app = await openOffice();
const other = await foundSociety(app, 'OTHER');

type Reader = Client & { code?: string };
const pageOf = (reader: Reader, more = '') =>
  ok(reader.get(`/notifications/pagination?per_page=500&membershipCode=${reader.code ?? ''}${more}`));
const inbox = async (reader: Reader) => (await pageOf(reader)).data;

/** What each reader is told while `work` runs. */
async function toldBy(readers: Reader[], work: () => Promise<unknown>) {
  const before = await Promise.all(readers.map(inbox));
  await work();
  return (await Promise.all(readers.map(inbox))).map((all, index) => all.slice(0, all.length - before[index].length));
}

test.each([
  ['contribution', 'contributions', 'contributions', 1],
  ['loan', 'loans', 'loans', 0],
  ['repayment', 'repayments', 'loans', 1],
  ['withdrawal', 'withdrawal', 'withdrawals', 0],
  ['wallet deposit', 'wallets', 'wallets', 0],
  ['wallet debit', 'wallets', 'wallets', 0],
])(
  'a %s is announced to who may decide it, and its decision to the member',
  async (name, staffPage, page, toSecretary) => {
    const ada = await app.addHolder(100_000, { emailAddress: null });
    const { kind, ask } = await REQUESTS[name]!(ada);
    let record;
    const [admin, secretary, stranger] = await toldBy(
      [app.admin, app.secretary, other.admin],
      async () => (record = await ask()),
    );
    const reference = referenceOf(record);
    const search = kind === 'transaction' ? ada.code : reference;
    expect(admin).toMatchObject([
      { body: `${reference}: ₦1,000.00, for ${ada.code}.`, read: false, target: { page: staffPage, search } },
    ]);
    expect([secretary.length, stranger.length]).toEqual([toSecretary, 0]);

    const [declined] = await toldBy([ada], () => ok(app.decline(kind, record, 'Not this month')));
    expect(declined).toMatchObject([{ title: expect.stringMatching(/was declined$/), target: { page } }]);
    expect(declined[0].body).toMatch(new RegExp(`${reference}.*₦1,000.00.*Not this month$`, 's'));
    const [approved] = await toldBy([ada], async () => ok(app.approve(kind, await ask())));
    expect(approved).toMatchObject([{ title: expect.stringMatching(/was approved$/) }]);
    expect(await toldBy([ada], async () => ok(ada.takeBack(await ask())))).toEqual([[]]);
  },
);

test('a list is one notification for each reader, and none for whoever sent it', async () => {
  const [ada, obi] = [await app.addSaver(), await app.addSaver()];
  const items = [ada, obi].flatMap(({ code }) =>
    [1, 2, 3].map((month) => ({ membershipCode: code, contributionDate: `10-0${month}-2027` })),
  );
  let records;
  const send = async () => (records = await ok(app.secretary.post('/contributions', items, keyed('list'))));
  expect(await toldBy([app.admin, app.secretary], () => send().then(send))).toMatchObject([
    [
      {
        title: 'A batch of contributions awaits a decision',
        body: expect.stringContaining('6 records, ₦60,000.00 in all, for 2 members'),
        target: { page: 'bulk-uploads', tab: 'batches', search: null },
      },
    ],
    [],
  ]);
  const told = [{ title: 'Your 3 contributions were approved', body: expect.stringContaining('₦30,000.00 in all') }];
  expect(await toldBy([ada, obi], () => ok(app.decide(records, 'APPROVED')))).toMatchObject([told, told]);
});

test('an officer is not told of their own request, nor once deactivated', async () => {
  const treasurer = await app.addSaver({ roleNames: ['admin', 'member'] });
  const away = await app.addOfficer('admin', 'away');
  await ok(app.superadmin.post(`/users/${away.id}/deactivate`));
  const item = { membershipCode: treasurer.code, contributionDate: '10-01-2027' };
  const told = await toldBy([app.asUser(treasurer.id), app.admin], () =>
    ok(app.secretary.post('/contributions', [item])),
  );
  expect(told.map((each) => each.length)).toEqual([0, 1]);
  expect(await app.db.selectFrom('notifications').select('title').where('officerId', '=', away.id).execute()).toEqual(
    [],
  );
});

test('a mandate is announced, and so is each decision on it', async () => {
  const ada = await app.addMember();
  const [secretary, member] = await toldBy([app.secretary, ada], async () => {
    await app.approvedMandate(ada, 5000, '01-07-2027');
    const { id } = await ok(ada.setMandate(10_000, '01-08-2027'));
    await ok(app.admin.put(`/mandates/${id}`, { status: 'DECLINED' }));
  });
  const waiting = { title: 'A mandate awaits a decision', target: { page: 'members', search: ada.code } };
  expect(secretary).toMatchObject([waiting, waiting]);
  expect(member).toMatchObject([
    { title: 'Your mandate was declined', target: { page: 'mandates' } },
    { title: 'Your mandate was approved', body: 'Monthly: ₦5,000.00 a month from Jul 1, 2027.' },
  ]);
});

test('a repayment that a closure makes awaits no officer, and a reopening does', async () => {
  const ada = await app.addHolder();
  const membershipCode = ada.code;
  await ada.loanOf(1000);
  await ok(ada.post('/members/closure/request', { membershipCode }));
  const told = await toldBy([app.superadmin], async () => {
    await ok(app.admin.post('/members/closure/confirm', { membershipCode, closureStatus: 'CLOSED' }));
    await ok(app.admin.post('/members/reopen/request', { membershipCode }));
  });
  expect(told).toMatchObject([[{ title: 'A reopening awaits a decision' }]]);
});

test('a due schedule leads to the Schedules tab', async () => {
  const ada = await app.addSaver();
  await ok(ada.post('/schedules/member', { membershipCode: ada.code, startDate: '16-06-2027', numberOfMonths: 1 }));
  app.clock.advance(DAY);
  expect(await toldBy([ada], () => remindOfSchedules(app.runtime))).toMatchObject([
    [
      {
        body: 'You planned to contribute ₦10,000.00 on Jun 16, 2027.',
        target: { page: 'contributions', tab: 'Schedules' },
      },
    ],
  ]);
});

test('a suspended member reads why, and a password link stays in the mail', async () => {
  const ada = await app.addMember();
  await ok(app.admin.post(`/members/${ada.code}/suspend`));
  expect((await inbox(ada))[0]).toMatchObject({
    title: expect.stringMatching(/suspended/),
    target: { page: 'profile' },
  });
  await app.act(async (scope) =>
    mailMember(scope, await memberById(scope, ada.memberId), 'Link', ['Welcome.', 'Open /resetpassword/secret']),
  );
  expect((await inbox(ada))[0].body).toBe('Welcome.');
  expect((await app.mail()).at(-1)!.body).toContain('/resetpassword/secret');
});

test("a guarantee is asked and answered, and a member's erasure takes every notification that names them", async () => {
  const [ada, obi] = [await app.addHolder(), await app.addHolder(5000, { firstName: 'Zainab' })];
  const [loan, own] = [await ok(ada.borrow(1000, [obi])), await ok(obi.borrow(1000, [ada]))];
  expect((await inbox(obi))[0]).toMatchObject({
    title: 'You are asked to guarantee a loan',
    target: { page: 'loans', tab: 'Guarantees' },
  });
  await ok(obi.answer(loan, 'REFUSED'));
  expect((await inbox(ada))[0]).toMatchObject({
    title: 'A guarantor has refused',
    body: expect.stringContaining('Zainab'),
  });
  await Promise.all([ok(ada.takeBack(loan)), ok(obi.takeBack(own))]);

  const membershipCode = obi.code;
  expect(
    await toldBy([app.admin, app.secretary], () => ok(obi.post('/members/closure/request', { membershipCode }))),
  ).toMatchObject([
    [{ title: 'A closure awaits a decision', target: { page: 'members', search: membershipCode } }],
    [],
  ]);
  const kept = (await inbox(ada)).filter(({ body }) => !body.includes('Zainab'));
  await ok(
    app.admin.post('/members/closure/confirm', { membershipCode, closureStatus: 'CLOSED', deleteAccount: true }),
  );
  expect(
    await app.db.selectFrom('notifications').select('title').where('memberId', '=', obi.memberId).execute(),
  ).toEqual([]);
  expect(JSON.stringify((await app.snapshot()).notifications)).not.toContain('Zainab');
  expect(await inbox(ada)).toEqual(kept);
});

describe('reading', () => {
  test("marks one reader's notifications, up to the one shown, and is not audited", async () => {
    const [obi, ada] = [await app.addSaver(), await app.addSaver()];
    const [newest, older] = await inbox(ada);
    const { audit_records } = await app.snapshot();
    expect(await ok(ada.post('/notifications/read', { membershipCode: ada.code, upTo: older.id }))).toEqual({
      marked: 1,
    });
    expect((await inbox(ada)).map((each) => each.read)).toEqual([false, true]);
    expect(await pageOf(ada, '&status=UNREAD')).toMatchObject({ total: 1, data: [newest] });

    await ok(app.admin.post('/notifications/read', { membershipCode: null, upTo: 2_000_000 }));
    const unread = async (reader: Reader) => (await pageOf(reader, '&status=UNREAD')).total;
    expect([await unread(app.admin), await unread(obi)]).toEqual([0, 2]);
    expect(await unread(app.secretary)).toBeGreaterThan(0);
    expect((await app.snapshot()).audit_records).toEqual(audit_records);
  });

  test('ends after 180 days', async () => {
    const { addMember, clock, runtime } = await startApp();
    const ada = await addMember();
    clock.advance(180 * DAY);
    await tidy(runtime);
    expect(await inbox(ada)).toHaveLength(1);
    clock.advance(1);
    await tidy(runtime);
    expect(await inbox(ada)).toEqual([]);
  });
});
