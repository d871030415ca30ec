import { sql } from 'kysely';
import { describe, expect, test } from 'vitest';
import { ALL_MIGRATIONS } from '../../server/platform/db/migrate';
import type { Place } from '../../server/platform/db/open';
import type { Db } from '../../server/platform/db/tables';
import { codeAt, setUpFactor, wrongCodeAt } from '../support/server/authenticator';
import { keyed, ok, statusesOf } from '../support/server/client';
import { times } from '../support/server/crowds';
import { pathOf, PNG } from '../support/server/files';
import { over } from '../support/server/process';
import { startSmtp } from '../support/server/smtp';
import { PASSWORD } from '../support/server/society';
import { inside, onPostgres, scratchStorage } from '../support/server/storage';
import { startTermii } from '../support/server/termii';
import { eventually, expectVerified, sendTo, serve, startOffice } from './support/amana';

/** Holds a lock until two connections wait for it, so that both servers reach what is behind it together. */
async function together<T>(place: Place, lock: (tx: Db, database) => Promise<void>, start: () => Promise<T>) {
  const { started } = await inside(place, (db, database) =>
    db.transaction().execute(async (tx) => {
      await lock(tx, database);
      const started = start();
      const waiting = sql`select 1 from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'`;
      await eventually(async () =>
        expect((await waiting.execute(database.reader)).rows.length).toBeGreaterThanOrEqual(2),
      );
      return { started };
    }),
  );
  return started;
}

describe.skipIf(!onPostgres)('two servers on one PostgreSQL', () => {
  test("starting together migrate once, and honour each other's tokens", async () => {
    const storage = await scratchStorage();
    const start = () => Promise.all(times(2, () => serve(storage, { ADMIN_PASSWORD: PASSWORD })));
    const servers = await together(storage, (tx, database) => database.lockServer(tx), start);
    const { rows } = await inside(storage, (db) =>
      sql<{ name: string }>`select name from kysely_migration order by 1`.execute(db),
    );
    expect(rows.map(({ name }) => name)).toEqual(ALL_MIGRATIONS);
    for (const [one, other] of [servers, servers.toReversed()]) {
      const { token } = (await over(one!.url).logIn('superadmin', PASSWORD)).data;
      expect((await over(other!.url).call('/users/pagination', undefined, token)).data.total).toBe(1);
      expect(one!.log().filter(({ level }) => level !== 'info')).toEqual([]);
    }
  });

  test('share uploads and limits, and hold every race between them', async () => {
    const app = await startOffice(true);
    const [ada, obi, eze, uche, musa] = [
      await app.addHolder(),
      await app.addHolder(),
      await app.addHolder(),
      await app.addHolder(),
      await app.addHolder(),
    ];
    const servers = await Promise.all(times(2, () => serve(app.storage)));
    // Each call goes to the other server from the last.
    sendTo(app, ...servers);
    /** Both servers have passed every check that comes before the lock by the time that either gets it. */
    const race = <T>(calls: () => Promise<T>) =>
      together(app.storage, (tx, database) => database.lockCooperative(tx, app.cooperativeId), calls);

    const proof = await ok(ada.upload(PNG));
    expect((await app.visitor.get(pathOf(proof))).bytes).toEqual(PNG);
    const wallet = await ok(ada.openWallet());
    await ok(ada.post('/wallets/credit', { walletId: wallet.walletID, amount: 1, evidenceOfPaymentUrl: proof }));

    expect(await race(() => statusesOf(times(20, () => ada.withdraw(100_000)))), 'Race').toEqual([
      201,
      ...Array(19).fill(422),
    ]);

    const ask = (requestAmount: number, key: string) =>
      obi.post('/withdrawals/request', { membershipCode: obi.code, requestAmount }, keyed(key));
    const [first, second] = await race(() => Promise.all(times(2, () => ok(ask(1000, 'click')))));
    expect(second, 'Double click').toEqual(first);
    expect([await ok(ask(1000, 'click')), await ok(ask(1000, 'click'))], 'Lost reply').toEqual([first, first]);
    expect(await race(() => statusesOf([ask(500, 'reused'), ask(500.01, 'reused')])), 'Reused key').toEqual([201, 409]);
    const { reservedSavings } = await obi.profile();
    expect([1500, 1500.01]).toContain(reservedSavings);

    expect(await race(() => statusesOf(times(2, () => app.decline('withdrawal', first)))), 'Double decision').toEqual([
      200, 409,
    ]);
    expect((await obi.profile()).reservedSavings).toBeCloseTo(reservedSavings - 1000);
    const contested = await ok(musa.withdraw(1000));
    expect(
      await race(() => statusesOf([app.approve('withdrawal', contested), app.decline('withdrawal', contested)])),
    ).toEqual([200, 409]);

    await eze.loanOf(12_000);
    expect(await race(() => statusesOf(times(2, () => eze.repay({ amount: 7000 })))), 'Overpayment').toEqual([
      201, 422,
    ]);

    const [loan, withdrawal] = [await ok(uche.borrow(100_000)), await ok(uche.withdraw(100_000))];
    expect(
      await race(() => statusesOf([app.approve('loan', loan), app.approve('withdrawal', withdrawal)])),
      'Same savings twice',
    ).toEqual([200, 422]);

    const guess = () => app.visitor.post('/auth/login', { uniqueParameter: 'admin', password: 'a guess' });
    expect(await statusesOf(times(12, guess))).toEqual([...Array(10).fill(401), 429, 429]);

    for (const server of servers)
      expect(server.log().filter(({ method }) => method === 'POST').length).toBeGreaterThan(20);
    await expectVerified(app.storage);
  });

  test("take a second factor's code once, share its limit, and honour each other's logout", async () => {
    const app = await startOffice(true);
    const ada = await app.addMember({ username: 'ada' });
    const { secret, recoveryCodes } = await setUpFactor(ada, PASSWORD, app.clock.now());
    sendTo(app, ...(await Promise.all(times(2, () => serve(app.storage)))));
    const logIn = (secondFactorCode: string) =>
      app.visitor.post('/auth/login', { uniqueParameter: 'ada', password: PASSWORD, secondFactorCode });

    // Each server has found the code unused by the time that either can store it.
    const lock = (tx: Db) => sql`lock table used_codes in share mode`.execute(tx).then(() => undefined);
    for (const code of [codeAt(secret, app.clock.now().getTime() + 30_000), recoveryCodes[0]]) {
      expect(await together(app.storage, lock, () => statusesOf(times(2, () => logIn(code))))).toEqual([200, 401]);
    }
    const guesses = times(6, () => logIn(wrongCodeAt(secret, app.clock.now())));
    expect(await statusesOf(guesses)).toEqual([401, 401, 401, 401, 429, 429]);

    const phone = app.withToken((await ok(logIn(recoveryCodes[1]))).token);
    await ok(phone.post('/auth/logout'));
    expect(await statusesOf(times(2, () => phone.get('/auth/sign-ins')))).toEqual([401, 401]);
  });

  test('send each queued mail, reminder and text once', async () => {
    const [app, smtp, termii] = [await startOffice(true), await startSmtp(), await startTermii()];
    await app.configure('contributionConfig', { sendSmsForOutstanding: true });
    const members = [];
    for (let index = 0; index < 8; index++) {
      const member = await app.addSaver({ phoneNumber: `0803123450${index}` });
      await ok(
        member.post('/schedules/member', { membershipCode: member.code, startDate: '16-06-2027', numberOfMonths: 1 }),
      );
      members.push(member);
    }
    const settings = { SMTP_URL: smtp.url, ...termii.variables, CLOCK_START: '2027-06-17T09:00:00Z' };
    const lock = (tx: Db, database) => database.lockCooperative(tx, app.cooperativeId);
    const servers = await together(app.storage, lock, () => Promise.all(times(2, () => serve(app.storage, settings))));

    const outbox = () => app.db.selectFrom('outbox').selectAll().execute();
    await eventually(async () => {
      expect(termii.sent.length).toBeGreaterThanOrEqual(members.length);
      expect((await outbox()).filter(({ sentAt }) => !sentAt)).toEqual([]);
    });
    // Stopping waits for the jobs in hand, so nothing more can come.
    expect(await Promise.all(servers.map((server) => server.stop()))).toEqual([0, 0]);

    const addresses = members.map(({ user }): string => user.emailAddress).sort();
    const reminders = smtp.inbox.filter(({ headers }) => headers.includes('June 2027 is due'));
    expect(reminders.flatMap(({ to }) => to).sort()).toEqual(addresses);
    const mails = (await outbox()).filter(({ channel }) => channel === 'MAIL');
    expect(mails.length).toBeGreaterThan(reminders.length);
    expect(smtp.inbox.flatMap(({ to }) => to).sort()).toEqual(mails.map(({ recipient }) => recipient).sort());
    expect(termii.sent.map(({ to }) => to).sort()).toEqual(times(members.length, (index) => `234803123450${index}`));
  });
});
