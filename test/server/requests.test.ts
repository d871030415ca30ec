import { describe, expect, test } from 'vitest';
import { tidy } from '../../server/app/start/housekeeping';
import { DAY } from '../support/server/app';
import { ok, statusesOf } from '../support/server/client';
import { pathOf, PNG } from '../support/server/files';
import { decisionOf, openOffice, referenceOf, statusOf } from '../support/server/office';
import { REQUESTS, reservedBy } from '../support/server/requests';

const app = await openOffice();

describe.each([
  { name: 'contribution', isPayout: false, reserves: [1000_00] },
  { name: 'loan', isPayout: true, reserves: [] },
  { name: 'repayment', isPayout: false, reserves: [1000_00] },
  { name: 'withdrawal', isPayout: true, reserves: [1000_00] },
  { name: 'wallet deposit', isPayout: false, reserves: [] },
  { name: 'wallet debit', isPayout: true, reserves: [1000_00] },
])('a $name', async ({ name, isPayout, reserves }) => {
  const ada = await app.addHolder(100_000, { roleNames: ['admin', 'member'] });
  const { kind, ask, reread } = await REQUESTS[name]!(ada);

  test('that is taken back is declined with a comment, and leaves the money as it was', async () => {
    const money = async () => [await ada.profile(), await ada.wallets()];
    const before = await money();
    const record = await ask();
    expect(await reservedBy(app, record)).toEqual(reserves);
    const processingComment = 'Taken back by the member.';
    expect(await ok(ada.takeBack(record))).toEqual({
      reference: referenceOf(record),
      status: 'DECLINED',
      processingComment,
    });
    expect(await reread(record)).toMatchObject({ processingComment });
    expect([await reservedBy(app, record), await money()]).toEqual([[], before]);
  });

  test('is never decided by the officer whose own it is', async () => {
    const record = await ask();
    for (const verdict of ['APPROVED', 'DECLINED']) {
      await app.refuses(403, /is your own/, () => ada.post(...decisionOf(kind, record, verdict)));
    }
  });

  test(`that an officer entered ${isPayout ? 'needs a second, unless that is switched off' : 'needs no second'}`, async () => {
    const [record, another] = [await ask(app.admin), await ask(app.admin)];
    if (isPayout) {
      await app.refuses(403, /^You entered .*, so another officer must decide it/, () => app.approve(kind, record));
      await app.reconfigure({ requireSecondOfficer: false });
    }
    await ok(app.approve(kind, record));
    await app.reconfigure();
    await ok(app.superadmin.post(...decisionOf(kind, another, 'DECLINED', { comment: 'Twice' })));
    expect([statusOf(await reread(record)), (await reread(another)).processingComment]).toEqual(['APPROVED', 'Twice']);
  });

  test(`is not made by a suspended member, and one made before is ${isPayout ? 'not paid' : 'still booked'}`, async () => {
    const record = await ask();
    await ada.become({ suspended: 1 });
    await app.unchangedBy(() => expect(ask()).rejects.toThrow(/422: Membership .* is suspended/));
    const { status } = await app.approve(kind, record);
    await ada.become({ suspended: 0 });
    expect(status).toBe(isPayout ? 422 : 200);
  });

  // SQLite's one connection takes these in turn. On PostgreSQL they really overlap.
  test('Double decision: approved, declined and taken back at once, one wins and only its own reservation is freed', async () => {
    const [record, bystander] = [await ask(), await ask()];
    const calls = [1, 2, 3].flatMap(() => [app.approve(kind, record), app.decline(kind, record), ada.takeBack(record)]);
    expect(await statusesOf(calls)).toEqual([200, ...Array(8).fill(409)]);
    const posted = (await app.postings(record)).map((line) => line[2]);
    expect(posted).toEqual(statusOf(await reread(record)) === 'APPROVED' ? [1000_00] : []);
    expect([await reservedBy(app, record), await reservedBy(app, bystander)]).toEqual([[], reserves]);
  });
});

test("a picture that is also a repayment's or a deposit's proof outlives its use as a picture", async () => {
  const ada = await app.addHolder();
  await ada.loanOf(1000);
  const { walletID: walletId } = await ok(ada.openWallet());
  const [repaid, deposited, unused] = await Promise.all([1, 2, 3].map(() => ok(ada.upload(PNG))));
  await ok(ada.repay({ amount: 1, evidenceOfPaymentUrl: repaid }));
  await ok(ada.post('/wallets/credit', { walletId, amount: 1, evidenceOfPaymentUrl: deposited }));
  for (const imageUrl of [repaid, deposited, unused, null]) await ok(ada.put(`/users/${ada.id}/profile`, { imageUrl }));
  app.clock.advance(2 * DAY);
  await tidy(app.runtime);
  const replies = await Promise.all([repaid, deposited, unused].map((url) => app.visitor.get(pathOf(url))));
  expect(replies.map((reply) => reply.status)).toEqual([200, 200, 404]);
});

test('a mandate that is taken back says so too', async () => {
  const ada = await app.addMember();
  const { id } = await ok(ada.setMandate(5000, '01-07-2027'));
  const takenBack = { id, status: 'DECLINED', active: false, processingComment: 'Taken back by the member.' };
  expect(await ok(ada.post(`/mandates/${id}/cancel`))).toMatchObject(takenBack);
});
