import type { FastifyInstance, InjectOptions } from 'fastify';

export type Sending = Pick<InjectOptions, 'headers' | 'remoteAddress'>;
export type Client = ReturnType<typeof clientOf>;
export type Reply = Awaited<ReturnType<Client['send']>>;

export const keyed = (key: string) => ({ headers: { 'idempotency-key': key } });

export function formOf(content: Buffer | string, { field = 'file', name = 'proof.png', type = 'image/png' } = {}) {
  const form = new FormData();
  form.append(field, new Blob([typeof content === 'string' ? content : new Uint8Array(content)], { type }), name);
  return form;
}

/** Calls the API without a socket. A path is under `/v1`. */
export function clientOf(server: FastifyInstance, token: () => string | undefined) {
  async function send(method: string, path: string, payload?: unknown, sending: Sending = {}) {
    const bearer = token();
    const response = await server.inject({
      ...sending,
      method: method as InjectOptions['method'],
      url: `/v1${path}`,
      payload: payload as InjectOptions['payload'],
      headers: { ...(bearer && { authorization: `Bearer ${bearer}` }), ...sending.headers },
    });
    const isJson = response.body !== '' && String(response.headers['content-type']).includes('json');
    const body = isJson ? response.json() : {};
    const { data, message, errors } = body;
    return {
      status: response.statusCode,
      headers: response.headers,
      bytes: response.rawPayload,
      body,
      data,
      message,
      errors,
    };
  }
  return {
    send,
    get: (path: string, sending?: Sending) => send('GET', path, undefined, sending),
    post: (path: string, body?: unknown, sending?: Sending) => send('POST', path, body, sending),
    put: (path: string, body?: unknown, sending?: Sending) => send('PUT', path, body, sending),
    upload: (...file: Parameters<typeof formOf>) => send('POST', '/uploads/image', formOf(...file)),
  };
}

/** The `data` of a call that has to succeed. */
export async function ok(call: Promise<Reply>) {
  const { status, message, data } = await call;
  if (status >= 300) throw new Error(`The server answered ${status}: ${message}`);
  return data;
}

/** The statuses of calls that were sent together, lowest first. */
export const statusesOf = async (calls: Promise<Reply>[]) =>
  (await Promise.all(calls)).map((reply) => reply.status).sort((a, b) => a - b);

/** The messages of those refused among calls sent together. The ledger's last-ditch refusal has words of its own. */
export const refusalsOf = async (calls: Promise<Reply>[]) =>
  (await Promise.all(calls)).filter((reply) => reply.status >= 300).map((reply) => reply.message);
