// Makes one call, and does to it what the armed fault says.
import { waitFor } from 'xstate';
import type { Bench, BenchState } from '../state/bench';
import { addressOf } from '../state/secrets';

export interface Outgoing<Reply> {
  method: string;
  url: URL;
  /** Fires when the app gives the call up. */
  signal: AbortSignal;
  /** Really sends it. */
  send: () => Promise<Reply>;
}

/** Rejects as `fetch` does when a fault takes the reply away. */
export async function makeCall<Reply extends { status: number }>(
  bench: Bench,
  { method, url, signal, send }: Outgoing<Reply>,
): Promise<Reply> {
  signal.throwIfAborted();
  const id = crypto.randomUUID();
  const struckIn = ({ context }: { context: BenchState }) => context.faults.struck.find(({ call }) => call.id === id);
  bench.send({ type: 'call.started', call: { id, method, address: addressOf(url) } });
  const fault = struckIn(bench.getSnapshot())?.fault;

  let hasEnded = false;
  function end(outcome: string): void {
    if (!hasEnded)
      bench.send({ type: 'call.ended', id, outcome: fault === 'hang' ? `made to hang, then ${outcome}` : outcome });
    hasEnded = true;
  }
  function drop(outcome: string): never {
    end(outcome);
    throw new TypeError('Failed to fetch');
  }
  // A listener, since a page that is being unloaded never gets as far as the `catch` below.
  signal.addEventListener('abort', () => end('given up by the app'));

  try {
    const verdict =
      fault === 'hang' &&
      struckIn(await waitFor(bench, (state) => Boolean(struckIn(state)?.verdict), { signal }))?.verdict;
    if (fault === 'fail' || verdict === 'fail') drop('made to fail before it reached the server');
    const reply = await send();
    if (fault === 'lose') drop(`the server answered ${reply.status}, and that reply was lost`);
    end(String(reply.status));
    return reply;
  } catch (error) {
    end('no reply');
    throw error;
  }
}
