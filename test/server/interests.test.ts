import { describe, expect, test } from 'vitest';
import { DAY } from '../support/server/app';
import { ok } from '../support/server/client';
import { controlOf, MULE } from '../support/server/dualControl';
import { importsOf, openingBalance } from '../support/server/imports';
import { ACCOUNT, decisionOf, referenceOf } from '../support/server/office';
import { userDetails } from '../support/server/society';
import { takeSteps } from '../support/server/standing';
import { startTreasury } from '../support/server/treasury';

const start = async () => controlOf(await startTreasury());
const TOLD = 'An officer approved something in which they have an interest: Officer';
const listed = async (app, path: string, record) => (await app.list(path, `search=${referenceOf(record)}`))[0];
const flagsOf = ({ review }) => review.flags.map(({ message }) => message);
const NEVER_PAID = 'This member has never been paid into this account.';

describe("with dual control off, an officer's interest is allowed, flagged and told", () => {
  test('where they set the account, even if they have since put the old one back', async () => {
    const app = await start();
    const member = await app.addHolder();
    await ok(app.admin.put(`/members/${member.memberId}`, { accountInfo: MULE }));
    const withdrawal = await ok(member.withdraw(1000));
    await ok(app.admin.put(`/members/${member.memberId}`, { accountInfo: ACCOUNT }));
    expect((await listed(app, '/withdrawals', withdrawal)).review.ownInterest).toBe(
      'You set the account that it is paid to. If you approve it, the other admins are told.',
    );

    await ok(app.approve('withdrawal', withdrawal));
    const interests = ['Approved by admin, who set the account that it is paid to.'];
    expect((await listed(app, '/withdrawals', withdrawal)).interests).toEqual(interests);
    expect((await listed(app, '/books/entries', withdrawal)).interests).toEqual(interests);
    const told = `${TOLD} admin approved WDR1-000001 for COOP0001, and set the account that it is paid to.`;
    expect(await app.bellOf(app.superadmin)).toContain(told);
    for (const other of [app.admin, app.secretary]) expect(await app.bellOf(other)).not.toContain(told);
  });

  test('where they typed the account into a payout, or into the profile of a membership that they close', async () => {
    const app = await start();
    const [member, leaver] = [await app.addHolder(), await app.addHolder()];
    await app.reconfigure({ requireSecondOfficer: false });
    const asked = { membershipCode: member.code, requestAmount: 1000, accountInfo: MULE };
    const loan = await ok(app.approve('loan', await ok(app.admin.post('/loans/request', asked))));
    expect((await listed(app, '/loans', loan)).interests).toHaveLength(1);

    await ok(app.admin.put(`/members/${leaver.memberId}`, { accountInfo: MULE }));
    await takeSteps(app.admin, leaver, 'requestClosure', 'confirmDeletion');
    expect((await app.list('/books/entries', 'search=CLS'))[0].interests).toHaveLength(1);
  });

  test.each([
    [29, 1],
    [30, 0],
  ])('where they copied the password link %i days ago: %i', async (days, count) => {
    const app = await start();
    const member = await app.addHolder(100_000, { emailAddress: null });
    await ok(app.admin.post(`/users/${member.id}/password-link`));
    app.clock.advance(days * DAY);
    const [contribution] = await ok(member.pay(['10-07-2027']));
    await ok(app.approve('contribution', contribution));
    expect((await listed(app, '/contributions', contribution)).interests ?? []).toHaveLength(count);
  });

  test('where they guarantee the loan that is repaid, which dual control leaves to another', async () => {
    const app = await start();
    const [officer, member] = [await app.addMemberAdmin(), await app.addHolder()];
    await member.loanOf(50_000, [officer]);
    const approving = async () => {
      const repayment = await ok(member.repay({ amount: 100 }));
      return () => officer.post(...decisionOf('repayment', repayment, 'APPROVED'));
    };
    const [first] = await ok((await approving())());
    expect((await listed(app, '/loanrepayments', first)).interests).toEqual([
      'Approved by member1, who guaranteed the loan that it repays.',
    ]);
    await app.turnOn();
    await app.refuses(403, /since you guaranteed the loan that it repays\.$/, await approving());
  });

  test('but not where another officer did it, or where they decline', async () => {
    const app = await start();
    const member = await app.addHolder();
    await ok(app.superadmin.put(`/members/${member.memberId}`, { accountInfo: MULE }));
    await ok(app.approve('withdrawal', await ok(member.withdraw(1000))));
    await ok(app.superadmin.post(...decisionOf('withdrawal', await ok(member.withdraw(1000)), 'DECLINED')));
    expect((await app.snapshot()).interests).toEqual([]);
  });
});

describe('whoever decides sees', () => {
  test("a payout's balances and flags, which its member does not", async () => {
    const app = await start();
    const [officer, neighbour] = [await app.addMemberAdmin(), await app.addMember()];
    const member = await app.addSaver({ emailAddress: null });
    await importsOf(app).bringIn('balances', [openingBalance(member, { investment: 700, monthsContributed: 6 })]);
    for (const each of [officer, neighbour]) await ok(each.put(`/members/${each.memberId}`, { accountInfo: MULE }));
    await ok(member.put(`/members/${member.memberId}`, { accountInfo: ACCOUNT }));
    await ok(app.superadmin.post(`/users/${member.id}/password-link`));
    const asked = { membershipCode: member.code, requestAmount: 1000, accountInfo: MULE };
    await ok(app.approve('loan', await ok(member.post('/loans/request', { ...asked, accountInfo: undefined }))));
    const withdrawal = await ok(member.post('/withdrawals/request', asked));

    const lasting = [
      'This account is also on the profile of an officer: COOP0001.',
      'This account is also on the profile of COOP0002.',
      "This is not the account on the member's profile.",
      NEVER_PAID,
    ];
    const shown = await listed(app, '/withdrawals', withdrawal);
    expect(shown.review).toMatchObject({ savings: 100_000, investment: 700, owed: 1000, ownInterest: null });
    expect(flagsOf(shown)).toEqual([
      "The member changed the profile's account on Jun 15, 2027.",
      "An officer copied this member's password link on Jun 15, 2027.",
      'An opening balance of ₦100,700.00 was approved on Jun 15, 2027.',
      ...lasting,
    ]);
    expect((await ok(officer.get('/withdrawals/pagination'))).data[0].review.ownInterest).toMatch(
      /^You shared the account/,
    );

    app.clock.advance(30 * DAY);
    expect(flagsOf(await listed(app, '/withdrawals', withdrawal))).toEqual(lasting);
    const loan = await ok(member.post('/loans/request', { ...asked, accountInfo: undefined }));
    expect(flagsOf(await app.loan(loan))).toEqual([]);
    for (const path of [`/loans/${loan.loanReferenceNumber}`, `/members/${member.code}/closure`]) {
      expect(await ok(member.get(path))).not.toHaveProperty('review');
    }
  });

  test('the same of a wallet debit and a closure', async () => {
    const app = await start();
    const member = await app.addHolder();
    const wallet = await member.walletWith(5000);
    await ok(member.debit(wallet, 100, { accountInfo: MULE }));
    expect(flagsOf((await app.list(`/wallets/${wallet.walletID}/transactions`))[0])).toEqual([NEVER_PAID]);
    expect((await member.history(wallet))[0]).not.toHaveProperty('review');
    await ok(app.superadmin.put(`/members/${member.memberId}`, { accountInfo: ACCOUNT }));
    expect(flagsOf(await app.read(`/members/${member.code}/closure`))).toEqual([
      "An officer changed the profile's account on Jun 15, 2027.",
      NEVER_PAID,
    ]);
  });

  test('the entry that a reversal would undo, and whoever asked can withdraw it', async () => {
    const app = await start();
    const member = await app.addHolder();
    const correction = await ok(app.askToReverse(await ok(app.approve('withdrawal', await ok(member.withdraw(1000))))));
    expect(correction.entry).toMatchObject({
      member: { membershipCode: member.code },
      date: expect.stringMatching(/^2027-06-15/),
      lines: [{ debit: 'Member Savings', credit: 'Bank', amount: 1000 }],
    });
    await app.addHolder();
    const ofBatch = await ok(app.askToReverse({ reference: 'BAT1-000002' }));
    expect(ofBatch.entry.description).toBe('Batch of contributions: 7 records');
    expect(ofBatch.entry.lines.map(({ amount }) => amount)).toEqual([100_000, 1500]);

    const path = `/corrections/${correction.id}/withdraw`;
    await app.refuses(403, 'Only whoever asked for COR1-000001 can withdraw it.', () => app.admin.post(path));
    expect(await ok(app.superadmin.post(path))).toMatchObject({ status: 'DECLINED', endedAs: 'TAKEN_BACK' });
    await app.refuses(409, 'COR1-000001 has already been declined.', () => app.rule(correction));
    await ok(app.askToReverse({ reference: 'WDR1-000001' }));
  });
});

describe('the member is told', () => {
  const textsOf = (app) => app.db.selectFrom('outbox').selectAll().where('channel', '=', 'SMS').orderBy('id').execute();

  test('of a new account or phone, at the number that they had', async () => {
    const app = await start();
    app.runtime.smsAvailable = true;
    const member = await app.addMember({ emailAddress: null });
    await ok(app.admin.put(`/members/${member.memberId}`, { accountInfo: MULE, phoneNumber: '08099990000' }));
    await ok(app.admin.put(`/members/${member.memberId}`, { accountInfo: MULE, lastName: 'Eze' }));
    expect((await textsOf(app)).map(({ recipient, body }) => [recipient, body])).toEqual([
      ['08031234567', 'The bank account of COOP0001 was changed by an officer, to Zenith Bank ******6543.'],
      ['08031234567', 'The phone number of COOP0001 was changed by an officer, to one ending in 0000.'],
    ]);
    expect((await app.bellOf(member, member.code)).filter((text) => text.includes('was changed'))).toHaveLength(2);
  });

  test('of each payout, with its amount and last four digits', async () => {
    const app = await start();
    const member = await app.addHolder();
    await ok(member.put(`/members/${member.memberId}`, { accountInfo: ACCOUNT }));
    const wallet = await member.walletWith(5000);
    const payouts = {
      '₦700.00': async () => ok(app.approve('withdrawal', await ok(member.withdraw(1000)), 700)),
      '₦2,000.00': () => member.loanOf(2000),
      '₦300.00': async () => ok(app.approve('transaction', await ok(member.debit(wallet, 300)))),
      '₦103,500.00': () => takeSteps(app.admin, member, 'requestClosure', 'confirmClosure'),
    };
    for (const [amount, pay] of Object.entries(payouts)) {
      await pay();
      for (const told of [(await app.mail()).at(-1).body, (await app.bellOf(member, member.code))[0]]) {
        expect(told).toContain(amount);
        expect(told).toContain('It goes to the First Bank account ending in 4579.');
      }
    }
  });
});

test('all admins are told of a new staff role, and of a change to a safeguard', async () => {
  const app = await start();
  const [second, member] = [await app.addMemberAdmin(), await app.addMember()];
  await app.mail();
  await ok(app.admin.post('/auth/register', userDetails('bisi', { roleNames: ['auditor'] })));
  await ok(app.admin.post('/users/roles', { userIds: [member.id], roleIds: ['secretary'] }));
  await ok(app.set({ requireSecondOfficer: false, dualControl: true }));
  const news = [
    'A staff role was given: Officer admin made bisi auditor.',
    'A staff role was given: Officer admin made member2 secretary.',
    'A safeguard was changed: Officer admin turned "Require a second officer" off.',
    'A safeguard was changed: Officer admin turned "Dual control" on.',
  ];
  for (const admin of [app.superadmin, app.admin, second])
    expect((await app.bellOf(admin)).slice(0, 4).reverse()).toEqual(news);
  expect(await app.bellOf(app.secretary)).not.toContain(news[0]);
  expect((await app.mail()).map(({ subject, body }) => `${subject}: ${body}`)).toEqual(news);
});

test('a member with no password cannot be made an officer', async () => {
  const app = await start();
  const { id } = await app.addImported({ emailAddress: null });
  await app.refuses(422, 'Ada Obi has no password yet. Have them choose one first.', () =>
    app.admin.post('/users/roles', { userIds: [id], roleIds: ['secretary'] }),
  );
});
