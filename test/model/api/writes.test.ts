import { describe, expect, it, vi } from 'vitest';
import { Unanswered } from '../../../src/domain/failure';
import { unansweredWrites } from '../../../src/domain/journal';
import { keep } from '../../../src/domain/kept';
import { connect } from './stubServer';

const REQUEST = { membershipCode: 'COOP0001', requestAmount: 5000 } as never;
const { signal } = new AbortController();
const attemptsIn = (requests) => requests.map(({ headers }) => headers['idempotency-attempt']);

describe('a write', () => {
  it.each(['hang up', { status: 502 }, { status: 503 }, { status: 504 }, { body: '<h1>Top up</h1>' }] as const)(
    'is unanswered after %j, and is then asked about by its key and attempt',
    async (reply) => {
      const { api, requests, queue, kept } = await connect();
      queue.push(reply, { body: { data: { saved: true } } });
      await expect(api.withdrawals.request(REQUEST, 'lost')).rejects.toBeInstanceOf(Unanswered);
      const [attempt] = attemptsIn(requests);
      expect(unansweredWrites(kept)).toMatchObject([{ key: 'lost', attempt, noun: 'withdrawal request' }]);
      expect(await api.writes.wasSaved('lost', signal)).toBe(true);
      expect(requests[1]).toMatchObject({
        line: 'POST /v1/writes/outcome',
        body: JSON.stringify({ key: 'lost', attempt }),
      });
    },
  );

  it.each([{ status: 201, body: { data: {} } }, { status: 422 }, { status: 500 }])(
    'is forgotten after %j',
    async (reply) => {
      const { api, queue, kept } = await connect();
      queue.push(reply);
      const ending = await api.withdrawals.request(REQUEST, 'answered').catch((error) => error);
      expect(ending).not.toBeInstanceOf(Unanswered);
      expect(unansweredWrites(kept)).toEqual([]);
    },
  );

  it('takes its draft away before its note, and only once it is saved', async () => {
    const { api, queue, kept } = await connect();
    await keep(kept, 'draft/withdrawal/', { key: 'drafted' });
    const removals = vi.spyOn(kept, 'remove');
    queue.push({ status: 422 });
    for (const _twice of [1, 2]) await api.withdrawals.request(REQUEST, 'drafted').catch(() => {});
    expect(removals.mock.calls.flat()).toEqual(['write/drafted/', 'draft/withdrawal/', 'write/drafted/']);
  });

  it('keeps its attempt until that has an answer, so that one question calls off every try', async () => {
    const { api, requests, queue } = await connect();
    queue.push('hang up', 'hang up');
    for (const _twice of [1, 2]) await api.withdrawals.request(REQUEST, 'retried').catch(() => {});
    await api.withdrawals.request(REQUEST, 'retried');
    await api.withdrawals.request(REQUEST, 'retried');
    const [first] = attemptsIn(requests);
    expect(attemptsIn(requests).map((each) => each === first)).toEqual([true, true, true, false]);
  });

  it('is not sent from a device with no network, unless the server answers all the same', async () => {
    const { api, requests, health, session, kept } = await connect();
    await api.members.countWaiting('REQUESTED', signal).catch(() => {});
    requests.length = 0;
    session.isOffline = true;
    health.push('hang up');
    await expect(api.withdrawals.request(REQUEST, 'offline')).rejects.toThrow('You are offline, so nothing was sent.');
    expect([requests, unansweredWrites(kept)]).toEqual([[], []]);
    await api.withdrawals.request(REQUEST, 'offline');
    expect(requests).toHaveLength(1);
  });

  it('asks to be refused as a repeat, until the user has allowed that', async () => {
    const { api, requests } = await connect();
    await api.withdrawals.request(REQUEST, 'repeat');
    await Promise.all([api.writes.allowRepeat('repeat'), api.withdrawals.request(REQUEST, 'repeat')]);
    await api.contributions.submit([{}] as never, 'month');
    await api.contributions.submit([{ extraOnly: true }] as never, 'savings');
    expect(requests.map(({ headers }) => headers['refuse-repeat'])).toEqual(['true', undefined, undefined, 'true']);
  });

  it('carries no added header to a server with only the base API, which cannot be asked', async () => {
    const { api, requests, queue, kept } = await connect([]);
    queue.push('hang up');
    await expect(api.withdrawals.request(REQUEST, 'base')).rejects.not.toBeInstanceOf(Unanswered);
    expect(Object.keys(requests[0].headers).filter((name) => /idempotency|repeat/.test(name))).toEqual([]);
    expect(unansweredWrites(kept)).toEqual([]);
  });
});
