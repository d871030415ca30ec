import { describe, expect, it, vi } from 'vitest';
import { serverMessage, statusOf } from '../../../src/domain/failure';
import { FEATURES } from '../../../src/domain/features';
import { connect } from './stubServer';

const { signal } = new AbortController();
const first = { page: 1, per_page: 10 };
const failureOf = (call: Promise<unknown>) => call.then(expect.unreachable, (error) => error);

describe('a server that lists no features', () => {
  it('gets no idempotency key and no comment', async () => {
    const { api, requests } = await connect([]);
    const decision = { contributionReferenceNumber: 'CON-1', contributionStatus: 'DECLINED' };
    await api.contributions.decide([{ ...decision, comment: 'Unreadable' }], 'k');
    expect(requests[0].headers).not.toHaveProperty('idempotency-key');
    expect(JSON.parse(requests[0].body)).toEqual([decision]);
  });

  it('is asked for a status through search, and its users are sifted by role here', async () => {
    const { api, requests, queue } = await connect([]);
    await api.contributions.page({ ...first, status: 'PENDING' }, signal);
    queue.push({ body: { data: ['admin', 'member'].map((name, id) => ({ id, roles: [{ name }] })) } });
    expect((await api.users.page({ ...first, role: 'member' }, signal)).data).toMatchObject([{ id: 1 }]);
    expect(requests.map(({ line }) => line)).toEqual([
      'GET /v1/contributions/pagination?page=1&per_page=10&search=PENDING',
      'GET /v1/users/pagination?page=1&per_page=10',
    ]);
  });

  it('is asked for no added route, and may lack /health altogether', async () => {
    const { api, requests } = await connect([], [{ status: 404, body: 'Not Found' }]);
    expect(await api.contributions.paidMonthsOf('COOP0001', signal)).toEqual([]);
    expect(await api.cooperatives.profile(signal)).toBeNull();
    expect(await api.members.countWaiting('MANDATE_PENDING', signal)).toBe(0);
    expect(requests).toEqual([]);
  });
});

it.for([{ status: 503 }, 'hang up', { body: '<html>Top up</html>' }, { status: 403, body: 'Blocked' }] as const)(
  'asks /health again after %o',
  async (outage) => {
    const { api, requests } = await connect(['idempotency-keys'], [outage]);
    await api.mandates.approve(31, { comment: '' }, 'k');
    expect(requests[0].headers['idempotency-key']).toBe('k');
  },
);

describe('replies', () => {
  const page = { data: [{ id: 1 }], current_page: 2, last_page: 3, per_page: 10, total: 21 };

  it.for([
    ['under data', { data: page }],
    ['at the top level', page],
  ])('reads a page %s', async ([, body]) => {
    const { api, queue } = await connect();
    queue.push({ body }, { body });
    expect(await api.contributions.page(first, signal)).toEqual(page);
    expect(await api.contributions.countPending(signal)).toBe(21);
  });

  it('fills in the lists that a user lacks, and reads a missing user as none', async () => {
    const { api, queue } = await connect();
    queue.push({ body: { data: { id: 7, email: 'ada@example.com', members: [{ id: 1 }] } } }, { body: { data: null } });
    expect(await api.users.get(7, signal)).toMatchObject({
      emailAddress: 'ada@example.com',
      roles: [],
      permissions: [],
      members: [{ id: 1, mandates: [] }],
    });
    expect(await api.users.get(7, signal)).toBeUndefined();
  });

  it("keeps a refusal's status, message and fields", async () => {
    const { api, queue } = await connect();
    const errors = [{ path: 'amount', message: 'Amount must be at least NGN 5,000.' }];
    queue.push({ status: 422, body: { message: 'Check the form.', errors: [...errors, 'noise'] } });
    expect(await failureOf(api.mandates.approve(31, { comment: '' }, 'k'))).toMatchObject({
      status: 422,
      message: 'Check the form.',
      fields: errors,
    });
  });

  it.for([200, 502])('fails a read whose %i is not JSON, with no words to show', async (status) => {
    const { api, queue } = await connect();
    const reads = [
      () => api.users.get(7, signal),
      () => api.contributions.page(first, signal),
      () => api.contributions.paidMonthsOf('COOP0001', signal),
    ];
    for (const read of reads) {
      queue.push({ status, body: '<html>Sign in to this network</html>' });
      expect(serverMessage(await failureOf(read()))).toBeUndefined();
    }
  });

  it.for([
    [FEATURES, '<html>Top up to go on</html>'],
    [FEATURES, ''],
    [FEATURES, { message: 'Top up to go on' }],
    [[], '<html>Top up to go on</html>'],
    [[], 'Top up to go on'],
  ] as const)(
    'fails a write whose 200 is not the API’s, as one whose fate is unknown: %#',
    async ([features, body]) => {
      const { api, queue } = await connect(features);
      for (const write of [
        () => api.contributions.submit([], 'k'),
        () => api.auth.requestResetLink('ada@example.com'),
      ]) {
        queue.push({ body });
        expect(statusOf(await failureOf(write()))).toBeUndefined();
      }
    },
  );

  it.for(['', { success: true }])('takes %o from a server of the base API as the success of a write', async (body) => {
    const { api, queue } = await connect([]);
    queue.push({ body });
    await expect(api.contributions.submit([], 'k')).resolves.toEqual(body || undefined);
  });

  it('takes a 204 as the success of a write', async () => {
    const { api, queue } = await connect();
    queue.push({ status: 204, body: '' });
    await expect(api.mandates.approve(31, { comment: '' }, 'k')).resolves.toBeUndefined();
  });
});

it.for([{ status: 503 }, 'hang up'] as const)('retries neither a read nor a write after %o', async (outage) => {
  const { api, requests, queue } = await connect();
  queue.push(outage, outage);
  await failureOf(api.users.get(7, signal));
  await failureOf(api.mandates.update(31, {}, 'k'));
  expect(requests).toHaveLength(2);
});

it('aborts a read on its signal', async () => {
  const { api, requests, queue } = await connect();
  const controller = new AbortController();
  queue.push(new Promise(() => {}));
  const read = failureOf(api.users.get(7, controller.signal));
  await expect.poll(() => requests, { timeout: 30_000 }).toHaveLength(1);
  controller.abort();
  expect((await read).name).toBe('AbortError');
});

describe('the 401 listener', () => {
  async function listening() {
    const connection = await connect();
    const heard = vi.fn();
    const stop = connection.api.onUnauthorized(heard);
    const refused = (status: number) => {
      connection.queue.push({ status });
      return failureOf(connection.api.users.get(7, signal));
    };
    return { ...connection, heard, stop, refused };
  }

  it('hears a 401 and no other refusal, until it is removed', async () => {
    const { heard, stop, refused } = await listening();
    await refused(403);
    expect(heard).not.toHaveBeenCalled();
    await refused(401);
    stop();
    await refused(401);
    expect(heard).toHaveBeenCalledOnce();
  });

  it('hears neither the refusal of an earlier token nor a failed sign-in', async () => {
    const { heard, refused, session } = await listening();
    const late = refused(401);
    session.token = 'second-token';
    await late;
    session.token = null;
    await refused(401);
    expect(heard).not.toHaveBeenCalled();
  });
});

it('makes a different idempotency key each time', async () => {
  const { api } = await connect();
  expect(new Set(Array.from({ length: 1000 }, () => api.newKey())).size).toBe(1000);
});
