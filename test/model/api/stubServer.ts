import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { createApi } from '../../../src/api/api';
import { FEATURES } from '../../../src/domain/features';
import { fakeKept } from '../../../tools/harness/fakePorts';

/** A text `body` goes as it is, and any other as JSON. */
type Reply = { status?: number; body?: unknown } | 'hang up';

/** The real client, talking to a local server that records each request and gives the replies in `queue`. */
export async function connect(features: readonly string[] = FEATURES, earlierHealth: Reply[] = []) {
  const requests = [];
  const queue: (Reply | Promise<Reply>)[] = [];
  const health = [...earlierHealth, { body: { data: { features } } }];

  const server = createServer(async (request, response) => {
    const { method, url, headers } = request;
    const body = await text(request);
    response.setHeader('access-control-allow-origin', '*');
    response.setHeader('access-control-allow-headers', 'authorization');
    if (method === 'OPTIONS') return void response.end();
    if (url !== '/v1/health') requests.push({ line: `${method} ${url}`, headers, body });
    const reply = (await (url === '/v1/health' ? health : queue).shift()) ?? { body: { data: [] } };
    if (reply === 'hang up') return void request.socket.destroy();
    response.writeHead(reply.status ?? 200);
    response.end(typeof reply.body === 'string' ? reply.body : JSON.stringify(reply.body));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());

  const session = { token: 'first-token' as string | null, isOffline: false };
  const kept = fakeKept();
  const api = createApi({
    baseUrl: `http://127.0.0.1:${server.address().port}/v1`,
    token: () => session.token,
    kept,
    isOffline: () => session.isOffline,
  });
  return { api, requests, queue, health, session, kept };
}
