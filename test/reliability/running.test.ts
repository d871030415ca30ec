import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { connect } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { over } from '../support/server/process';
import { uploadSheet, xlsOf } from '../support/server/sheetFiles';
import { PASSWORD, userDetails } from '../support/server/society';
import { inside, scratchStorage } from '../support/server/storage';
import { eventually, outcomeOf, sendTo, serve, startOffice } from './support/amana';
import { listening } from './support/cluster';

test('SIGTERM, even sent twice, finishes the write in flight and takes no new request', async () => {
  const storage = await scratchStorage();
  const server = await serve(storage, { ADMIN_PASSWORD: PASSWORD });
  const api = over(server.url);
  const { token } = (await api.logIn('superadmin', PASSWORD)).data;
  const body = JSON.stringify(userDetails('ada'));
  const socket = connect(Number(new URL(server.url).port), '127.0.0.1');
  const headers = [
    'Host: localhost',
    `Authorization: Bearer ${token}`,
    'Content-Type: application/json',
    `Content-Length: ${body.length}`,
  ];
  socket.write(['POST /v1/auth/register HTTP/1.1', ...headers, 'Expect: 100-continue', '', ''].join('\r\n'));
  await once(socket, 'data');

  void server.stop();
  await eventually(async () => expect((await api.call('/health')).status).toBe(503));
  void server.stop();
  socket.write(body);
  expect(await text(socket)).toMatch(/^HTTP\/1.1 201 /);
  expect(await server.exited).toBe(0);
  expect(await inside(storage, (db) => db.selectFrom('members').select('code').execute())).toEqual([
    { code: 'COOP0001' },
  ]);
});

test('the log is JSON lines, and holds no password, token or code', async () => {
  const storage = await scratchStorage();
  const server = await serve(storage);
  const { call, logIn } = over(server.url);
  const [firstCode] = /(?<=resetpassword\/)\S+/.exec(server.printed.stdout)!;
  const reset = (verificationCode: string, uniqueParameter: string) =>
    call('/auth/password/reset', { verificationCode, uniqueParameter, newPassword: 'chosen password' });
  expect((await fetch(`${server.url}/resetpassword/${firstCode}`)).status).toBe(200);
  expect((await reset(firstCode, 'superadmin')).status).toBe(200);
  await logIn('mistyped password', 'mistyped password');
  const { token } = (await logIn('superadmin', 'chosen password')).data;
  const { emailVerificationCode } = (await call('/auth/register', userDetails('ada'), token)).data;
  await call('/auth/password/request/email', { identifier: 'ada@example.com' });
  const mailed = await eventually(
    async () => /(?<=resetpassword\/)\S+/.exec(await readFile(join(storage.dataDir, 'mail', '000001.txt'), 'utf8'))![0],
  );
  expect((await call(`/auth/verify/email/${emailVerificationCode}?token=${token}`, undefined, token)).status).toBe(200);
  await fetch(`${server.url}/v1/auth/login`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: '{"password": unquoted password}',
  });
  await inside(storage, (db) => db.schema.alterTable('auditRecords').renameTo('elsewhere').execute());
  expect((await reset(mailed, 'ada')).status).toBe(500);
  await server.stop();

  const requests = server.log().filter(({ msg }) => msg === 'Request');
  expect(requests.map(({ status }) => status)).toEqual([200, 200, 401, 200, 201, 200, 200, 400, 500]);
  expect(requests[0]).toMatchObject({
    method: 'GET',
    route: '/resetpassword/*',
    address: '127.0.0.1',
    ms: expect.any(Number),
  });
  expect(server.log()).toContainEqual(expect.objectContaining({ level: 'error', reqId: requests.at(-1).reqId }));
  for (const secret of [
    firstCode,
    mailed,
    emailVerificationCode,
    token.split('.')[2],
    PASSWORD,
    'chosen',
    'mistyped',
    'unquoted',
    '$argon2',
  ]) {
    expect(server.printed.stderr).not.toContain(secret);
  }
  expect(server.printed.stdout).toMatch(/^Choose the password of user superadmin at \S+\nAmana is ready at \S+\n$/);
});

test("a library's remarks on a damaged sheet stay out of the log", async () => {
  const app = await startOffice(false);
  const server = await serve(app.storage);
  sendTo(app, server);
  const file = xlsOf([
    ['First Name', 'Last Name'],
    ['Ada', 'Obi'],
  ]);
  // The record that sets the mode of calculation becomes one of no known kind.
  file.writeUInt16LE(0xdc80, file.indexOf(Buffer.from('0d0002000100', 'hex')));
  expect((await uploadSheet(app.admin, 'members', file)).status).toBe(200);
  await server.stop();
  expect(server.log()).toContainEqual(expect.objectContaining({ route: '/v1/uploads/sheet' }));
});

test('a wrong setting or a busy port gets one line', async () => {
  const storage = await scratchStorage(false);
  const busy = await listening();
  onTestFinished(busy.close);
  for (const [settings, output] of [
    [{ PORT: String(busy.port) }, `Port ${busy.port} is in use. Set PORT to another.\n`],
    [{ LOG_LEVEL: 'loud' }, 'LOG_LEVEL must be one of info, warn, error, silent.\n'],
    [
      { DATABASE_URL: 'postgres://amana:secret@127.0.0.1:port/amana' },
      'Cannot open the database in DATABASE_URL: Invalid URL\n',
    ],
  ] as const) {
    expect(await outcomeOf('start', storage, settings)).toEqual({ status: 1, output });
  }
});

test('behind a trusted proxy the limit on sign-ins sees the real address, and otherwise believes no header', async () => {
  const app = await startOffice(false);
  const logIn = async (uniqueParameter: string, password: string, forwarded: string) =>
    (
      await app.visitor.post(
        '/auth/login',
        { uniqueParameter, password },
        { headers: { 'x-forwarded-for': forwarded } },
      )
    ).status;

  const behind = await serve(app.storage, { TRUST_PROXY: '127.0.0.1' });
  sendTo(app, behind);
  // A proxy adds the address that it saw to whatever the client claimed.
  for (let count = 0; count < 10; count++) await logIn('admin', 'a guess', `198.51.100.${count}, 192.0.2.1`);
  expect([await logIn('admin', PASSWORD, '192.0.2.1'), await logIn('admin', PASSWORD, '192.0.2.2')]).toEqual([
    429, 200,
  ]);
  await behind.stop();
  expect(behind.log().findLast(({ msg }) => msg === 'Request').address).toBe('192.0.2.2');

  sendTo(app, await serve(app.storage));
  for (let count = 0; count < 10; count++) await logIn('secretary', 'a guess', `192.0.2.${count}`);
  expect(await logIn('secretary', PASSWORD, '192.0.2.99')).toBe(429);
});

test('--help lists every command that the manual does', async () => {
  const { output } = await outcomeOf('--help', await scratchStorage(false));
  const manual = /## Commands[^]*?\n## /.exec(await readFile('docs/running.md', 'utf8'))![0];
  const documented = [...manual.matchAll(/^\| `amana (.+?)`/gm)].map(([, command]) => command);
  expect([...output.matchAll(/^ {2}([a-z].*?) {2}/gm)].map(([, command]) => command)).toEqual(documented);
  expect(documented).toEqual(expect.arrayContaining(['start', 'backup <file>', 'restore <file>']));
});
