import { expect, test } from 'vitest';
import { startApp } from '../support/server/app';
import { ok } from '../support/server/client';
import { officeOf } from '../support/server/office';
import { foundSociety } from '../support/server/society';

const RICE = { name: 'Rice', profit: 72_000.5, date: '01-05-2027', expirationDate: '01-11-2027' };

test('the principal goes from the bank to investments held, and the estimate posts nothing', async () => {
  const app = officeOf(await startApp());
  const add = (more?: object) => ok(app.admin.post('/investments', { ...RICE, ...more }));
  const { reference, ...bare } = await add();
  expect(bare).toMatchObject({ name: 'Rice', profit: 72_000.5, principal: 0, date: '2027-05-01', status: 'ONGOING' });
  expect(await app.postings({ referenceNumber: reference })).toEqual([]);

  const funded = await add({ principal: 600_000.15 });
  expect(await app.postings({ referenceNumber: funded.reference })).toEqual([['investmentsHeld', 'bank', 60_000_015]]);
  await add({ principal: 1, date: '01-10-2027' });
  const entries = await app.db.selectFrom('entries').select('bookedOn').orderBy('id').execute();
  expect(entries).toEqual([{ bookedOn: '2027-05-01' }, { bookedOn: '2027-06-15' }]);
  const log = await ok(app.admin.get(`/audit/pagination?search=${funded.reference}`));
  expect(JSON.stringify(log.data)).toContain('Added an investment');
});

test('the list sorts, searches, and follows the calendar', async () => {
  const app = await startApp();
  await ok(app.admin.post('/investments', RICE));
  await ok(app.admin.post('/investments', { ...RICE, name: 'Ọkà farm', date: '16-06-2027' }));
  await ok(app.admin.post('/investments', { ...RICE, name: 'Tricycle', date: '15-06-2027' }));
  const list = async (query = '') =>
    (await ok(app.secretary.get(`/investments/pagination?${query}`))).data.map((each) => each.name);

  expect(await list('sort=investmentName')).toEqual(['Ọkà farm', 'Rice', 'Tricycle']);
  expect(await list('sort=date')).toEqual(['Ọkà farm', 'Tricycle', 'Rice']);
  expect(await list('sort=status&search=ongo')).toEqual(['Rice', 'Tricycle']);
  expect(await list('search=oka')).toEqual(['Ọkà farm']);
  expect(await list('status=APPROVED')).toEqual(['Ọkà farm']);
  app.clock.set('2028-01-01T09:00:00Z');
  expect(await list('search=ongoing')).toHaveLength(3);
  expect((await ok((await foundSociety(app, 'AWAY')).admin.get('/investments/pagination'))).total).toBe(0);
});
