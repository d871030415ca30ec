import { describe, expect, test } from 'vitest';
import { DAY } from '../support/server/app';
import { keyed, ok, statusesOf } from '../support/server/client';
import { controlOf, MULE } from '../support/server/dualControl';
import { openingBalance } from '../support/server/imports';
import { ACCOUNT, decisionOf } from '../support/server/office';
import { foundSociety, PASSWORD, userDetails } from '../support/server/society';
import { STEPS, takeSteps } from '../support/server/standing';
import { startTreasury } from '../support/server/treasury';
import { cellsOf } from '../support/server/workbook';

const start = async () => controlOf(await startTreasury());
const RICE = { name: 'Rice', profit: 1000, principal: 50_000, date: '01-05-2027', expirationDate: '01-05-2028' };
const MAY = { startMonth: '2027-05', endMonth: '2027-05' };
const signIn = (app, uniqueParameter: string) =>
  app.visitor.post('/auth/login', { uniqueParameter, password: PASSWORD });

describe('one admin alone cannot', () => {
  test("(a) copy a member's password link, request as them, and approve", async () => {
    const app = await start();
    const member = await app.addHolder(100_000, { emailAddress: null });
    await app.turnOn();
    const copy = () => app.admin.post(`/users/${member.id}/password-link`);
    const proposal = await app.defers(copy);
    expect(await app.defers(copy)).toEqual(proposal);

    // Even with a second officer's leave to copy the link, whoever holds it cannot approve what is asked with it.
    await ok(app.decideProposal(proposal));
    const impostor = await app.takeOver(member.user.username, await ok(copy()));
    const asked = { membershipCode: member.code, requestAmount: 90_000, accountInfo: MULE };
    const withdrawal = await ok(impostor.post('/withdrawals/request', asked));
    await app.refuses(403, /^Another officer must approve WDR1-000001, since you could sign in as the member/, () =>
      app.approve('withdrawal', withdrawal),
    );
    expect((await app.defers(copy)).reference).not.toBe(proposal.reference);
  });

  test('(b) register and verify a sham member, and approve an opening balance for them', async () => {
    const app = await start();
    const earlier = await app.addMember();
    await app.turnOn();
    const sham = await ok(app.admin.post('/auth/register', userDetails('sham')));
    const refusal = 'You added Ada Obi, so another officer must verify them.';
    await app.refuses(403, refusal, () => app.admin.get(`/auth/verify/email/${sham.emailVerificationCode}`));
    await app.refuses(403, refusal, () => app.admin.post('/auth/verify/bulk', { userIds: [sham.id] }));
    await app.defers(() => app.admin.post('/auth/register/bulk', [{ firstName: 'Sham', lastName: 'Too' }]));

    const [{ batchId }] = await ok(
      app.admin.post('/balances/bulk', [openingBalance(earlier, { savings: 50_000_000 })]),
    );
    await app.refuses(403, /^You entered BAT1-\d+, so another officer must decide it\.$/, () =>
      app.admin.post(`/batches/${batchId}/status`, { status: 'APPROVED' }),
    );
    await ok(app.admin.post(`/batches/${batchId}/status`, { status: 'DECLINED' }));
    await ok(app.superadmin.get(`/auth/verify/email/${sham.emailVerificationCode}`));
  });

  test('(c) make a second admin, and approve as them', async () => {
    const app = await start();
    const [member, former] = [await app.addMember(), await app.addOfficer('admin', 'former')];
    await ok(app.admin.post(`/users/${former.id}/deactivate`));
    await app.turnOn();
    await app.defers(() => app.admin.post('/auth/register', userDetails('sham', { roleNames: ['admin'] })));
    await app.defers(() => app.admin.post('/users/roles', { userIds: [member.id], roleIds: ['admin'] }));
    const permission = { userIds: [app.secretary.id], permIds: ['withdraws:update'] };
    await app.defers(() => app.admin.post('/users/permissions', permission));
    await app.defers(() => app.admin.post(`/users/${former.id}/activate`));
    expect((await signIn(app, 'sham')).status).toBe(401);
    expect(JSON.stringify((await app.snapshot()).proposals)).not.toContain(PASSWORD);
  });

  test.each(['dualControl', 'requireSecondOfficer', 'requireSecondFactor'])('(d) turn %s off', async (name) => {
    const app = await start();
    await app.turnOn();
    const settings = async () => (await ok(app.admin.get('/configurations')))[0];
    const turningOff = { ...(await settings()), [name]: false };
    if (name === 'requireSecondFactor') {
      // Set past the routes, which would end these officers' tokens.
      const users = await app.db.selectFrom('users').select('id').execute();
      const factors = users.map(({ id }) => ({ userId: id, secret: 'A'.repeat(32), recoveryHashes: '[]' }));
      await app.db.insertInto('secondFactors').values(factors).execute();
      await app.turnOn({ requireSecondFactor: true });
    }
    const shown = await app.seconded(() => app.admin.put(`/configurations/${app.cooperativeId}`, turningOff));
    expect(Object.values(shown.terms.details)).toEqual(['on → off']);
    expect((await settings())[name]).toBe(false);
  });

  test("(e) change a member's bank account, and close and delete the membership", async () => {
    const app = await start();
    const member = await app.addHolder();
    await ok(member.put(`/members/${member.memberId}`, { accountInfo: ACCOUNT }));
    await app.turnOn();
    const change = await app.defers(() => app.admin.put(`/members/${member.memberId}`, { accountInfo: MULE }));
    await takeSteps(app.admin, member, 'requestClosure');
    const shown = await app.seconded(() => app.admin.post(...STEPS.confirmDeletion(member.code)));
    expect(shown).toMatchObject({
      summary: `Close and delete membership ${member.code}`,
      amount: 101_500,
      terms: { details: { 'Pay To': 'First Bank 0000014579, Ada Obi', Savings: '₦100,000.00' } },
    });
    expect(JSON.stringify(await app.snapshot())).not.toContain(member.user.emailAddress);
    expect((await app.mail()).filter(({ recipient }) => recipient === member.user.emailAddress)).toMatchObject([
      {
        body: expect.stringContaining('Your payout is ₦101,500.00. It goes to the First Bank account ending in 4579.'),
      },
    ]);
    // Nothing of the erased member stays behind in either proposal.
    expect((await app.list('/proposals')).find(({ id }) => id === change.proposalId).status).toBe('DECLINED');
    expect(JSON.stringify((await app.snapshot()).proposals)).not.toMatch(/Ada|0000014579|2209876543/);
  });

  test('invent a profit and share it', async () => {
    const app = await start();
    await app.addHolder();
    await app.turnOn();
    await app.seconded(() => app.admin.post('/investments', RICE));
    const [{ id }] = await app.list('/investments');
    const result = { outcome: 'PROFIT', amount: 8000, date: '20-05-2027' };
    expect((await app.seconded(() => app.admin.post(`/investments/${id}/result`, result))).amount).toBe(8000);
    const { terms } = await app.seconded(() => app.admin.post('/distributions', MAY));
    expect(terms.list.firstRows).toEqual([['Ada Obi (COOP0001)', '₦6,000.00']]);
    expect(await app.trialBalance()).toMatchObject({ profit: -6000, reserveFund: -2000 });
  });

  test("give a member an email address of their own, or approve that member's payout if it is allowed", async () => {
    const app = await start();
    const member = await app.addHolder();
    await app.turnOn();
    const shown = await app.seconded(() =>
      app.admin.post(`/users/${member.id}/email`, { emailAddress: 'sani@example.com' }),
    );
    expect(shown.terms.details).toMatchObject({
      'Present Address': 'member1@example.com',
      'New Address': 'sani@example.com',
    });
    expect((await app.mail()).map(({ recipient }) => recipient)).toContain('sani@example.com');
    const withdrawal = await ok(member.withdraw(1000));
    await app.refuses(403, /since you could sign in as the member/, () => app.approve('withdrawal', withdrawal));
  });

  test('have members pay into another account', async () => {
    const app = await start();
    await app.turnOn();
    const [{ cooperative }] = await ok(app.admin.get('/configurations'));
    const shown = await app.seconded(() => app.set({ cooperative: { ...cooperative, paymentAccount: MULE } }));
    expect(shown.terms.details['New Account']).toBe('Zenith Bank 2209876543, Sani Ventures');
  });

  test('approve a credit or a payout that they entered, whatever the older switch says', async () => {
    const app = await start();
    const member = await app.addHolder();
    const [{ walletID }, { loanReferenceNumber }] = [await member.walletWith(5000), await member.loanOf(10_000)];
    await app.turnOn({ requireSecondOfficer: false });
    const membershipCode = member.code;
    const entered = [
      ['contribution', '/contributions', [{ membershipCode, contributionDate: '10-07-2027' }]],
      ['repayment', '/loanrepayments/submit', { membershipCode, loanReferenceNumber, amount: 100 }],
      ['transaction', '/wallets/credit', { walletId: walletID, amount: 100 }],
      ['transaction', '/wallets/debit', { walletID, amount: 100 }],
      ['withdrawal', '/withdrawals/request', { membershipCode, requestAmount: 100 }],
      ['loan', '/loans/request', { membershipCode, requestAmount: 100 }],
    ] as const;
    const records = [];
    for (const [kind, path, body] of entered) records.push([kind, [await ok(app.admin.post(path, body))].flat()[0]]);
    const [mandate] = await ok(
      app.admin.post('/mandates/bulk', [{ membershipCode, amount: 5000, startDate: '01-09-2027' }]),
    );
    const correction = await ok(
      app.admin.post('/corrections/entries', {
        debit: 'bank',
        credit: 'income',
        amount: 1,
        date: '10-06-2027',
        reason: 'Fee',
      }),
    );
    await ok(app.admin.post('/auth/register', userDetails('applicant')));
    await ok(member.withdraw(1));

    const waiting = (await ok(app.superadmin.get('/awaiting/pagination?per_page=50&status=FOR_ME'))).data;
    expect(waiting.map(({ summary }) => summary).sort()).toEqual([
      'Batch of contributions: 1 record',
      'Batch of mandates: 1 record',
      'Debit Bank, credit Income',
      'Loan for COOP0001',
      'Repayment for COOP0001',
      'Verify Ada Obi',
      'Wallet transaction for COOP0001',
      'Wallet transaction for COOP0001',
      'Withdrawal for COOP0001',
    ]);
    expect((await ok(app.admin.get('/awaiting/pagination?status=FOR_ME'))).total).toBe(0);

    const refusal = /^You entered [A-Z]+1-\d+, so another officer must decide it\.$/;
    await app.refuses(403, refusal, () => app.admin.post(`/mandates/${mandate.id}/approve`));
    await app.refuses(403, refusal, () => app.rule(correction));
    for (const [kind, record] of records) {
      await app.refuses(403, refusal, () => app.approve(kind, record));
      await ok(app.superadmin.post(...decisionOf(kind, record, 'APPROVED')));
    }
  });
});

describe('a proposal', () => {
  test('is carried out once, in the name of whoever asked, and they are told', async () => {
    const app = await start();
    const third = await app.addOfficer('admin', 'third');
    await app.turnOn();
    const asking = () =>
      app.admin.post('/auth/register', userDetails('bisi', { roleNames: ['secretary'] }), keyed('k'));
    const proposal = await app.defers(asking);
    expect(await app.unchangedBy(asking)).toMatchObject({ status: 202, data: proposal });
    expect(await app.bellOf(third)).toContain(
      'A proposal awaits a second officer: PRP1-000001: Add an officer, as secretary.',
    );

    const both = [app.superadmin, third].map((officer) => app.decideProposal(proposal, 'APPROVED', officer, 'Met her'));
    expect(await statusesOf(both)).toEqual([200, 409]);
    expect((await signIn(app, 'bisi')).status).toBe(200);
    expect(await app.bellOf(app.admin)).toContain(
      'Your proposal was approved: PRP1-000001: Add an officer, as secretary.\n\nThe officer wrote: Met her',
    );
    const [registered] = await app.list('/audit', `action=users.register&officerId=${app.admin.id}`);
    expect(registered.changes).toContainEqual({ field: 'Proposal', from: null, to: 'PRP1-000001' });
  });

  test('that could never be done is refused at once, and none is made', async () => {
    const app = await start();
    await app.turnOn();
    await app.refuses(422, /before the start date/, () =>
      app.admin.post('/investments', { ...RICE, expirationDate: '01-01-2027' }),
    );
    await app.refuses(409, /is taken/, () =>
      app.admin.post('/auth/register', userDetails('admin', { roleNames: ['admin'] })),
    );
  });

  test('is refused once what it would do has changed, and never overwrites a later edit', async () => {
    const app = await start();
    const member = await app.addMember();
    await app.turnOn();
    const path = `/members/${member.memberId}`;
    const account = await app.defers(() => app.admin.put(path, { accountInfo: MULE, lastName: 'Obi' }));
    const switching = await app.defers(() => app.set({ requireSecondOfficer: false }));
    await ok(member.put(path, { lastName: 'Eze' }));
    await ok(app.set({ loanDefaulter: { hasWarningLetter: false, canDeductFromGuarantor: false } }));
    for (const proposal of [account, switching]) {
      await app.refuses(
        409,
        `What ${proposal.reference} would do has changed since it was asked for. Decline it.`,
        () => app.decideProposal(proposal),
      );
      expect((await ok(app.decideProposal(proposal, 'DECLINED'))).status).toBe('DECLINED');
    }
  });

  test('dies with the rights of whoever asked', async () => {
    const app = await start();
    const third = await app.addOfficer('admin', 'third');
    const { memberId } = await app.addMember();
    await app.turnOn();
    const proposals = [
      await app.defers(() => app.admin.post('/investments', RICE)),
      await app.defers(() => app.admin.put(`/members/${memberId}`, { accountInfo: MULE })),
    ];
    await ok(
      app.decideProposal(
        await app.defers(() => app.superadmin.post('/users/roles', { userIds: [app.admin.id], roleIds: ['auditor'] })),
        'APPROVED',
        third,
      ),
    );
    await ok(app.superadmin.post('/users/roles/remove', { userIds: [app.admin.id], roleIds: ['admin'] }));
    for (const proposal of proposals) {
      const refusal = `Whoever asked for ${proposal.reference} is no longer allowed to do it. Decline it.`;
      await app.refuses(409, refusal, () => app.decideProposal(proposal));
    }
  });

  test('is withdrawn by whoever asked, and is hidden from officers who have no part in it', async () => {
    const app = await start();
    const [auditor, other] = [await app.addOfficer('auditor'), await foundSociety(app, 'OTHER')];
    await app.turnOn();
    const proposal = await app.defers(() => app.admin.post('/investments', RICE));
    const path = `/proposals/${proposal.proposalId}/withdraw`;
    await app.refuses(409, /^Another officer has asked for this, as PRP1-000001/, () =>
      app.superadmin.post('/investments', RICE),
    );
    for (const stranger of [app.secretary, other.admin]) {
      expect((await ok(stranger.get('/awaiting/pagination'))).total).toBe(0);
      await app.refuses(404, 'The proposal was not found.', () => app.decideProposal(proposal, 'APPROVED', stranger));
    }
    await app.refuses(403, 'You do not have permission to decide this.', () =>
      app.decideProposal(proposal, 'APPROVED', auditor),
    );
    await app.refuses(403, 'Only whoever asked for PRP1-000001 can withdraw it.', () => app.superadmin.post(path));
    expect(await ok(app.admin.post(path))).toMatchObject({ status: 'DECLINED', endedAs: 'TAKEN_BACK', terms: null });
    await app.refuses(409, 'PRP1-000001 has already been declined.', () => app.decideProposal(proposal));
  });

  test('to import members lists every one of them, and its sheet of links covers only those approved', async () => {
    const app = await start();
    await app.turnOn();
    const rows = Array.from({ length: 12 }, (_, index) => ({ firstName: 'Musa', lastName: `No${index}` }));
    const importing = await app.defers(() => app.admin.post('/auth/register/bulk', rows));
    const [{ terms }] = await app.list('/proposals');
    expect([terms.list.count, terms.list.firstRows.length]).toEqual([12, 10]);
    expect((await cellsOf(await app.superadmin.get(`/proposals/${importing.proposalId}/sheet`))).at(-1)[0]).toBe(
      'Musa No11',
    );
    await ok(app.decideProposal(importing));

    const links = () => app.admin.post('/users/password-links');
    await app.seconded(links);
    await app.seconded(() => app.admin.post('/auth/register/bulk', [{ firstName: 'Late', lastName: 'Comer' }]));
    expect((await app.list('/proposals')).map(({ awaitsCollection }) => awaitsCollection)).toEqual([
      false,
      true,
      false,
    ]);
    await app.defers(() => app.superadmin.post(`/users/${app.secretary.id + 1}/password-link`));
    expect(await cellsOf(await links())).toHaveLength(1 + 12);

    await app.seconded(links);
    app.clock.advance(7 * DAY);
    await app.defers(links);
  });
});

describe('the setting', () => {
  test('needs two active admins, and keeps them', async () => {
    const app = await start();
    const second = await app.addMemberAdmin();
    for (const { id } of [app.admin, second]) await ok(app.superadmin.post(`/users/${id}/deactivate`));
    await app.refuses(422, 'Dual control needs two active admins. Appoint another first.', () =>
      app.set({ dualControl: true }, app.superadmin),
    );
    await ok(app.superadmin.post(`/users/${second.id}/activate`));
    await ok(app.set({ dualControl: true }, app.superadmin));
    const refusal = 'Dual control needs two active admins. Appoint another first, or turn it off.';
    await app.refuses(422, refusal, () => app.superadmin.post(`/users/${second.id}/deactivate`));
    await app.refuses(422, refusal, () =>
      app.superadmin.post('/users/roles/remove', { userIds: [second.id], roleIds: ['admin'] }),
    );
  });

  test('stays as it is for a program that does not know of it', async () => {
    const app = await start();
    await app.turnOn();
    expect(await ok(app.set({ dualControl: undefined }))).toMatchObject({ dualControl: true });
  });
});

describe('two officers, both members, reach no dead end', () => {
  async function twoOfficers() {
    const app = await start();
    const [ada, bola, member] = [await app.addMemberAdmin(), await app.addMemberAdmin(), await app.addHolder()];
    /** Leaves Ada and Bola as the only officers. */
    async function alone() {
      await app.db.updateTable('users').set({ active: 0 }).where('id', '<', ada.id).execute();
      await app.turnOn();
    }
    return { app, ada, bola, member, alone };
  }

  test('with payroll, a distribution and their reversals', async () => {
    const { app, ada, bola, member, alone } = await twoOfficers();
    await app.enter('bank', 'income', 4000, '10-05-2027');
    await alone();
    const payroll = [ada, bola, member].map(({ code }) => ({ membershipCode: code, contributionDate: '10-07-2027' }));
    const [{ batchId }] = await ok(ada.post('/contributions', payroll));
    expect((await ok(bola.get('/batches/pagination'))).data[0]).toMatchObject({ pendingCount: 3, ownPendingCount: 0 });
    const batch = await ok(bola.post(`/batches/${batchId}/status`, { status: 'APPROVED' }));
    expect(batch).toMatchObject({ status: 'APPROVED', approvedTotal: 30_000 });

    await ok(app.decideProposal(await app.defers(() => ada.post('/distributions', MAY)), 'APPROVED', bola));
    for (const target of [batch, { reference: 'DST1-000001' }]) {
      const reversal = await ok(app.askToReverse(target, ada));
      await app.refuses(403, /another officer must decide it/, () => app.rule(reversal, 'APPROVED', ada));
      await ok(app.rule(reversal, 'APPROVED', bola));
    }
    expect(await bola.profile()).toMatchObject({ savingsBalance: 100_000, profitBalance: 0 });
  });

  test("with an officer's own request that the other entered", async () => {
    const { app, ada, bola, alone } = await twoOfficers();
    await alone();
    const [entered] = await ok(
      ada.post('/contributions', [{ membershipCode: bola.code, contributionDate: '10-07-2027' }]),
    );
    for (const officer of [ada, bola]) {
      await app.refuses(403, /another officer must decide it/, () =>
        officer.post(`/batches/${entered.batchId}/status`, { status: 'APPROVED' }),
      );
    }
    await ok(bola.takeBack(entered));
    await ok(ada.post(...decisionOf('contribution', (await ok(bola.pay(['10-07-2027'])))[0], 'APPROVED')));
  });

  test('with loans that they guarantee', async () => {
    const { app, ada, bola, member, alone } = await twoOfficers();
    const guaranteedByBoth = await member.loanOf(120_000, [ada, bola]);
    const adas = await ada.loanOf(120_000, [bola, await app.addHolder()]);
    await alone();
    await ok(ada.post(...decisionOf('repayment', await ok(member.repay({ amount: 100 })), 'APPROVED')));
    await ok(bola.post(...decisionOf('repayment', await ok(ada.repay({ amount: 100 })), 'APPROVED')));

    app.on('2027-08-20');
    for (const { loanReferenceNumber } of [guaranteedByBoth, adas]) {
      const recovery = await app.defers(() => bola.post(`/loans/${loanReferenceNumber}/recovery`));
      await ok(app.decideProposal(recovery, 'APPROVED', ada));
    }
    expect((await member.profile()).outstandingLoanBalance).toBe(100_000);
  });

  test("with each other's bank accounts, and a member's leaving and return", async () => {
    const { app, ada, bola, member, alone } = await twoOfficers();
    await alone();
    const change = await app.defers(() => ada.put(`/members/${bola.memberId}`, { accountInfo: ACCOUNT }));
    await ok(app.decideProposal(change, 'APPROVED', bola));
    await ok(ada.post(...decisionOf('withdrawal', await ok(bola.withdraw(100)), 'APPROVED')));

    await takeSteps(member, member, 'requestClosure');
    await ok(
      app.decideProposal(await app.defers(() => ada.post(...STEPS.confirmClosure(member.code))), 'APPROVED', bola),
    );
    await takeSteps(ada, member, 'requestReopening');
    await app.defers(() => ada.post(...STEPS.confirmReopening(member.code)));
    expect(await takeSteps(bola, member, 'confirmReopening')).toMatchObject({ closed: false });
  });
});

test('with a third officer, the one whom a proposal is about leaves it to them', async () => {
  const app = await start();
  const bola = await app.addMemberAdmin();
  await app.turnOn();
  const change = await app.defers(() => app.admin.put(`/members/${bola.memberId}`, { accountInfo: ACCOUNT }));
  await app.refuses(403, 'This is about you, so another officer must decide it.', () =>
    app.decideProposal(change, 'APPROVED', bola),
  );
});
