import { once } from 'node:events';
import { readFile, writeFile } from 'node:fs/promises';
import { connect } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { sql } from 'kysely';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { startServer } from '../../server/app/start/main';
import { restoreBackup } from '../../server/platform/backup/restore';
import { openDatabase } from '../../server/platform/db/open';
import { readSettings, StartupError } from '../../server/platform/process/settings';
import { pathIn } from '../released/files';
import { startApp } from '../support/server/app';
import { over, runCommand } from '../support/server/process';
import { startSmtp } from '../support/server/smtp';
import { userDetails } from '../support/server/society';
import { freshStorage, inside, onPostgres, tablesIn } from '../support/server/storage';

const ADMIN_PASSWORD = 'first password';
const eventually = <T>(look: () => T) => vi.waitFor(look, { timeout: 30_000 });

async function installation() {
  const storage = await freshStorage();
  onTestFinished(() => storage.remove());
  const environment = { PORT: '0', LOG_LEVEL: 'warn', DATA_DIR: storage.dataDir, DATABASE_URL: storage.databaseUrl };
  async function start(more: Record<string, string> = {}) {
    const server = await startServer(readSettings({ ...environment, ...more }));
    let stopped: Promise<void> | undefined;
    const stop = () => (stopped ??= server.stop());
    onTestFinished(stop);
    return { ...server, ...over(server.url), stop };
  }
  return { ...storage, environment, start };
}

describe('the first start', () => {
  test('takes ADMIN_PASSWORD, which later starts ignore, and a restart keeps records and sessions', async () => {
    const { start } = await installation();
    const first = await start({ ADMIN_PASSWORD });
    expect(first.passwordLink).toBeUndefined();
    const { token } = (await first.logIn('superadmin', ADMIN_PASSWORD)).data;
    await first.call('/auth/register', userDetails('ada'), token);
    await first.stop();

    const second = await start({ ADMIN_PASSWORD: 'second password' });
    expect((await second.logIn('superadmin', 'second password')).status).toBe(401);
    expect((await second.logIn('superadmin', ADMIN_PASSWORD)).status).toBe(200);
    expect((await second.call('/members/COOP0001', undefined, token)).data.firstName).toBe('Ada');
  });

  test('without ADMIN_PASSWORD gives a link at each start, until one is used', async () => {
    const { start } = await installation();
    await (await start()).stop();
    const server = await start();
    const [base, verificationCode] = server.passwordLink!.split('/resetpassword/');
    expect(base).toBe(server.url);
    expect((await server.logIn('superadmin', 'superadmin')).status).toBe(401);

    const reset = { verificationCode, uniqueParameter: 'superadmin', newPassword: ADMIN_PASSWORD };
    expect((await server.call('/auth/password/reset', reset)).status).toBe(200);
    expect((await server.call('/auth/password/reset', reset)).status).toBe(400);
    expect((await server.logIn('superadmin', ADMIN_PASSWORD)).status).toBe(200);
    await server.stop();
    expect((await start()).passwordLink).toBeUndefined();
  });

  test.runIf(onPostgres)('of two servers at once makes one cooperative, and each honours the other', async () => {
    const { start } = await installation();
    const [one, two] = await Promise.all([start({ ADMIN_PASSWORD }), start({ ADMIN_PASSWORD })]);
    const { token } = (await one.logIn('superadmin', ADMIN_PASSWORD)).data;
    expect((await two.call('/users/pagination', undefined, token)).data.total).toBe(1);
  });
});

describe('a forgotten password', () => {
  async function recover(settings: Record<string, string>, read: (dataDir: string) => string | Promise<string>) {
    const { start, dataDir } = await installation();
    const server = await start({ ADMIN_PASSWORD, PUBLIC_URL: 'https://coop.example.org/', ...settings });
    await server.call(
      '/auth/register',
      userDetails('ada'),
      (await server.logIn('superadmin', ADMIN_PASSWORD)).data.token,
    );
    await server.call('/auth/password/request/email', { identifier: 'ada@example.com' });
    const link = /https:\/\/coop\.example\.org\/resetpassword\/(\S+)/;
    const verificationCode = await eventually(async () => link.exec(await read(dataDir))![1]);
    await server.call('/auth/password/reset', { verificationCode, uniqueParameter: 'ada', newPassword: 'recovered' });
    return (await server.logIn('ada', 'recovered')).status;
  }

  test('is recovered through the mail folder', async () => {
    expect(await recover({}, (dataDir) => readFile(join(dataDir, 'mail', '000001.txt'), 'utf8'))).toBe(200);
  });

  test('is recovered through SMTP_URL', async () => {
    const smtp = await startSmtp();
    expect(await recover({ SMTP_URL: smtp.url }, () => smtp.inbox[0]!.body)).toBe(200);
    expect(smtp.inbox).toMatchObject([{ from: 'no-reply@coop.example.org', to: ['ada@example.com'] }]);
  });
});

describe('settings', () => {
  test('default to port 3000 of this machine and ./data, and an empty value is no value', () => {
    const defaults = {
      port: 3000,
      host: '127.0.0.1',
      dataDir: join(process.cwd(), 'data'),
      backupDir: join(process.cwd(), 'data', 'backups'),
      logLevel: 'info',
    };
    expect(readSettings({ PORT: '', DATABASE_URL: '', ADMIN_PASSWORD: '' })).toEqual(defaults);
  });

  test.each([
    ['PORT', 'eighty'],
    ['PORT', '65536'],
    ['DATABASE_URL', 'mysql://localhost/amana'],
    ['PUBLIC_URL', 'coop.example.org'],
    ['SMTP_URL', 'https://mail.example.org'],
    ['MAIL_FROM', 'office'],
    ['LOG_LEVEL', 'loud'],
    ['TRUST_PROXY', 'true'],
    ['TRUST_PROXY', '10.0.0.1, 0.0.0.0/0'],
    ['ADMIN_PASSWORD', 'seven77'],
  ])('%s=%s is refused by name', (name, value) => {
    expect(() => readSettings({ [name]: value })).toThrow(new RegExp(`^${name} must [^\n]+\\.$`));
  });

  test('a busy port is explained', async () => {
    const { start } = await installation();
    const PORT = new URL((await startSmtp()).url).port;
    await expect(start({ PORT })).rejects.toEqual(new StartupError(`Port ${PORT} is in use. Set PORT to another.`));
  });

  test('a DATA_DIR that is a file, or holds something else, is explained', async () => {
    const { start, dataDir } = await installation();
    await writeFile(join(dataDir, 'amana.db'), 'These are the minutes of the last meeting. '.repeat(20));
    for (const DATA_DIR of [dataDir, join(dataDir, 'amana.db')]) {
      await expect(start({ DATA_DIR, DATABASE_URL: '' })).rejects.toThrow(/^Cannot open the database in DATA_DIR: ./);
    }
  });

  test.runIf(onPostgres)('a DATABASE_URL that names no database is explained', async () => {
    const { start, databaseUrl } = await installation();
    const DATABASE_URL = Object.assign(new URL(databaseUrl!), { pathname: 'amana_test_missing' }).href;
    await expect(start({ DATABASE_URL })).rejects.toThrow(/^Cannot open the database in DATABASE_URL: .*not exist/);
  });

  test.runIf(onPostgres).each(['LATIN1', 'SQL_ASCII'])('a database in %s is refused, and left empty', async (name) => {
    const storage = await freshStorage(true, 'template0', `encoding ${name} locale 'C'`);
    onTestFinished(() => storage.remove());
    const line = new RegExp(`^[^\n]*Its encoding is ${name}, and Amana needs UTF8\\. [^\n]*createdb[^\n]*$`);
    await expect((await installation()).start({ DATABASE_URL: storage.databaseUrl! })).rejects.toThrow(line);
    await expect(restoreBackup(pathIn('63cbbfe', 'backup'), storage)).rejects.toThrow(line);
    expect(await inside(storage, tablesIn)).toEqual([]);
  });

  test('a database of a later version is left alone', async () => {
    const storage = await installation();
    const database = await openDatabase(storage);
    await sql`insert into kysely_migration values ('999-later', '2199-01-01T00:00:00.000Z')`.execute(database.writer);
    await database.close();
    await expect(storage.start()).rejects.toThrow(/^Cannot open the database.* newer release of Amana .*999-later/);
  });
});

test.runIf(onPostgres)('a connection lost in the middle of a write fails that write alone', async () => {
  const app = await startApp();
  const cut = app.act(async ({ db }) => {
    const { rows } = await sql<{ pid: number }>`select pg_backend_pid() as pid`.execute(db);
    await sql`select pg_terminate_backend(${rows[0]!.pid}, 30000)`.execute(app.runtime.database.reader);
  });
  await expect(cut).rejects.toThrow(/connection/i);
  expect((await app.addMember()).code).toBe('COOP0001');
});

test('stopping finishes the request in flight, and does not wait for a connection that a browser only holds open', async () => {
  const server = await (await installation()).start({ ADMIN_PASSWORD });
  const open = () => connect(Number(new URL(server.url).port), '127.0.0.1');
  const [unused, busy] = [open(), open()];
  const body = JSON.stringify({ uniqueParameter: 'superadmin', password: ADMIN_PASSWORD });
  const headers = ['Host: localhost', 'Content-Type: application/json', `Content-Length: ${body.length}`];
  busy.write(['POST /v1/auth/login HTTP/1.1', ...headers, 'Expect: 100-continue', '', ''].join('\r\n'));
  await once(busy, 'data');

  const stopped = server.stop();
  busy.write(body);
  const [reply] = await Promise.all([text(busy), text(unused), stopped]);
  expect(reply).toMatch(/HTTP\/1.1 200 .*"token"/s);
});

describe('the command', () => {
  test('prints the link and the address, serves, and stops cleanly on SIGTERM', async () => {
    const command = runCommand('start', (await installation()).environment);
    const url = await command.ready();
    expect(command.output()).toContain(`Choose the password of user superadmin at ${url}/resetpassword/`);
    expect((await over(url).call('/health')).data.status).toBe('ok');
    expect(await command.stop()).toBe(0);
  });

  test('explains a bad setting in one line, and fails', async () => {
    const command = runCommand('start', { PORT: 'eighty' });
    expect(await command.exited).toBe(1);
    expect(command.output()).toBe('PORT must be a number from 0 to 65535.\n');
  });
});
