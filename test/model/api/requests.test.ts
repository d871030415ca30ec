// What the calls for loans and wallets do beyond sending their request.
import { describe, expect, it } from 'vitest';
import { connect } from './stubServer';

const { signal } = new AbortController();

it('offers nothing until /health has answered, and then what it lists', async () => {
  const { api } = await connect(['take-back']);
  expect(api.offers('take-back')).toBe(false);
  await api.requests.takeBack('LN-1', [], 'k');
  expect([api.offers('take-back'), api.offers('profit-withdrawals')]).toEqual([true, false]);
});

it('sends a server that lists no features only what the base API has', async () => {
  const { api, requests } = await connect([]);
  const repayment = { membershipCode: 'C1', numberOfRepayment: 2, evidenceOfPaymentUrl: '/teller' };
  const onRepayment = { repayReferenceNumber: 'REP-1', repaymentStatus: 'DECLINED' };
  const onDeposit = { transactionReference: 'TX-1', status: 'DECLINED' };
  expect(await api.loans.guaranteesOf('C1', signal)).toEqual([]);
  expect(await api.requests.sentWith('CON-1', signal)).toEqual([]);
  await api.repayments.submit({ ...repayment, loanReferenceNumber: 'LN-1', expectedTotal: 2000 }, 'k');
  await api.contributions.submit([{ membershipCode: 'C1', expectedTotal: 2000 }], 'k');
  await api.repayments.decide([{ ...onRepayment, comment: 'Unreadable' }], 'k');
  await api.wallets.decide({ ...onDeposit, comment: 'Unreadable' }, 'k');
  expect(requests.map(({ body }) => JSON.parse(body))).toEqual([
    repayment,
    [{ membershipCode: 'C1' }],
    [onRepayment],
    onDeposit,
  ]);
});

describe("a wallet's owner", () => {
  const ada = { id: 1, firstName: 'Ada' };
  const bisi = { id: 2, firstName: 'Bisi' };

  async function ownersOf(data: object[], ...replies) {
    const { api, requests, queue } = await connect();
    queue.push({ body: { data } }, ...replies);
    const page = await api.wallets.page({ page: 1, per_page: 10 }, signal);
    return { owners: page.data.map(({ member }) => member), asked: requests.slice(1).map(({ line }) => line) };
  }

  it('is fetched once, and only where it is missing', async () => {
    const wallets = [{ memberId: 1, member: ada }, { memberId: 2 }, { memberId: 2 }];
    expect(await ownersOf(wallets, { body: { data: bisi } })).toEqual({
      owners: [ada, bisi, bisi],
      asked: ['GET /v1/members/details/2'],
    });
  });

  it.for([{ status: 403 }, 'hang up', { body: { data: null } }])('stays unnamed after %o', async (reply) => {
    expect((await ownersOf([{ memberId: 1, member: ada }, { memberId: 2 }], reply)).owners).toEqual([ada, undefined]);
  });
});
