import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { unguessable } from '../../server/platform/base/secrets';
import { describeError, loggerFor } from '../../server/platform/process/log';
import { startApp } from '../support/server/app';

async function listening(logLevel: 'info' | 'warn' = 'info') {
  const lines: string[] = [];
  const app = await startApp({ logger: loggerFor({ logLevel }, { write: (line) => void lines.push(line) }) });
  return { app, lines, entries: () => lines.map((line) => JSON.parse(line)) };
}

test('each request is one line, with its route and never its URL', async () => {
  const { app, lines, entries } = await listening();
  const code = unguessable();
  await app.admin.get(`/auth/verify/email/${code}?search=${code}`, { remoteAddress: '192.0.2.7' });
  await app.visitor.get(`/nowhere/${code}`);
  await app.visitor.get(`/files/${code}%`);
  const line = { level: 'info', time: expect.stringMatching(/^\d{4}-.*Z$/), method: 'GET', ms: expect.any(Number) };
  await expect.poll(entries).toMatchObject([
    { ...line, route: expect.stringMatching(/^\/v1\/auth\/verify\/email\/:\w+$/), status: 404, address: '192.0.2.7' },
    { ...line, route: null, status: 404 },
    { ...line, route: null, status: 400 },
  ]);
  expect(lines.join()).not.toContain(code);
});

test('at the level warn, only a failure is logged', async () => {
  const { app, entries } = await listening('warn');
  await app.admin.get('/roles');
  await app.db.schema.alterTable('members').renameTo('elsewhere').execute();
  await app.admin.get('/roles');
  expect(entries()).toMatchObject([
    { level: 'error', route: '/v1/roles', err: { stack: expect.stringMatching(/^at /) } },
  ]);
});

test('the values that the database quotes are left out of its errors', async () => {
  const { app, lines } = await listening();
  const secret = 'my "own" pass word';
  for (const statement of [
    sql`insert into secrets values (${secret}, null)`,
    sql`insert into secrets values (${secret}, 'a'), (${secret}, 'b')`,
    sql`insert into cooperatives (id) values (${secret})`,
  ]) {
    await statement.execute(app.db).catch((err) => app.server.log.error({ err }));
  }
  expect(lines).toHaveLength(3);
  for (const line of lines) expect(JSON.parse(line).err.code).toMatch(/^(SQLITE_|2[23])/);
  expect(lines.join()).not.toMatch(/own|pass word/);
});

test.each([
  ['No route to postgres://amana:p@ss@db.example.org/amana', 'No route to postgres://…@db.example.org/amana'],
  [`550 Spam: https://example.org/resetpassword/${unguessable()}`, '550 Spam: https://example.org/resetpassword/…'],
  ['Unexpected end, "{"password":\n"guess"" is not valid JSON', 'Unexpected end, "…" is not valid JSON'],
])('an error that says %j is masked', (message, masked) => {
  const described = describeError(Object.assign(new Error(message), { detail: message }));
  expect(described.message).toBe(masked);
  expect(JSON.stringify(described)).not.toMatch(/p@ss|guess|resetpassword\/\w/);
});
