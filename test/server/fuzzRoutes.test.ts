import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { callsTo } from '../support/fuzz/calls';
import { watchChanges } from '../support/fuzz/changes';
import { furnish, knownIn } from '../support/fuzz/records';
import { runs, seed, timeout } from '../support/fuzz/settings';
import { openApp } from '../support/server/app';
import { expectVerified } from '../support/server/books';
import { officeOf, type Office } from '../support/server/office';

/** After so many requests to each route the cooperative is made anew, since little is left to decide in it. */
const ROUND = 12;
const HANG_MILLISECONDS = 90_000;

function unlessHung<T>(call: Promise<T>, what: string): Promise<T> {
  let timer;
  const hung = new Promise<never>(
    (_, reject) => (timer = setTimeout(() => reject(new Error(`No answer to ${what}`)), HANG_MILLISECONDS)),
  );
  return Promise.race([call, hung]).finally(() => clearTimeout(timer));
}

test(
  'no request made from the schema of any route gets a 500, hangs, or writes when it is refused',
  { timeout },
  async () => {
    const faults = new Map<string, string>();
    const statuses = new Map<string, number[]>();
    let writes = 0;
    let app: Office | undefined;
    onTestFinished(() => app?.close());

    for (let done = 0; done < runs; done += ROUND) {
      await app?.close();
      app = officeOf(await openApp());
      const { member, fixed } = await furnish(app);
      const callers = [app.superadmin, app.superadmin, app.superadmin, app.superadmin, member, member];
      const changes = await watchChanges(app.db);
      const { paths } = (await app.visitor.get('/openapi.json')).body;
      const routes = Object.keys(paths).flatMap((path) => Object.keys(paths[path]).map((method) => ({ path, method })));
      // These would lock the callers out of the routes after them.
      const comesLast = ({ path }) =>
        path.endsWith('end-others')
          ? 2
          : Number(/deactivate|suspend|closure\/|roles|permissions|configurations/.test(path));
      const [shuffled] = fc.sample(fc.shuffledSubarray(routes, { minLength: routes.length }), {
        seed: seed + done,
        numRuns: 1,
      });

      for (const [index, { path, method }] of shuffled!.sort((a, b) => comesLast(a) - comesLast(b)).entries()) {
        const route = `${method.toUpperCase()} ${path}`;
        const known = (await knownIn(app, fixed))(path);
        const calls = fc.oneof(...[2, 8, 40, 200].map((odds) => callsTo(path, paths[path][method], known, odds)));
        const sampling = { seed: seed * 1_000_003 + done * 1009 + index, numRuns: Math.min(ROUND, runs - done) };
        for (const { address, payload, headers, caller } of fc.sample(fc.noBias(calls), sampling)) {
          const what = `${method} ${address} ${typeof payload === 'string' ? payload : ''}`.replace(
            /x{100,}/g,
            (run) => `(${run.length} x)`,
          );
          const { status, message } = await unlessHung(
            callers[caller]!.send(method, address, payload, { headers }),
            what,
          );
          statuses.set(route, [...(statuses.get(route) ?? []), status]);
          // A wrong password is counted, on purpose.
          const changed = (await changes()).filter((table) => table !== 'sign_in_failures');
          if (status >= 500) faults.set(`${route} gets ${status}`, what);
          else if (status < 400) writes += Math.sign(changed.length);
          else if (changed.length > 0) faults.set(`${route} refuses, and writes to ${changed.join()}`, what);
          else if (!message) faults.set(`${route} refuses without a word`, what);
        }
      }
      await expectVerified(app);
    }

    expect(Object.fromEntries(faults)).toEqual({});
    // A fuzz that stopped at the door would find nothing.
    const share = (matches: (status: number) => boolean) =>
      [...statuses.values()].filter((each) => each.some(matches)).length / statuses.size;
    expect(share((status) => ![400, 401, 403].includes(status))).toBeGreaterThan(0.9);
    expect(share((status) => status < 400)).toBeGreaterThan(0.6);
    expect(writes).toBeGreaterThan(runs * 3);
  },
);
