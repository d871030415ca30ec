import { Readable } from 'node:stream';
import { expect, test } from 'vitest';
import { ok } from '../support/server/client';
import { MEGABYTE, times } from '../support/server/crowds';
import { openOffice } from '../support/server/office';

const app = await openOffice();
const ada = await app.addHolder();

const JSON_TYPE = { headers: { 'content-type': 'application/json' } };
const FAULTY = { outStandingRepayments: times(50, () => ({})) };

test('validation stops at the first faults, in a list and in the rows of a preview', async () => {
  const remarks = { row: 2, problems: times(20, () => ({})) };
  for (const [path, body, first] of [
    ['/contributions', Array(1000).fill(FAULTY), '0.membershipCode'],
    ['/uploads/check', { type: 'members', rows: Array(1000).fill(remarks) }, 'rows.0.problems.0.column'],
  ] as const) {
    const { errors } = await app.refuses(400, /^Only the first \d\d rows were checked/, () =>
      app.admin.post(path, body),
    );
    expect([errors.length, errors[0].path]).toEqual([1000, first]);
  }
});

test('a fault far down a list is named by its own row, and sound rows keep their order', async () => {
  const rows = times(60, (index) => ({ row: index + 2, firstName: `Ada${index}`, lastName: 'Obi' }));
  const checked = await ok(app.admin.post('/uploads/check', { type: 'members', rows }));
  expect(checked).toMatchObject(rows);
  const refused = await app.admin.post('/uploads/check', { type: 'members', rows: [...rows, {}] });
  expect(refused.errors).toEqual([{ path: 'rows.60.row', message: 'Row is required.' }]);
  await app.refuses(400, 'Row 61: Last name is required.', () =>
    app.admin.post('/auth/register/bulk', [...rows, { firstName: 'Ada' }]),
  );
});

test('rights and row limits come before validation, also where the body says whose call it is', async () => {
  const another = { ...FAULTY, membershipCode: 'COOP9999' };
  await app.refuses(403, /permission/, () => ada.post('/contributions', [FAULTY, another]));
  await app.refuses(403, /permission/, () => ada.post('/loans/request', another));
  await app.refuses(403, /permission/, () => app.secretary.post('/uploads/check', { type: 'members', rows: [{}] }));
  await app.refuses(422, "A member's list takes at most 500 rows.", () =>
    ada.post('/contributions', Array(501).fill({})),
  );
  const own = { membershipCode: ` ${ada.code.toLowerCase()}` };
  await app.refuses(400, 'Row 1: Contribution date is required.', () => ada.post('/contributions', [own]));
});

test("a member's list takes 1 MB, however it is sent, and a visitor's request 64 KB", async () => {
  const padded = (size: number) => `[]${' '.repeat(size - 2)}`;
  const inChunks = { headers: { ...JSON_TYPE.headers, 'transfer-encoding': 'chunked' } };
  await app.refuses(400, 'The list is empty.', () => ada.post('/contributions', padded(MEGABYTE), JSON_TYPE));
  const tooLarge = 'The request is larger than 1 MB.';
  await app.refuses(413, tooLarge, () => ada.post('/contributions', padded(MEGABYTE + 1), JSON_TYPE));
  await app.refuses(413, tooLarge, () => ada.post('/contributions', Readable.from([padded(MEGABYTE + 1)]), inChunks));
  await app.refuses(413, 'The request is larger than 64 KB.', () =>
    app.visitor.post('/auth/login', padded(64 * 1024 + 1), JSON_TYPE),
  );
});

test('a body of more than two million values is not parsed', async () => {
  const send = (values: number) => () => app.admin.post('/contributions', `[${'0,'.repeat(values - 1)}0]`, JSON_TYPE);
  await app.refuses(400, 'A list takes at most 50,000 rows.', send(2_000_000));
  await app.refuses(400, /at most 2,000,000 values/, send(2_000_001));
});
