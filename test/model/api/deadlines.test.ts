import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { connect } from './stubServer';

const NEVER = new Promise<never>(() => undefined);
const reading = () => new AbortController().signal;

beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] }));
afterEach(() => void vi.useRealTimers());

/** Waits for real, without moving the fake clock. */
async function until(check: () => boolean) {
  while (!check()) await new Promise((resolve) => setImmediate(resolve));
}

async function watched(...health) {
  const connected = await connect(undefined, health);
  const heard = vi.fn();
  connected.api.onUnreachable(heard);
  return { ...connected, heard };
}

it('gives a read 20 seconds, and then says that the server is silent', async () => {
  const { api, queue, requests, heard } = await watched();
  queue.push(NEVER);
  const failed = vi.fn();
  const read = api.members.get('COOP0001', reading()).catch(failed);
  await until(() => requests.length === 1);
  await vi.advanceTimersByTimeAsync(19_999);
  expect(failed).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(1);
  await read;
  expect([failed.mock.calls.length, heard.mock.calls.length]).toEqual([1, 1]);
});

it('never gives up on a write', async () => {
  const { api, queue, requests } = await watched();
  let resolve;
  queue.push(new Promise((answer) => (resolve = answer)));
  const write = api.proposals.withdraw(3, 'key');
  await until(() => requests.length === 1);
  await vi.advanceTimersByTimeAsync(600_000);
  resolve({ body: { data: 'done' } });
  expect(await write).toEqual({ data: 'done' });
});

it('signs in although /health hangs, and learns the features once it answers', async () => {
  const { api, queue, requests, health } = await watched(NEVER, NEVER);
  queue.push({ body: { data: { token: 'new', user: {} } } });
  const signedIn = vi.fn();
  void api.auth.login({ uniqueParameter: 'ada', password: 'secret' }).then(signedIn);
  await until(() => requests.length === 1 && health.length === 2);
  await vi.advanceTimersByTimeAsync(8000);
  await until(() => health.length === 1);
  await vi.advanceTimersByTimeAsync(8000);
  await until(() => signedIn.mock.calls.length === 1);
  expect(api.offers('books')).toBe(false);
  await api.server.ping(reading());
  expect(api.offers('books')).toBe(true);
});

it.for([
  ['hang up', 1],
  [{ status: 502 }, 1],
  [{ status: 503 }, 1],
  [{ status: 504 }, 1],
  [{ status: 500 }, 0],
  [{ status: 404 }, 0],
])('takes %o for a silent server: %i', async ([reply, count]) => {
  const { api, queue, heard } = await watched();
  queue.push(reply);
  await expect(api.members.get('COOP0001', reading())).rejects.toBeInstanceOf(Error);
  expect(heard).toHaveBeenCalledTimes(count);
});

it('does not take a read that was left for a silent server', async () => {
  const { api, queue, requests, heard } = await watched();
  queue.push(NEVER);
  const leaving = new AbortController();
  const read = api.members.get('COOP0001', leaving.signal);
  await until(() => requests.length === 1);
  leaving.abort();
  await expect(read).rejects.toBeInstanceOf(Error);
  expect(heard).not.toHaveBeenCalled();
});
