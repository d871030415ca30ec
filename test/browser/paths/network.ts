// Stands between the page and the server. It holds the calls that a path ends itself, and lets the rest through.
import assert from 'node:assert/strict';
import { isDeepStrictEqual } from 'node:util';
import type { Page, Route } from '@playwright/test';
import { Deferred, ServerError } from '../../../src/domain/failure';
import type { Request } from '../../../tools/harness/network';
import { eventually } from './eventually';
import { drawn } from './page';
import { WIRES, type Carried } from './wire';

interface Held extends Carried {
  call: string;
  route: Route;
  isWaiting: boolean;
}

/** The JSON among the fields of an uploaded sheet. */
const mappingIn = (form: string | null): unknown =>
  JSON.parse(/name="mapping"\s+(.*)/.exec(form ?? '')?.[1] ?? 'null') ?? undefined;

export async function networkOf(page: Page) {
  const holding = new Set<string>(['writes.wasSaved']);
  const held: Held[] = [];
  const passing = new Set<unknown>();
  let seen = 0;
  /** A model numbers its idempotency keys and names its files' addresses and its references. These are the real ones. */
  const [keys, addresses] = [new Map<string, string>(), new Map<string, string>()];

  await page.route(/\/v1\/|\/assets\/[A-Z].*\.js$/, (route, request) => {
    const line = `${request.method()} ${new URL(request.url()).pathname}`;
    const call = [...holding].find(
      (name) => WIRES[name].pattern.test(line) && (WIRES[name].form?.test(request.postData()) ?? true),
    );
    if (!call) {
      passing.add(request);
      return route.continue();
    }
    const headers = request.headers();
    return void held.push({
      call,
      route,
      isWaiting: true,
      subject: WIRES[call].pattern.exec(line)[1],
      json: headers['content-type']?.includes('json') ? request.postDataJSON() : mappingIn(request.postData()),
      file: /filename="(.*)"/.exec(request.postData() ?? '')?.[1],
      key: call === 'writes.wasSaved' ? request.postDataJSON().key : headers['idempotency-key'],
    });
  });
  page.on('requestfinished', (request) => passing.delete(request));
  page.on('requestfailed', (request) => {
    passing.delete(request);
    for (const each of held) if (each.route.request() === request) each.isWaiting = false;
  });

  /** Ends the latest waiting call of this name, and waits until the browser has all of the reply, or its failure. */
  async function end(call: string, how: (route: Route) => Promise<unknown>) {
    const latest = await eventually(async () => {
      const found = held.findLast((each) => each.call === call && each.isWaiting);
      assert(found, `No call to ${call} is waiting for a reply.`);
      return found;
    });
    latest.isWaiting = false;
    await how(latest.route);
    const response = await latest.route.request().response();
    return { response, body: await response?.text().catch(() => '') };
  }

  function hasSent([call, ...args]: Request): void {
    // It only takes a header off the next call, which the server would refuse otherwise.
    if (call === 'writes.allowRepeat') return;
    const { key, ...expected } = JSON.parse(JSON.stringify(WIRES[call].carries(...(args as never[]))), (_, value) =>
      addresses.has(value) ? addresses.get(value) : value,
    );
    // A browser does not ask again for a script that is on its way.
    const counts = (each: Held, at: number) => at >= seen || (call === 'loadPage' && each.isWaiting);
    const sent = held.filter((each, at) => each.call === call && counts(each, at));
    const partsOf = (each: Held) => Object.fromEntries(Object.keys(expected).map((part) => [part, each[part]]));
    const match = sent.findLast((each) => isDeepStrictEqual(partsOf(each), expected));
    assert(match, `Expected ${call} with ${JSON.stringify(expected)}, and saw ${JSON.stringify(sent.map(partsOf))}.`);
    if (!key) return;
    assert(match.key, `${call} carries no idempotency key.`);
    if (!keys.has(key)) assert(![...keys.values()].includes(match.key), `${call} needs a new idempotency key.`);
    else assert(match.key === keys.get(key), `${call} should repeat its idempotency key.`);
    keys.set(key, match.key);
  }

  return {
    addresses,
    hasSent,
    hold: (...calls: string[]) => calls.forEach((call) => holding.add(call)),
    /** Waits until every call that is not held has ended, and the page has made no other in reply. */
    quiet: () =>
      eventually(async () => {
        const before = passing.size;
        await drawn(page);
        assert(before + passing.size === 0, 'The page is still loading.');
      }),
    forget: () => void (seen = held.length),
    /** The server answers, and with this status if one is given, or else with a success. */
    async pass(call: string, status?: number) {
      const { response, body } = await end(call, (route) => route.continue());
      assert(status ? response?.status() === status : response?.ok(), `${call} got ${response?.status()} ${body}`);
      return response.headers()['content-type']?.includes('json') && body ? JSON.parse(body).data : undefined;
    },
    /** The server never sees the call. */
    inject: (call: string, status: number, json: object) => end(call, (route) => route.fulfill({ status, json })),
    fail(call: string, error: unknown) {
      if (error instanceof Deferred) return this.pass(call, 202);
      if (!(error instanceof ServerError)) return end(call, (route) => route.abort('connectionfailed'));
      return this.inject(call, error.status, { message: error.message, errors: error.fields });
    },
    /** The last write that the page gave up on reaches the server after all. Resolves to the status that it gets. */
    async deliverLate() {
      const { route } = held.findLast(({ call, key }) => key && call !== 'writes.wasSaved');
      return (await page.request.fetch(route.request())).status();
    },
    /** The page has gone, and its calls with it. */
    abandon: () => held.forEach((each) => (each.isWaiting = false)),
  };
}

export type Network = Awaited<ReturnType<typeof networkOf>>;
