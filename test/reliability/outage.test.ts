import { sql } from 'kysely';
import { describe, expect, test } from 'vitest';
import { over } from '../support/server/process';
import { startSmtp } from '../support/server/smtp';
import { PASSWORD, userDetails } from '../support/server/society';
import { inside, scratchStorage } from '../support/server/storage';
import { eventually, expectVerified, outcomeOf, serve } from './support/amana';
import { PG_BIN, startCluster, startRelay } from './support/cluster';

const UNAVAILABLE = { status: 503, message: 'The database is unavailable just now. Please try again in a minute.' };
const SECRET = 'database-password';

async function installation(port: number, more?: Record<string, string>) {
  const { dataDir } = await scratchStorage(false);
  const place = { dataDir, databaseUrl: `postgres://amana:${SECRET}@127.0.0.1:${port}/postgres` };
  const server = await serve(place, { ADMIN_PASSWORD: PASSWORD, ...more });
  const { call, logIn } = over(server.url);
  const { token } = (await logIn('superadmin', PASSWORD)).data;
  const register = (name: string) => call('/auth/register', userDetails(name), token);
  const everyKind = () =>
    Promise.all([
      call('/health'),
      call('/members/pagination', undefined, token),
      register('refused'),
      logIn('superadmin', PASSWORD),
    ]);
  async function expectRecovery(name: string) {
    await eventually(async () => expect((await call('/health')).status).toBe(200));
    expect((await register(name)).status).toBe(201);
  }
  return { place, server, call, register, everyKind, expectRecovery };
}

describe.skipIf(!PG_BIN)('while PostgreSQL', () => {
  test('is stopped or has crashed, the answer is 503 and jobs fail quietly, and then the server recovers', async () => {
    const [cluster, smtp] = [await startCluster(), await startSmtp()];
    const { place, server, call, register, everyKind, expectRecovery } = await installation(cluster.port, {
      SMTP_URL: smtp.url,
    });

    for (const mode of ['fast', 'immediate'] as const) {
      // One write is in its transaction when the database goes, and one mail is on its way.
      await register(`before.${mode}`);
      const mailing = smtp.hold();
      await call('/auth/password/request/email', { identifier: `before.${mode}@example.com` });
      const letThrough = await mailing;
      let caught: Promise<unknown> | undefined;
      await inside(place, (db, database) =>
        db.transaction().execute(async (tx) => {
          await sql`lock table audit_records`.execute(tx);
          caught = register('caught');
          const waiting = sql`select 1 from pg_stat_activity where wait_event_type = 'Lock'`;
          await eventually(async () => expect((await waiting.execute(database.reader)).rows).not.toEqual([]));
          // A fast stop ends each session like this, but might end the lock's holder first and let the write through.
          const endWaiting = sql`select pg_terminate_backend(pid, 60000) from pg_stat_activity where wait_event_type = 'Lock'`;
          if (mode === 'fast') await endWaiting.execute(database.reader);
          await cluster.stop(mode);
        }),
      ).catch((error) => expect(error.message).toMatch(/connection/i));
      expect(await caught).toEqual(UNAVAILABLE);

      const jobFailures = () => server.log().filter(({ msg }) => msg === 'A background job failed.').length;
      const before = jobFailures();
      letThrough();
      await eventually(() => expect(jobFailures()).toBeGreaterThan(before));
      expect(await everyKind()).toEqual(Array(4).fill(UNAVAILABLE));
      expect(await outcomeOf('start', place)).toEqual({
        status: 1,
        output: expect.stringMatching(/^Cannot open the database in DATABASE_URL: connect ECONNREFUSED [\d.:]+\n$/),
      });

      await cluster.start();
      await expectRecovery(`after.${mode}`);
    }

    const users = await inside(place, (db) => db.selectFrom('users').select('username').orderBy('id').execute());
    expect(users.map(({ username }) => username).join(' ')).toBe(
      'superadmin before.fast after.fast before.immediate after.immediate',
    );
    await call('/auth/password/request/email', { identifier: 'after.immediate@example.com' });
    await eventually(() => expect(smtp.inbox.flatMap(({ to }) => to)).toContain('after.immediate@example.com'));
    await expectVerified(place);
    expect(await server.stop()).toBe(0);
    expect(server.output()).not.toContain(SECRET);
  });

  test('is cut off without a word, the answer is 503 too', async () => {
    const relay = await startRelay((await startCluster()).port);
    const { everyKind, expectRecovery } = await installation(relay.port);
    relay.state.silent = true;
    expect(await everyKind()).toEqual(Array(4).fill(UNAVAILABLE));
    relay.state.silent = false;
    await expectRecovery('ada');
  });
});
