import { Deferred, isUnreachable } from '../domain/failure';
import type { Feature } from '../domain/features';
import type { Kept } from '../domain/kept';
import { failureOf, isRecord } from './replies';

export interface Connection {
  /** Ends in `/v1`. */
  baseUrl: string;
  token(): string | null;
  kept: Kept;
  isOffline: () => boolean;
}

export interface Call {
  method?: 'get' | 'post' | 'put' | 'delete';
  json?: unknown;
  query?: object;
  signal?: AbortSignal;
  /** In place of the one that a read's method implies. */
  deadline?: number;
  /** The idempotency key. */
  key?: string;
  /** For a new request: the user is asked first if it equals a pending one. */
  asksIfRepeat?: boolean;
  headers?: Record<string, string>;
}

export interface Client extends Connection {
  fetch(url: string, call?: Call): Promise<Response>;
  /** Resolves to the reply's whole body. */
  call(url: string, call?: Call): Promise<unknown>;
  /** Resolves to the reply's `data`. */
  data<Data>(url: string, call?: Call): Promise<Data>;
  /** Parses a reply, whether `fetch` or XMLHttpRequest fetched it. `token` is the one that the request carried. */
  read(status: number, text: string, token: string | null): unknown;
  has(feature: Feature): Promise<boolean>;
  /** Undefined if the server has not answered. */
  features(): Promise<string[] | undefined>;
  /** Like `has`, but it does not wait: it is false until the server has listed its features. */
  offers(feature: Feature): boolean;
  /** Resolves to the reply once the features are known too. Sign-in waits for them, since the sidebar needs them. */
  withFeatures<Reply>(reply: Promise<Reply>): Promise<Reply>;
  onUnauthorized(listener: () => void): () => void;
  /** The listener is called when a call gets no reply, or only a gateway's. */
  onUnreachable(listener: () => void): () => void;
  /** Resolves if the server answers. It also learns the features, if the first try failed. */
  ping(signal: AbortSignal): Promise<void>;
}

/** In milliseconds. A file, or the check of a whole sheet, is slow work. A write has no deadline, and offers Retry. */
export const DEADLINES = { health: 8000, read: 20_000, slowRead: 120_000 };

/** Aborts `work` when the deadline passes, or when `signal` aborts. */
export async function within<Result>(
  deadline: number,
  signal: AbortSignal | undefined,
  work: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const ending = new AbortController();
  const abort = (): void => ending.abort();
  const timer = setTimeout(abort, deadline);
  if (signal?.aborted) abort();
  signal?.addEventListener('abort', abort);
  return work(ending.signal).finally(() => clearTimeout(timer));
}

function listenersOf(): { listen: (listener: () => void) => () => void; tell: () => void } {
  const listeners = new Set<() => void>();
  return {
    listen(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    tell: () => listeners.forEach((listener) => listener()),
  };
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

const filledIn = (query: object = {}): string[][] =>
  Object.entries(query).flatMap(([name, value]) =>
    value === undefined || value === '' ? [] : [[name, String(value)]],
  );

/** A template tag that escapes each value, so that it stays one segment of the path. */
export const path = (fixed: TemplateStringsArray, ...parts: (string | number)[]): string =>
  String.raw(fixed, ...parts.map(encodeURIComponent));

// `randomUUID` is missing from pages served over plain HTTP, as on an office network.
export const newKey = (): string => crypto.getRandomValues(new Uint32Array(4)).join('-');

export const dataOf = <Data>(body: unknown): Data => (isRecord(body) ? body.data : undefined) as Data;

/** `write` sends every call that has an idempotency key. */
export function createClient(
  connection: Connection,
  write: (client: Client, url: string, call: Call & { key: string }) => Promise<unknown>,
): Client {
  const [unauthorized, unreachable] = [listenersOf(), listenersOf()];

  let offered: string[] = [];
  // Fetch the features now, so that no page waits for them. A failed fetch is repeated when they are next needed.
  let features = askFeatures();
  async function askFeatures(signal?: AbortSignal): Promise<string[] | undefined> {
    try {
      const [response, body] = await within(DEADLINES.health, signal, async (ending) => {
        const reply = await fetch(`${connection.baseUrl}/health`, { signal: ending });
        return [reply, parse(await reply.text())] as const;
      });
      // A server with only the base API may answer 404. Any other reply that is not JSON came from a proxy or portal.
      if (response.status >= 500 || (response.status !== 404 && !isRecord(body))) return undefined;
      offered = dataOf<{ features?: string[] } | undefined>(body)?.features ?? [];
      return offered;
    } catch {
      return undefined;
    }
  }
  const knownFeatures = async (): Promise<string[] | undefined> => (await features) ?? (features = askFeatures());

  /** A carrier's top-up page or a Wi-Fi sign-in page also comes with status 200, though the call never arrived. */
  function successIn(status: number, text: string): unknown {
    const body = parse(text);
    if (status === 202 && dataOf<{ deferred?: true } | undefined>(body)?.deferred) {
      throw new Deferred(failureOf(status, body).message);
    }
    // The base API allows any reply to a write. A server that lists features always sends `data`.
    const fits = offered.length > 0 ? isRecord(body) && 'data' in body : body !== undefined || text === '';
    if (fits || status === 204) return body;
    throw new Error("The reply is not the API's.");
  }

  const client: Client = {
    ...connection,
    fetch(url, { method = 'get', json, query, signal, headers } = {}) {
      const token = connection.token();
      const search = new URLSearchParams(filledIn(query)).toString();
      return fetch(`${connection.baseUrl}/${url}${search && `?${search}`}`, {
        method,
        signal,
        body: JSON.stringify(json),
        headers: {
          ...(token && { authorization: `Bearer ${token}` }),
          ...(json !== undefined && { 'content-type': 'application/json' }),
          ...headers,
        },
      });
    },
    async call(url, call) {
      if (call?.key) return write(client, url, { ...call, key: call.key });
      const token = connection.token();
      async function exchange(signal?: AbortSignal): Promise<unknown> {
        const response = await client.fetch(url, { ...call, signal });
        return client.read(response.status, await response.text(), token);
      }
      // Only a read has a signal.
      const deadline = call?.deadline ?? (call?.method ? DEADLINES.slowRead : DEADLINES.read);
      try {
        return await (call?.signal ? within(deadline, call.signal, exchange) : exchange());
      } catch (error) {
        if (isUnreachable(error) && !call?.signal?.aborted) unreachable.tell();
        throw error;
      }
    },
    async data(url, call) {
      const body = await client.call(url, call);
      if (body === undefined) throw new Error('The reply is empty.');
      return dataOf(body);
    },
    read(status, text, token) {
      if (status >= 200 && status < 300) return successIn(status, text);
      // A late 401 for an earlier token must not end the present session.
      if (status === 401 && token && token === connection.token()) unauthorized.tell();
      throw failureOf(status, parse(text));
    },
    has: async (feature) => (await knownFeatures())?.includes(feature) ?? false,
    features: knownFeatures,
    withFeatures: async (reply) => (await Promise.all([reply, knownFeatures()]))[0],
    offers: (feature) => offered.includes(feature),
    onUnauthorized: unauthorized.listen,
    onUnreachable: unreachable.listen,
    async ping(signal) {
      const listed = await askFeatures(signal);
      if (!listed) throw new Error('The server did not answer.');
      features = Promise.resolve(listed);
    },
  };
  return client;
}
