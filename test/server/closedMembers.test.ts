import { expect, test } from 'vitest';
import { ok } from '../support/server/client';
import { openOffice, referenceOf } from '../support/server/office';
import { takeSteps } from '../support/server/standing';
import { cellsOf } from '../support/server/workbook';

const app = await openOffice();
const [gone, staying] = [await app.addHolder(), await app.addHolder()];
const withdrawal = await ok(gone.withdraw(1000));
await ok(app.approve('withdrawal', withdrawal));
await ok(app.approve('withdrawal', await ok(staying.withdraw(1000))));
await takeSteps(app.admin, gone, 'requestClosure', 'confirmClosure', 'requestReopening', 'declineReopening');

test("a search says Closed beside the specification's label, and beside a record's owner", async () => {
  const detailOf = async (search: string) => (await ok(app.admin.get(`/search?search=${search}`)))[0].detail;
  expect(await detailOf(gone.code)).toBe(`${gone.code}, Cancelled Request, Closed`);
  expect(await detailOf(staying.code)).toBe(`${staying.code}, Active`);
  expect(await detailOf(referenceOf(withdrawal))).toBe(`Ada Obi (${gone.code}, Closed), ₦1,000.00, Approved`);
});

test.each([
  ['/contributions', 'member'],
  ['/withdrawals', 'withdrawalRequester'],
  ['/books/members', 'member'],
  ['/books/entries', 'member'],
])('the list of %s marks the closed member alone', async (path, field) => {
  const { data } = await ok(app.admin.get(`${path}/pagination?per_page=100`));
  const marks = new Set(data.map((row) => `${row[field].membershipCode} ${row[field].closed}`));
  expect(marks).toEqual(new Set([`${gone.code} true`, `${staying.code} undefined`]));
});

test("the dashboard's activities and the audit log mark them too", async () => {
  const { data: activities } = await ok(app.admin.get('/requests/pagination'));
  expect(activities.map(({ requestBy }) => requestBy.closed)).toEqual([undefined, true]);
  const markOf = async ({ code }) =>
    (await ok(app.admin.get(`/audit/pagination?membershipCode=${code}`))).data[0].memberClosed;
  expect([await markOf(gone), await markOf(staying)]).toEqual([true, undefined]);
});

const RANGE = 'startDate=01-01-2027&endDate=30-06-2027';

test.each([
  [`/reports/download?type=withdrawals&${RANGE}`, 0],
  ['/books/members/pagination?format=xlsx', 0],
  ['/books/entries/pagination?format=xlsx', 0],
  [`/members/${gone.code}/statement?${RANGE}&format=xlsx`, 1],
])('the sheet of %s says Closed in its last column', async (path, worksheet) => {
  const [header, ...rows] = await cellsOf(await app.admin.get(path), worksheet);
  expect(header!.at(-1)).toBe('Membership');
  expect(rows.map((row) => row.at(-1))).toEqual(rows.map((row) => (row.includes(gone.code) ? 'Closed' : null)));
  expect(rows.flat()).toContain('Closed');
});
