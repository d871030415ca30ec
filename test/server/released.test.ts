// The two promises: what a release stored opens whole, and a program written against it keeps working.
import { sql } from 'kysely';
import { describe, expect, onTestFinished, test } from 'vitest';
import { appliedMigrations, migrate } from '../../server/platform/db/migrate';
import { breaksBetween } from '../released/breaks';
import { fileOf, RELEASES } from '../released/files';
import { releasedDatabase, restoredBackup, upgraded } from '../released/open';
import { startApp } from '../support/server/app';
import { expectVerified } from '../support/server/books';
import { ok } from '../support/server/client';
import { PASSWORD } from '../support/server/society';
import { inside, onPostgres, rowsIn, scratchStorage } from '../support/server/storage';

const LAYOUT = onPostgres
  ? sql`select concat_ws(' ', table_name, column_name, data_type, collation_name, is_nullable, column_default) as line
      from information_schema.columns where table_schema = 'public'
      union all select indexdef from pg_indexes where schemaname = 'public' order by 1`
  : sql`select sql as line from sqlite_schema where name not like 'sqlite%' order by 1`;

describe.each(RELEASES)('release %s', (release) => {
  test.each([
    ['database', releasedDatabase],
    ['backup', restoredBackup],
  ])('its %s opens with every figure as that release gave it', async (_, open) => {
    const app = await upgraded(release, await open(release));
    expect(Object.keys(app.replies).length).toBeGreaterThan(50);
    for (const [path, reply] of Object.entries(app.replies)) {
      expect({ [path]: await ok(app.reader.get(path)) }).toMatchObject({ [path]: reply });
    }
    await expectVerified(app);

    await ok(app.visitor.post('/auth/login', { uniqueParameter: 'member1', password: PASSWORD }));
    const { data: paid } = await ok(app.reader.get('/contributions/pagination'));
    const { imageUrl } = paid.find((each) => each.imageUrl);
    expect((await app.server.inject(new URL(imageUrl).pathname)).headers['content-type']).toBe('image/png');
  });

  test('the upgrade changes no stored value', async () => {
    const storage = await releasedDatabase(release);
    const { kysely_migration: _, ...before } = await inside(storage, rowsIn);
    const after = await (await upgraded(release, storage)).snapshot();
    for (const [table, rows] of Object.entries(before)) {
      const columns = Object.keys(JSON.parse(rows[0] ?? '{}'));
      const kept = after[table]!.map((row) =>
        JSON.stringify(Object.fromEntries(columns.map((name) => [name, JSON.parse(row)[name]]))),
      );
      expect({ [table]: kept.sort() }).toEqual({ [table]: rows });
    }
  });

  test('its audit records are found by member, by reference, and as declined', async () => {
    const storage = await releasedDatabase(release);
    // A declined closure, as that release recorded it.
    const details = JSON.stringify({ standing: { from: 'waiting to be closed', to: 'open' } });
    const { code } = await inside(storage, async (db) => {
      const member = await db.selectFrom('members').selectAll().orderBy('id').executeTakeFirstOrThrow();
      const about = { cooperativeId: member.cooperativeId, subjectKind: 'member', subjectId: member.id };
      const record = { ...about, action: 'members.decideClosure', details, recordedAt: '2026-01-01T00:00:00.000Z' };
      await db.insertInto('auditRecords').values(record).execute();
      return member;
    });
    const { reader } = await upgraded(release, storage);
    const log = async (query: string) => (await ok(reader.get(`/audit/pagination?per_page=500&${query}`))).data;
    expect(await log('search=declined+close')).toMatchObject([{ action: 'members.decideClosure' }]);

    const ofMember = (await log('')).filter(({ subject }) => subject?.endsWith(`(${code})`));
    expect(ofMember.length).toBeGreaterThan(5);
    expect(await log(`membershipCode=${code}`)).toEqual(expect.arrayContaining(ofMember));
    const paid = ofMember.find(({ action }) => action === 'contributions.decide');
    expect(await log(`search=${paid.subject.split(' ')[0]}`)).toContainEqual(paid);
  });

  test('its migrations still make the tables that they made', async () => {
    const storage = await releasedDatabase(release);
    onTestFinished(() => storage.remove());
    const [{ length: count }, made] = await inside(storage, async (db, database) => [
      await appliedMigrations(database, db),
      (await LAYOUT.execute(db)).rows,
    ]);
    await inside(await scratchStorage(), async (db, database) => {
      await db.transaction().execute((tx) => migrate(database, tx, count));
      expect((await LAYOUT.execute(db)).rows).toEqual(made);
    });
  });

  const documented = () => JSON.parse(fileOf(release, 'openapi.json').toString());

  test('no route or field of its API is lost, narrowed or newly required', async () => {
    const { visitor } = await startApp();
    const [before, { body: today }] = [documented(), await visitor.get('/openapi.json')];
    // The list of features is there to grow.
    const { features } =
      before.paths['/v1/health'].get.responses[200].content['application/json'].schema.properties.data.properties;
    expect((await ok(visitor.get('/health'))).features).toEqual(expect.arrayContaining(features.items.enum));
    delete features.items.enum;
    expect(breaksBetween(before, today)).toEqual([]);
  });

  test('each of those breaks would be noticed', () => {
    const broken = documented();
    const { paths } = broken;
    const jsonOf = (part) => part.content['application/json'].schema;
    delete paths['/v1/books/months'];
    const asked = jsonOf(paths['/v1/investments'].post.requestBody);
    asked.required.push('principal');
    asked.properties.name.maxLength = 5;
    delete asked.properties.profit;
    const given = jsonOf(paths['/v1/investments'].post.responses[201]).properties.data.properties;
    given.status.enum.push('REVERSED');
    given.principal = { type: 'string' };
    delete given.result;
    paths['/v1/deductions'].get.parameters = [];

    expect(breaksBetween(documented(), broken).sort()).toEqual([
      'GET /v1/books/months is lost',
      'GET /v1/deductions.query month is lost',
      'POST /v1/investments 201.data.principal has changed its type',
      'POST /v1/investments 201.data.result is lost',
      'POST /v1/investments 201.data.status may now be REVERSED',
      'POST /v1/investments.application/json.name has a maxLength of 5',
      'POST /v1/investments.application/json.principal is newly required',
      'POST /v1/investments.application/json.profit is lost',
    ]);
  });
});
