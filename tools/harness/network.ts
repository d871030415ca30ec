/** A call's name and arguments, such as `['members.get', 'COOP0001']`. */
export type Request = [name: string, ...args: unknown[]];

interface Options {
  signal?: AbortSignal;
  onProgress?: (fraction: number) => void;
}

export interface Call extends Options {
  request: Request;
  settled: boolean;
  resolve(reply: unknown): void;
  reject(error: unknown): void;
}

/** As it would travel: without what is undefined, and with each file as its name. */
const asSent = (request: Request): Request =>
  JSON.parse(JSON.stringify(request, (_, value: unknown) => (value instanceof File ? value.name : value))) as Request;

/** Records every call and leaves it unanswered, so that a test decides when and how each one ends. */
export function createNetwork() {
  const calls: Call[] = [];
  const standingReplies = new Map<string, (...args: never[]) => unknown>();

  const waiting = (name?: string): Call[] =>
    calls.filter((call) => !call.settled && !call.signal?.aborted && (!name || call.request[0] === name));

  function latest(name: string): Call {
    const call = waiting(name).at(-1);
    if (!call) throw new Error(`No call to ${name} is waiting for a reply.`);
    return call;
  }

  return {
    calls,
    waiting,
    latest,
    call<Reply>(request: Request, options: Options = {}): Promise<Reply> {
      const [name, ...args] = request;
      return new Promise((resolve, reject) => {
        const call: Call = {
          ...options,
          request: asSent(request),
          settled: false,
          resolve(reply) {
            call.settled = true;
            resolve(reply as Reply);
          },
          reject(error) {
            call.settled = true;
            reject(error);
          },
        };
        calls.push(call);
        const standing = standingReplies.get(name);
        if (standing) call.resolve(standing(...(args as never[])));
      });
    },
    /** The arguments of each call of this name, oldest first. */
    sent: (name: string): unknown[][] =>
      calls.filter(({ request }) => request[0] === name).map(({ request }) => request.slice(1)),
    answer: (name: string, reply?: unknown): void => latest(name).resolve(reply),
    fail: (name: string, error: unknown): void => latest(name).reject(error),
    /** The standing reply, for a question that is answered without a call. */
    known: (name: string, ...args: unknown[]): unknown => standingReplies.get(name)?.(...(args as never[])),
    /** From now on, answers calls of this name at once. */
    always: (name: string, reply: (...args: never[]) => unknown): void => void standingReplies.set(name, reply),
  };
}

export type Network = ReturnType<typeof createNetwork>;
