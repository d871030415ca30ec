import { describe, expect, test } from 'vitest';
import { ok } from '../support/server/client';
import { openOffice } from '../support/server/office';

const app = await openOffice();
const ACCOUNT = { bankName: 'First Bank', accountNumber: '0000014579', accountName: 'Ada Okafor' };

const withdraw = (member, requestAmount: number, headers = {}) =>
  member.post(
    '/withdrawals/request',
    { membershipCode: member.code, requestAmount, accountInfo: ACCOUNT },
    { headers },
  );
const attempt = (key: string, name: string) => ({ 'idempotency-key': key, 'idempotency-attempt': name });
const wasSaved = async (user, key: string, name: string) =>
  (await ok(user.post('/writes/outcome', { key, attempt: name }))).saved;
const countOf = async (member) => (await member.get(`/withdrawals/pagination/member/${member.code}`)).data.total;

describe('asking about a write by its key', () => {
  test('says that it was saved, and the lost reply can still be had', async () => {
    const ada = await app.addHolder();
    const first = await ok(withdraw(ada, 1000, attempt('k', 'first')));
    expect(await wasSaved(ada, 'k', 'first')).toBe(true);
    expect(await ok(withdraw(ada, 1000, attempt('k', 'second')))).toEqual(first);
    expect(await countOf(ada)).toBe(1);
  });

  test('calls off an attempt that has not arrived, and leaves the key for the next', async () => {
    const ada = await app.addHolder();
    for (const _twice of [1, 2]) expect(await wasSaved(ada, 'k', 'first')).toBe(false);
    await app.refuses(409, 'This arrived too late, and was not saved. Please send it again.', () =>
      withdraw(ada, 1000, attempt('k', 'first')),
    );
    await ok(withdraw(ada, 2000, attempt('k', 'second')));
    expect(await wasSaved(ada, 'k', 'second')).toBe(true);
    expect(await countOf(ada)).toBe(1);
  });

  test('says that a refused write was not saved', async () => {
    const ada = await app.addHolder();
    expect((await withdraw(ada, 900_000_000, attempt('k', 'first'))).status).toBe(422);
    expect(await wasSaved(ada, 'k', 'first')).toBe(false);
  });

  test('refuses a key that no header could have carried', async () => {
    expect((await app.admin.post('/writes/outcome', { key: '\0', attempt: 'first' })).status).toBe(400);
  });

  test("neither sees nor stops another user's write", async () => {
    const [ada, bisi] = [await app.addHolder(), await app.addHolder()];
    expect(await wasSaved(bisi, 'k', 'first')).toBe(false);
    await ok(withdraw(ada, 1000, attempt('k', 'first')));
    expect(await wasSaved(bisi, 'k', 'first')).toBe(false);
  });

  test('gives a true answer while the write is under way', async () => {
    const ada = await app.addHolder();
    let saved = 0;
    for (let round = 0; round < 20; round += 1) {
      const key = `race-${round}`;
      const later = new Promise((resolve) => setTimeout(resolve, round % 5));
      const [reply, answer] = await Promise.all([
        withdraw(ada, 10, attempt(key, key)),
        later.then(() => wasSaved(ada, key, key)),
      ]);
      expect(reply.status < 300).toBe(answer);
      saved += Number(answer);
    }
    expect(await countOf(ada)).toBe(saved);
  });
});

describe('Refuse-Repeat', () => {
  const headers = { 'refuse-repeat': 'true' };

  test('refuses a request only while an equal one of that member is pending', async () => {
    const [ada, bisi] = [await app.addHolder(), await app.addHolder()];
    const first = await ok(withdraw(ada, 1000.5, headers));
    const message = `${first.withdrawalReferenceNumber}, also for ₦1,000.50, is still waiting for a decision.`;
    await app.refuses(409, message, () => withdraw(ada, 1000.5, headers));
    expect((await withdraw(ada, 1000.5, headers)).errors).toEqual([{ path: 'Refuse-Repeat', message }]);
    await ok(withdraw(ada, 1000.51, headers));
    await ok(withdraw(bisi, 1000.5, headers));
    await ok(app.approve('withdrawal', first, 1000.5));
    await ok(withdraw(ada, 1000.5, headers));
    await ok(withdraw(ada, 1000.5));
  });

  test('tells a deposit from a withdrawal, and one wallet from another', async () => {
    const ada = await app.addHolder();
    const [one, other] = [await ada.walletWith(5000), await ada.walletWith(5000)];
    const debit = ({ walletID }) =>
      ada.post('/wallets/debit', { walletID, amount: 700, accountInfo: ACCOUNT }, { headers });
    const credit = ({ walletID }) =>
      app.admin.post('/wallets/credit', { walletId: walletID, amount: 700 }, { headers });
    const statuses = [];
    for (const [send, wallet] of [
      [debit, one],
      [credit, one],
      [debit, other],
      [debit, one],
      [credit, one],
    ] as const) {
      statuses.push((await send(wallet)).status);
    }
    expect(statuses).toEqual([201, 201, 201, 409, 409]);
  });

  test('covers a loan, a repayment and a manual entry', async () => {
    const ada = await app.addHolder();
    const { loanReferenceNumber } = await ada.loanOf(12_000);
    const membershipCode = ada.code;
    for (const [path, body] of [
      ['/loans/request', { membershipCode, requestAmount: 3000, accountInfo: ACCOUNT }],
      ['/loanrepayments/submit', { membershipCode, loanReferenceNumber, amount: 500 }],
      ['/corrections/entries', { debit: 'expenses', credit: 'bank', amount: 50, date: '15-06-2027', reason: 'Stamps' }],
    ] as const) {
      await ok(app.admin.post(path, body, { headers }));
      expect((await app.admin.post(path, body, { headers })).errors, path).toMatchObject([{ path: 'Refuse-Repeat' }]);
    }
  });
});
