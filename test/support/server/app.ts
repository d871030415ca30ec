import { isDeepStrictEqual } from 'node:util';
import { expect, onTestFinished } from 'vitest';
import { buildApp, type AppOptions } from '../../../server/app/start/app';
import { loadTokens } from '../../../server/people/signIn/tokens';
import { sendDueMail } from '../../../server/platform/mail/outbox';
import type { Letter } from '../../../server/platform/mail/transport';
import type { Runtime } from '../../../server/platform/write/scope';
import { clientOf, type Reply } from './client';
import { foundSociety } from './society';
import { dumperOf, freshDatabase, rowsIn } from './storage';

export const PUBLIC_URL = 'https://coop.example.org';
export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export const MID_JUNE = '2027-06-15T09:00:00Z';

/** It stands still, in the middle of June 2027, until a test moves it. */
function testClock() {
  let time = Date.parse(MID_JUNE);
  return {
    now: () => new Date(time),
    set: (instant: string) => void (time = Date.parse(instant)),
    advance: (milliseconds: number) => void (time += milliseconds),
  };
}

/** The real application on an empty database, with no cooperative yet. */
export const openEmptyApp = async (options?: AppOptions, postgres?: boolean) =>
  openAppOn(await freshDatabase(postgres), options);

/** The real application on this database, which is removed when the application closes. */
export async function openAppOn(
  { database, storage }: Awaited<ReturnType<typeof freshDatabase>>,
  options?: AppOptions,
) {
  const clock = testClock();
  const runtime: Runtime = { database, clock, publicUrl: PUBLIC_URL, mailQueued: () => undefined };
  const server = await buildApp(runtime, { logger: { level: 'error' }, ...options });
  const tokens = await loadTokens(runtime);
  const db = database.writer;

  let dumper: ReturnType<typeof dumperOf> | undefined;
  async function unchangedBy<T>(work: () => Promise<T>) {
    const dump = await (dumper ??= dumperOf(db, Boolean(storage.databaseUrl)));
    const before = await dump();
    const result = await work();
    const after = await dump();
    // Vitest's own comparison is slow over so many lines, and is needed only to show a difference.
    if (!isDeepStrictEqual(after, before)) expect(after).toEqual(before);
    return result;
  }

  return {
    server,
    runtime,
    storage,
    clock,
    /** For looking at what was stored, and for states that no route can reach yet. */
    db,
    snapshot: () => rowsIn(db),
    unchangedBy,
    visitor: clientOf(server, () => undefined),
    withToken: (token: string) => clientOf(server, () => token),
    /** Gets a new token for each call, so it stays signed in however far the clock moves. */
    asUser: (id: number) => clientOf(server, () => tokens.issue({ id, tokenVersion: 0 })),

    /** The call gets this status and message, and writes nothing at all. */
    async refuses(status: number, message: string | RegExp, call: () => Promise<Reply>) {
      const reply = await unchangedBy(call);
      const expected = typeof message === 'string' ? message : expect.stringMatching(message);
      expect({ status: reply.status, message: reply.message }).toEqual({ status, message: expected });
      return reply;
    },

    /** Sends the mail that is due, and returns it. */
    async mail() {
      const letters: Letter[] = [];
      await sendDueMail(runtime, (letter) => Promise.resolve(void letters.push(letter)));
      return letters;
    },

    async close() {
      await server.close();
      await database.close();
      await storage.remove();
    },
  };
}

export type EmptyApp = Awaited<ReturnType<typeof openEmptyApp>>;
export type TestApp = Awaited<ReturnType<typeof openApp>>;

/** With one cooperative and its three officers. For tests that share an app, and close it themselves. */
export async function openApp(options?: AppOptions, postgres?: boolean) {
  const app = await openEmptyApp(options, postgres);
  return { ...app, ...(await foundSociety(app, 'COOP')) };
}

/** The same, closed when the running test ends. */
export async function startApp(options?: AppOptions, postgres?: boolean) {
  const app = await openApp(options, postgres);
  onTestFinished(() => app.close());
  return app;
}
