import { afterAll, describe, expect, test } from 'vitest';
import { openApp, startApp } from '../support/server/app';
import { ok } from '../support/server/client';

const app = await openApp();
afterAll(() => app.close());

const person = (
  firstName: string,
  lastName: string,
  username: string,
  emailAddress: string | null,
  phoneNumber: string | null,
) => ({ firstName, lastName, username, emailAddress, phoneNumber });
const sade = await app.addSaver(person('Ṣadé', 'Akinọlá', 'u1', 'Zee@example.com', '08030000003'));
const danjuma = await app.addSaver(person('Ɗanjuma', 'Pending', 'U3', 'bee@example.com', null));
const ade = await app.addSaver(person('adéọlá', '100%_sure!', 'u2', null, '08030000001'));
await app.addApplicant(person('Tunde', 'Ade', 'u4', 'Cee@example.com', '08030000002'));

const [january, march] = await ok(sade.pay(['10-01-2027', '10-03-2027']));
const [february] = await ok(danjuma.pay(['10-02-2027']));
const [april] = await ok(ade.pay(['10-04-2027']));
await ok(app.decide([march, february], 'APPROVED'));
await ok(app.decide([april], 'DECLINED'));
await ok(sade.setMandate(15_000, '01-09-2027'));
await ok(sade.setMandate(20_000, '01-08-2027'));
await ade.become({ suspended: 1 });

const column = async (path: string, field: string, reader = app.admin) =>
  (await ok(reader.get(path))).data.map((row) => row[field]);
const search = (text: string) => `search=${encodeURIComponent(text)}`;

describe('members', () => {
  test.each([
    ['', [3, 2, 1, 4]],
    ['sort=&search=&page=&per_page=&status=', [3, 2, 1, 4]],
    ['sort=membershipCode', [1, 2, 3, 4]],
    ['sort=emailAddress', [2, 4, 1, 3]],
    [search('ADE'), [3, 1, 4]],
    [search('danjuma'), [2]],
    [search('AKINỌLÁ  sade'), [1]],
    [search('coop0002'), [2]],
    [search('%'), [3]],
    [search('_'), [3]],
    [search('!'), [3]],
    [search("\\' or 1=1 --"), []],
    ['status=ACTIVE', [2, 1]],
    ['status=PENDING', [4]],
    ['search=suspended', [3]],
    ['status=MANDATE_PENDING', [1]],
    ['status=ACTIVE&search=ade', [1]],
  ])('?%s', async (query, numbers) => {
    expect(await column(`/members/pagination?${query}`, 'membershipCode')).toEqual(numbers.map((n) => `COOP000${n}`));
  });
});

describe('users', () => {
  test.each([
    ['role=member', ['u2', 'U3', 'u1', 'u4']],
    ['role=member&sort=username', ['u1', 'u2', 'U3', 'u4']],
    ['role=member&sort=phoneNumber', ['u2', 'u4', 'u1', 'U3']],
    ['role=member&sort=emailAddress', ['U3', 'u4', 'u1', 'u2']],
    ['role=staff', ['admin', 'secretary']],
    ['role=superadmin', []],
    ['search=coop0004', ['u4']],
    ['search=tunde+coop0004', ['u4']],
    ['search=zee@', ['u1']],
    ['status=INACTIVE', []],
  ])('?%s', async (query, usernames) => {
    expect(await column(`/users/pagination?${query}`, 'username')).toEqual(usernames);
  });

  test('a superadmin is listed only to a superadmin', async () => {
    const staff = await column('/users/pagination?role=staff&sort=username', 'username', app.superadmin);
    expect(staff).toEqual(['admin', 'secretary', 'superadmin']);
  });
});

describe('contributions', () => {
  test.each([
    ['?', [april, march, february, january]],
    ['?sort=referenceNumber', [january, march, february, april]],
    ['?sort=contributionStatus', [january, april, march, february]],
    ['?status=APPROVED', [march, february]],
    ['?search=PENDING', [january]],
    ['?search=decl', [april]],
    ['?search=sade', [march, january]],
    ['?search=COOP0002', [february]],
    [`?search=${april.referenceNumber.toLowerCase()}`, [april]],
    ['?status=APPROVED&search=sade', [march]],
    ['/member/coop0001', [march, january]],
    ['/member/COOP0002?search=PENDING', []],
  ])('%s', async (query, records) => {
    expect(await column(`/contributions/pagination${query}`, 'id')).toEqual(records.map((record) => record.id));
  });
});

test.each([
  ['', [20_000, 15_000, 10_000]],
  ['sort=startDate', [15_000, 20_000, 10_000]],
  ['status=APPROVED', [10_000]],
  ['search=pending', [20_000, 15_000]],
  ['per_page=2&page=2', [10_000]],
])('mandates ?%s', async (query, amounts) => {
  expect(await column(`/mandates/pagination/COOP0001?${query}`, 'amount')).toEqual(amounts);
});

test('a page past the end is empty and says where the end is, and an empty list has one page', async () => {
  const page = (query: string) => ok(app.admin.get(`/members/pagination?${query}`));
  expect(await page('page=9&per_page=3')).toEqual({ data: [], current_page: 9, last_page: 2, per_page: 3, total: 4 });
  expect(await page('search=nobody')).toEqual({ data: [], current_page: 1, last_page: 1, per_page: 10, total: 0 });
});

test('Paging ties: 25 rows of one date, 10 a page, show each row once', async () => {
  const own = await startApp();
  const dates = Array(25).fill('10-06-2027');
  const records = await ok((await own.addSaver()).pay(dates, { extraOnly: true, savingsAmount: 100 }));
  // An update moves a row in PostgreSQL's heap, which is the order that ties would otherwise fall back on.
  await ok(own.decide(records.slice(3, 9), 'APPROVED'));
  const ids = records.map((record) => record.id);
  const orders = {
    contributionDate: ids,
    contributionStatus: [...ids.slice(0, 3), ...ids.slice(9), ...ids.slice(3, 9)],
  };
  for (const list of ['pagination', 'pagination/member/COOP0001']) {
    for (const [sort, order] of Object.entries(orders)) {
      const path = (page: number) => `/contributions/${list}?sort=${sort}&page=${page}&per_page=10`;
      const pages = await Promise.all([1, 2, 3].map((page) => column(path(page), 'id', own.admin)));
      expect(pages).toEqual([order.slice(0, 10), order.slice(10, 20), order.slice(20)]);
    }
  }
});
