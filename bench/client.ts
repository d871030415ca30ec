// Plain node:http, since `fetch` would take as much of the processors as the server that it measures.
import { randomUUID } from 'node:crypto';
import { Agent, request } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';

export interface Client {
  /** The reply's bytes. Any status but a success is thrown. */
  send(user: number, path: string, body?: { type: string; content: Buffer | string }): Promise<Buffer>;
  /** The reply's `data`. Like the pages, it sends an idempotency key. */
  post<Data>(user: number, path: string, json: unknown): Promise<Data>;
}

export const dataIn = <Data>(reply: Buffer): Data => (JSON.parse(reply.toString()) as { data: Data }).data;

export function clientOf(url: string, tokenOf: (user: number) => string): Client {
  const agent = new Agent({ keepAlive: true });
  const send: Client['send'] = (user, path, body) =>
    new Promise((resolve, reject) => {
      const headers = {
        authorization: `Bearer ${tokenOf(user)}`,
        'accept-encoding': 'gzip',
        ...(body && { 'content-type': body.type, 'idempotency-key': randomUUID() }),
      };
      const sent = request(`${url}/v1/${path}`, { agent, headers, method: body ? 'POST' : 'GET' }, (reply) => {
        const read = async (): Promise<Buffer> => {
          const bytes = await buffer(reply);
          const content = reply.headers['content-encoding'] ? gunzipSync(bytes) : bytes;
          if (reply.statusCode === 200 || reply.statusCode === 201) return content;
          throw new Error(`${path}: ${reply.statusCode} ${content.toString('utf8', 0, 500)}`);
        };
        resolve(read());
      });
      sent.on('error', reject).end(body?.content);
    });
  return {
    send,
    post: async (user, path, json) =>
      dataIn(await send(user, path, { type: 'application/json', content: JSON.stringify(json) })),
  };
}
