import { readdir, readFile, stat, truncate } from 'node:fs/promises';
import { join } from 'node:path';
import { sql } from 'kysely';
import { describe, expect, test } from 'vitest';
import { startJobs } from '../../server/app/start/jobs';
import { findAccount } from '../../server/people/directory/actors';
import { addProfile } from '../../server/people/users/profiles';
import { releasedDatabase, upgraded } from '../released/open';
import { startApp, type EmptyApp } from '../support/server/app';
import { bankOf } from '../support/server/bank';
import { keyed, ok } from '../support/server/client';
import { pathOf, PNG } from '../support/server/files';
import { officeOf, openOffice } from '../support/server/office';
import { foundSociety, PASSWORD } from '../support/server/society';
import { takeSteps } from '../support/server/standing';
import { inside, onPostgres } from '../support/server/storage';

const app = await openOffice();
const erase = (member: { code: string }, officer = app.admin) =>
  takeSteps(officer, member, 'requestClosure', 'confirmDeletion');

/** A payout keeps its account until it is paid. */
async function payAll({ admin }) {
  for (const { reference } of (await ok(admin.get('/payouts/pagination?status=DUE&per_page=100'))).data)
    await ok(admin.post(`/payouts/${reference}/paid`, { bankReference: 'Transfer' }));
}

/** Every personal detail that she gives matches this, and nothing else does. */
const PERSONAL = /zq(first|last|user|mail|kin|bank|text)|0770077/i;

/** A member who has used everything, in an app of her own. */
async function lifeOfZara() {
  const office = officeOf(await startApp());
  const details = { firstName: 'Zqfirst', lastName: 'Zqlast', username: 'zquser', emailAddress: 'zqmail@example.com' };
  const zara = await office.addHolder(100_000, { ...details, phoneNumber: '08007700771' });
  const [obi, eze] = [await office.addHolder(), await office.addHolder()];
  const accountInfo = { bankName: 'First Bank', accountNumber: '0770077123', accountName: 'Zqbank' };
  const kin = { firstName: 'Zqkin', lastName: 'Zqkin', relationship: 'SON', phoneNumber: '08007700772' };
  const [imageUrl, loose] = [await ok(zara.upload(PNG)), await ok(zara.upload(PNG))];
  const profile = { accountInfo, nextOfKin: kin, nextOfKinTwo: kin, imageUrl };
  await ok(zara.put(`/members/${zara.memberId}`, profile, keyed('own')));
  await ok(office.admin.put(`/users/${zara.id}/profile`, {}, keyed("an officer's")));

  const mandate = await ok(zara.put(`/mandates/${zara.mandate.id}`, { name: 'Zqtext' }));
  await ok(office.admin.post(`/mandates/${mandate.id}/approve`));
  await ok(office.decide(await ok(zara.pay(['10-07-2027'])), 'APPROVED'));
  const wallet = await ok(zara.openWallet({ name: 'Zqtext', purpose: 'Zqtext' }));
  await ok(office.approve('transaction', await ok(zara.deposit(wallet, 5000))));
  await ok(office.approve('transaction', await ok(zara.debit(wallet, 1000))));
  await ok(office.approve('withdrawal', await ok(zara.withdraw(2000, { comment: 'Zqtext' }))));
  await zara.loanOf(30_000, [obi, eze], { comment: 'Zqtext' });
  await ok(office.approve('repayment', await ok(zara.repay({ amount: 10_000 }))));
  await ok(zara.answer(await ok(obi.borrow(1, [zara])), 'REFUSED'));
  await ok(office.visitor.post('/auth/password/request/email', { identifier: 'zquser' }));
  await ok(zara.put(`/users/${zara.id}/profile`, { lastName: 'Zqlast-Zqtext', phoneNumber: '08007700773' }));
  await ok(office.admin.put(`/members/${zara.memberId}`, { firstName: 'Zqfirst Zqtext' }));
  return { office, zara, files: [imageUrl, loose, zara.proof] };
}

test('no personal detail is left in any table, nor any file or way to sign in', async () => {
  const { office, zara, files } = await lifeOfZara();
  const holding = async () =>
    Object.entries(await office.snapshot()).flatMap(([table, rows]) => (PERSONAL.test(rows.join()) ? [table] : []));
  expect(await holding()).toEqual(
    expect.arrayContaining([
      'users',
      'members',
      'mandates',
      'loans',
      'withdrawals',
      'wallets',
      'wallet_transactions',
      'outbox',
      'audit_notes',
      'notifications',
      'idempotency_keys',
    ]),
  );

  expect(await erase(zara, office.admin)).toMatchObject({ membershipCode: zara.code, deleted: true, imageUrl: null });
  expect(await holding()).toEqual(['payouts']);
  await payAll(office);
  expect(await holding()).toEqual([]);
  for (const url of files) expect((await office.visitor.get(pathOf(url))).status).toBe(404);
  expect((await zara.get(`/users/${zara.id}`)).status).toBe(401);
  expect((await office.visitor.post('/auth/login', { uniqueParameter: 'zquser', password: PASSWORD })).status).toBe(
    401,
  );
  await office.refuses(404, /not found/, () => office.admin.post(`/users/${zara.id}/activate`));
  await office.refuses(409, /is deleted/, () => office.admin.put(`/members/${zara.memberId}`, { firstName: 'Back' }));
  await office.addMember({ username: 'zquser', emailAddress: 'zqmail@example.com' });
});

describe.skipIf(onPostgres)("the bytes of SQLite's files", () => {
  async function filesHolding({ dataDir }: { dataDir: string }, text = PERSONAL) {
    const names = await readdir(dataDir);
    const contents = await Promise.all(names.map((name) => readFile(join(dataDir, name), 'latin1')));
    return names.filter((_, index) => text.test(contents[index]!));
  }
  const runJobs = ({ runtime }: EmptyApp) =>
    startJobs(runtime, { mail: () => Promise.resolve() }, (error) => expect.unreachable(String(error)));

  test('hold no personal detail once the server that erased her has stopped its jobs', async () => {
    const { office, zara } = await lifeOfZara();
    await ok(zara.upload(Buffer.concat([PNG, Buffer.from('Zqtext'.repeat(5000))])));
    const jobs = runJobs(office);
    await ok(office.admin.post('/members/closure/request', { membershipCode: zara.code }));
    expect(await filesHolding(office.storage)).toContain('amana.db');
    await takeSteps(office.admin, zara, 'confirmDeletion');
    await payAll(office);
    expect(await filesHolding(office.storage)).toContain('amana.db');
    await jobs.stop();
    expect(await filesHolding(office.storage)).toEqual([]);
  });

  test('lose the account of her payout when it is paid later, and then the line that names her', async () => {
    const { office, zara } = await lifeOfZara();
    const bank = bankOf(office);
    async function holdingAfterScrub() {
      await office.runtime.database.scrub({ mayPause: false });
      return filesHolding(office.storage);
    }
    await erase(zara, office.admin);
    const { reference, amount, dueOn } = (await bank.payouts('DUE')).find(({ kind }) => kind === 'closure');
    expect(await holdingAfterScrub()).toEqual(['amana.db']);
    await payAll(office);
    expect(await holdingAfterScrub()).toEqual([]);

    const [line] = await bank.store([dueOn, 'TRF TO ZQFIRST ZQLAST', -amount]);
    await ok(bank.match(line, [reference]));
    expect(await holdingAfterScrub()).toEqual([]);
  });

  test('are cleared after a backup that was reading them, which holds up no one', async () => {
    const { office, zara } = await lifeOfZara();
    const { database } = office.runtime;
    await inside(office.storage, (_, other) =>
      other.snapshot(async (db) => {
        await db.selectFrom('members').select('id').execute();
        await erase(zara, office.admin);
        await payAll(office);
        const began = performance.now();
        await database.scrub({ mayPause: false });
        expect(performance.now() - began).toBeLessThan(4000);
        expect(await filesHolding(office.storage)).not.toEqual([]);
      }),
    );
    await database.scrub({ mayPause: false });
    expect(await filesHolding(office.storage)).toEqual([]);
  });

  test('lose a deleted row without being rewritten', async () => {
    const own = await startApp();
    await own.act(async (scope) =>
      scope.mail({ recipient: 'a@example.com', subject: 'Hi', body: 'Zqtext'.repeat(5000) }),
    );
    await own.mail();
    await sql`pragma wal_checkpoint(truncate)`.execute(own.db);
    expect(await filesHolding(own.storage)).toEqual([]);
  });

  test('are not rewritten in working hours if they are over 100 MB', async () => {
    const { runtime, storage, db } = await startApp();
    const file = join(storage.dataDir, 'amana.db');
    await sql`pragma wal_checkpoint(truncate)`.execute(db);
    await truncate(file, 101 * 2 ** 20);
    const version = async () => (await sql`pragma user_version`.execute(db)).rows;
    await runtime.database.scrub({ mayPause: false });
    expect(await version()).toEqual([{ userVersion: 0 }]);
    await runtime.database.scrub({ mayPause: true });
    expect(await version()).toEqual([{ userVersion: 1 }]);
    expect((await stat(file)).size).toBeLessThan(10 * 2 ** 20);
  });

  test('lose what an earlier release deleted, at the first start and not at each', async () => {
    const storage = await releasedDatabase('63cbbfe');
    await inside(storage, async (db) => {
      await sql`pragma secure_delete = off`.execute(db);
      await db
        .insertInto('secrets')
        .values({ name: 'gone', value: 'Zqtext'.repeat(100_000) })
        .execute();
      await db.deleteFrom('secrets').where('name', '=', 'gone').execute();
    });
    const released = await upgraded('63cbbfe', storage);
    expect(await filesHolding(storage)).toContain('amana.db');
    await runJobs(released).stop();
    expect(await filesHolding(storage)).toEqual([]);

    // A rewrite moves this number.
    const rewrites = async () => (await sql`pragma schema_version`.execute(released.db)).rows;
    const before = await rewrites();
    await runJobs(released).stop();
    expect(await rewrites()).toEqual(before);
    for (const [path, reply] of Object.entries(released.replies).filter(([each]) => each.startsWith('/books'))) {
      expect({ [path]: await ok(released.reader.get(path)) }).toMatchObject({ [path]: reply });
    }
  });
});

test('Rewritten history: deleting leaves the same books and figures as closing alone', async () => {
  async function figuresAfter(step: 'confirmClosure' | 'confirmDeletion') {
    const { office, zara } = await lifeOfZara();
    const past = (await office.snapshot()).lines!;
    await takeSteps(office.admin, zara, 'requestClosure', step);
    const { entries, lines, accounts } = await office.snapshot();
    expect(lines).toEqual(expect.arrayContaining(past));

    const paths = ['contributions', 'loans', 'loanrepayments', 'withdrawals', 'wallets'].map(
      (area) => `/${area}/pagination`,
    );
    const figures = (value): unknown[] =>
      typeof value === 'object' && value
        ? Object.values(value).flatMap(figures)
        : typeof value === 'number'
          ? [value]
          : [];
    const lists = await Promise.all(paths.map((path) => ok(office.admin.get(`${path}?per_page=500`))));
    expect(lists.every((list) => list.total > 0)).toBe(true);
    const summaries = await Promise.all(
      ['contributions', 'loans', 'repayments'].map((area) => ok(office.admin.get(`/reports/summary/${area}`))),
    );

    // `evidenceTotal` describes the proof, which deletion erases, and so it goes with it.
    const rows = lists.flatMap((list) => list.data);
    expect(rows.some((row) => row.evidenceTotal > 0)).toBe(step === 'confirmClosure');
    for (const row of rows) delete row.evidenceTotal;
    return { entries, lines, accounts, summaries, lists: figures(lists) };
  }
  expect(await figuresAfter('confirmDeletion')).toEqual(await figuresAfter('confirmClosure'));
});

test("a proof that also serves another member's record stays", async () => {
  const [ada, obi] = [await app.addSaver(), await app.addSaver()];
  const evidenceOfPaymentImageUrl = await ok(app.secretary.upload(PNG));
  const items = [ada, obi].map(({ code }) => ({
    membershipCode: code,
    contributionDate: '10-06-2027',
    evidenceOfPaymentImageUrl,
  }));
  await ok(app.decide(await ok(app.secretary.post('/contributions', items)), 'APPROVED'));
  await erase(ada);
  expect((await app.visitor.get(pathOf(evidenceOfPaymentImageUrl))).status).toBe(200);
  await erase(obi);
  expect((await app.visitor.get(pathOf(evidenceOfPaymentImageUrl))).status).toBe(404);
});

test('an officer keeps the sign-in, and is no longer a member', async () => {
  const ada = await app.addMember({ roleNames: ['secretary', 'member'] });
  await erase(ada);
  expect(await ok(ada.get(`/users/${ada.id}`))).toMatchObject({
    firstName: 'Ada',
    roles: [{ name: 'secretary' }],
    members: [],
  });
});

test('the sign-in stays while any profile does, and moves to the cooperative that has one', async () => {
  const away = await foundSociety(app, 'AWAY');
  const ada = await app.addMember();
  const account = (await findAccount(app.db, ada.user.username))!;
  const second = await app.act((scope) => addProfile(scope, account));
  const third = await away.act((scope) => addProfile(scope, account));
  const codes = async () => (await ok(ada.get(`/users/${ada.id}`))).members.map((each) => each.membershipCode);

  await erase(ada);
  expect(await codes()).toEqual([second.code, 'AWAY0001']);
  expect((await app.admin.get(`/users/${ada.id}`)).status).toBe(200);
  await erase(second);
  expect(await codes()).toEqual(['AWAY0001']);
  expect((await app.admin.get(`/users/${ada.id}`)).status).toBe(404);
  await erase(third, away.admin);
  expect((await ada.get(`/users/${ada.id}`)).status).toBe(401);
});

test("a wallet's history does not name someone who lives on in another cooperative", async () => {
  const elsewhere = await foundSociety(app, 'ELSE');
  const ada = await app.addHolder();
  const wallet = await ada.walletWith(5000);
  await (await elsewhere.addMember()).become({ userId: ada.id });
  await erase(ada);
  const { data } = await ok(app.admin.get(`/wallets/${wallet.walletID}/transactions/pagination`));
  expect([...new Set(data.map(({ performedBy }) => performedBy.firstName))]).not.toContain('Ada');
  expect(data.at(-1).performedBy).toEqual({ firstName: 'Deleted', lastName: 'Member' });
});
