// What one user, or no user, can do to a server with a 512 MB heap. Memory is read from Linux's /proc.
import { setTimeout } from 'node:timers/promises';
import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { connect } from 'node:net';
import { sql } from 'kysely';
import { describe, expect, onTestFinished, test } from 'vitest';
import { ok, statusesOf } from '../support/server/client';
import { MEGABYTE, pngOf, tallyOf, times } from '../support/server/crowds';
import { pathOf, PNG } from '../support/server/files';
import { PASSWORD } from '../support/server/society';
import { ENGINES, eventually, expectVerified, sendTo, serve, startOffice } from './support/amana';

async function smallServer(postgres = false) {
  const app = await startOffice(postgres);
  const [ada, applicant] = [await app.addHolder(), await app.addApplicant()];
  const server = await serve(app.storage, { NODE_OPTIONS: '--max-old-space-size=512', TRUST_PROXY: '127.0.0.1' });
  sendTo(app, server);
  const { pid } = await eventually(() => ({ pid: server.log()[0].pid }));
  const megabytesHeld = () => Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))![1]) / 1024;
  const logIn = async (uniqueParameter: string, password: string, address = '192.0.2.1') =>
    (await app.visitor.post('/auth/login', { uniqueParameter, password }, { headers: { 'x-forwarded-for': address } }))
      .status;
  return { app, ada, applicant, server, pid, megabytesHeld, logIn };
}

test('lists full of faults are refused, from a member and from an officer, several at once', async () => {
  const { app, ada } = await smallServer();
  const faulty = (rows: number) => Array(rows).fill({ outStandingRepayments: times(50, () => ({})) });
  const remarks = { type: 'members', rows: Array(45_000).fill({ problems: times(20, () => ({})) }) };
  expect((await ada.post('/contributions', faulty(50_000))).status).toBe(413);
  const calls = [
    app.admin.post('/contributions', faulty(50_000)),
    app.admin.post('/contributions', Array(6_900_000).fill({})),
    ...times(6, () => app.admin.post('/contributions', faulty(19_000))),
    ...times(3, () => app.admin.post('/uploads/skipped', remarks)),
  ];
  expect(tallyOf(await statusesOf(calls))).toEqual({ 400: 11 });
  await ok(app.visitor.get('/health'));
});

test('100 statements at once, in a name of joiners, are all made', async () => {
  const { ada, megabytesHeld } = await smallServer();
  await ok(ada.put(`/users/${ada.id}/profile`, { firstName: 'a'.repeat(100) + '\u200D'.repeat(1900) }));
  const path = `/members/${ada.code}/statement?startDate=01-01-2027&endDate=15-06-2027&format=`;
  const statuses = await statusesOf(times(100, (index) => ada.get(path + (index % 10 ? 'xlsx' : 'pdf'))));
  expect(tallyOf(statuses)).toEqual({ 200: 100 });
  expect(megabytesHeld()).toBeLessThan(512);
});

describe.for(ENGINES)('on $engine', ({ postgres, skip }) => {
  test.skipIf(skip)('30 unread downloads of a 24 MB proof hold a little of it each', async () => {
    const { app, ada, server, megabytesHeld } = await smallServer(postgres);
    const content = Buffer.concat([PNG, randomBytes(24 * MEGABYTE)]);
    const path = pathOf(await ok(ada.upload(content)));
    const before = megabytesHeld();
    const sockets = times(30, () => connect(Number(new URL(server.url).port), '127.0.0.1'));
    onTestFinished(() => sockets.forEach((socket) => socket.destroy()));
    for (const socket of sockets) socket.write(`GET /v1${path} HTTP/1.1\r\nHost: localhost\r\n\r\n`);
    await Promise.all(sockets.map((socket) => once(socket, 'readable')));
    expect((await app.visitor.get(path)).bytes.equals(content)).toBe(true);
    // Whole copies would come to 720 MB.
    expect(megabytesHeld() - before).toBeLessThan(180);
  });

  test.skipIf(skip)('of twenty 24 MB uploads sent together, the eight that fit in 200 MB are kept', async () => {
    const { app, applicant, megabytesHeld } = await smallServer(postgres);
    const content = pngOf(24 * MEGABYTE);
    const replies = await Promise.all(times(20, () => applicant.upload(content)));
    expect(tallyOf(replies.map(({ status }) => status))).toEqual({ 201: 8, 413: 12 });
    expect(replies.find(({ status }) => status === 413)!.message).toContain('at most 200 MB');
    expect(megabytesHeld()).toBeLessThan(640);
    await ok(app.admin.upload(PNG));
  });
});

test('a flood of sign-ins under fresh names is cut off, and others are served ahead of it', async () => {
  const { app, logIn } = await smallServer();
  const statuses: number[] = [];
  const flood = times(60, async (connection) => {
    for (let guess = 0; guess < 4; guess++) statuses.push(await logIn(`name${connection}.${guess}`, 'a guess'));
  });
  await eventually(() => expect(statuses).not.toEqual([]));
  const before = statuses.length;
  await ok(app.visitor.get('/health'));
  expect(await logIn('admin', PASSWORD, '192.0.2.2')).toBe(200);
  // In one queue with the flood, it would have come after the 60 that were waiting.
  expect(statuses.length - before).toBeLessThan(30);
  await Promise.all(flood);
  expect(tallyOf(statuses)).toEqual({ 401: 200, 429: 40 });
});

test('signing in, rightly or wrongly, is answered while 50,000 rows are being imported', async () => {
  const { app, logIn } = await smallServer();
  const rows = times(50_000, (index) => ({ firstName: 'Ada', lastName: `Obi${index}` }));
  const imported = app.admin.post('/auth/register/bulk', rows);
  const { database } = app.runtime;
  await sql`pragma busy_timeout = 0`.execute(app.db);
  const isWriting = () =>
    app.db
      .transaction()
      .execute(() => Promise.resolve(false))
      .catch((error) => database.isOutage(error));
  // A job's short write may hold the lock for a moment, before the import has begun its long one.
  await eventually(async () => {
    for (let look = 0; look < 4; look++) {
      expect(await isWriting()).toBe(true);
      await setTimeout(50);
    }
  });
  expect([await logIn('admin', 'a guess'), await logIn('admin', PASSWORD), await isWriting()]).toEqual([
    401,
    200,
    true,
  ]);
  expect(await ok(imported)).toHaveLength(50_000);
});

test('on a full disk writes and /health get 503, the log says why, and guesses are still limited', async () => {
  const { app, ada, server, pid, logIn } = await smallServer();
  const limitFiles = (bytes: string) => execFileSync('prlimit', ['--pid', String(pid), `--fsize=${bytes}:`]);
  limitFiles('1');
  expect(await statusesOf(times(3, () => ada.withdraw(1)))).toEqual([503, 503, 503]);
  expect((await app.visitor.get('/health')).status).toBe(503);
  expect(tallyOf(await Promise.all(times(12, () => logIn('admin', 'a guess'))))).toEqual({ 401: 10, 429: 2 });
  expect(await logIn('secretary', PASSWORD)).toBe(200);
  const failures = server.log().filter(({ level, reqId }) => level === 'error' && reqId);
  expect(failures.map(({ err }) => err.code)).toEqual(Array(4).fill('SQLITE_IOERR_WRITE'));

  limitFiles('unlimited');
  await eventually(() => ok(app.visitor.get('/health')));
  await ok(ada.withdraw(1));
  await expectVerified(app.storage);
});
