import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { readSettings } from '../../../server/platform/process/settings';
import { overTermii } from '../../../server/platform/sms/termii';

export const API_KEY = 'stand-in-key';

/** A stand-in for Termii on a free local port, for the running test. A refusal repeats the request, key and all. */
export async function startTermii() {
  const sent: Record<string, string>[] = [];
  const state = { status: 200, givesId: true, words: '', hangsUp: false, requests: 0 };
  const server = createServer(async (request, response) => {
    const body = (await json(request)) as Record<string, string>;
    state.requests++;
    if (state.hangsUp) return void request.socket.destroy();
    const isRight =
      `${request.method} ${request.url} ${request.headers['content-type']}` === 'POST /api/sms/send application/json';
    const status = isRight ? state.status : 404;
    const accepted = status === 200 && state.givesId;
    if (accepted) sent.push(body);
    response.writeHead(status, { 'content-type': 'application/json', connection: 'close' });
    response.end(
      JSON.stringify(
        accepted ? { message_id: String(sent.length) } : { message: `${state.words} ${JSON.stringify(body)}` },
      ),
    );
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const stop = () => new Promise<void>((resolve) => server.close(() => resolve()));
  onTestFinished(stop);

  const variables = {
    TERMII_API_KEY: API_KEY,
    TERMII_SENDER_ID: 'Amana',
    TERMII_BASE_URL: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
  };
  return { sent, state, stop, variables, transport: overTermii(readSettings(variables).termii!) };
}
