// The server runs in this process, so that its minute of patience can be shortened.
import { connect, type Socket } from 'node:net';
import { text } from 'node:stream/consumers';
import { setTimeout as wait } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { startApp } from '../support/server/app';
import { ok } from '../support/server/client';
import { MEGABYTE, pngOf, times, whileLocked } from '../support/server/crowds';
import { pathOf } from '../support/server/files';
import { PASSWORD } from '../support/server/society';
import { eventually } from './support/amana';

const PATIENCE = 1500;

async function impatientServer() {
  const app = await startApp();
  const { port } = new URL(await app.server.listen({ host: '127.0.0.1', port: 0 }));
  const { server } = app.server;
  expect(server.timeout).toBe(60_000);
  server.timeout = PATIENCE;
  const accepted: Socket[] = [];
  server.on('connection', (socket) => accepted.push(socket));
  const { token } = await ok(app.visitor.post('/auth/login', { uniqueParameter: 'admin', password: PASSWORD }));

  function begin(request: string, length = 0) {
    const socket = connect(Number(port), '127.0.0.1').on('error', () => undefined);
    onTestFinished(() => void socket.destroy());
    const headers = `Authorization: Bearer ${token}\r\nContent-Type: application/json\r\nContent-Length: ${length}`;
    socket.write(`${request} HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n${headers}\r\n\r\n`);
    return socket;
  }
  const download = async () => `GET /v1${pathOf(await ok(app.admin.upload(pngOf(24 * MEGABYTE))))}`;
  return { app, accepted, begin, download };
}

const ROWS = JSON.stringify([{ firstName: 'Ada', lastName: 'Obi' }]).padEnd(100_000);
const IMPORT = 'POST /v1/auth/register/bulk';

test('a client that stops sending or reading is cut off, and its turn goes to the next', async () => {
  const { accepted, begin, download } = await impatientServer();
  begin(await download());
  // As many large bodies as one user may send at once.
  for (const stalled of times(3, () => begin(IMPORT, ROWS.length))) stalled.write('[');
  await eventually(() => expect(accepted).toHaveLength(4));
  const next = begin(IMPORT, ROWS.length);
  next.write(ROWS);
  expect(await text(next)).toMatch(/^HTTP\/1.1 201 /);
  expect(accepted.slice(1, 4).some((socket) => socket.destroyed)).toBe(true);
  await eventually(() => expect(accepted.filter((socket) => !socket.destroyed)).toEqual([]));
});

test('a slow client is not, in either direction', async () => {
  const { begin, download } = await impatientServer();
  const [down, up] = [begin(await download()), begin(IMPORT, ROWS.length)];
  async function sendSlowly() {
    for (const piece of ROWS.match(/.{2500}/g)!) await wait(PATIENCE / 15).then(() => up.write(piece));
    return text(up);
  }
  async function readSlowly() {
    let bytes = 0;
    for await (const piece of down) {
      bytes += piece.length;
      await wait((piece.length / (8 * MEGABYTE)) * PATIENCE);
    }
    return bytes;
  }
  const [reply, bytes] = await Promise.all([sendSlowly(), readSlowly()]);
  expect(reply).toMatch(/^HTTP\/1.1 201 /);
  expect(bytes).toBeGreaterThan(24 * MEGABYTE);
});

test('nor is one that the server itself keeps waiting', async () => {
  const { app, begin } = await impatientServer();
  const { reply } = await whileLocked(app.runtime.database, app.cooperativeId, async () => {
    const socket = begin(IMPORT, ROWS.length);
    socket.write(ROWS);
    await wait(2.5 * PATIENCE);
    return { reply: text(socket) };
  });
  expect(await reply).toMatch(/^HTTP\/1.1 201 /);
});
