// @vitest-environment jsdom
// Node has neither XMLHttpRequest nor a document to save a file through.
import { expect, it, onTestFinished, vi } from 'vitest';
import { aFile } from '../../support/samples';
import { connect } from './stubServer';

const { signal } = new AbortController();
const options = { signal, onProgress() {} };
const read = { row: 5, membershipCode: 'C1', numberOfRepayment: 1, amount: null, total: 10_000, memberName: 'Ada' };

function savedFiles(): string[] {
  const names = [];
  Object.assign(URL, { createObjectURL: () => 'blob:file', revokeObjectURL() {} });
  const click = vi.spyOn(HTMLAnchorElement.prototype, 'click').mockImplementation(function () {
    names.push(this.download);
  });
  onTestFinished(() => click.mockRestore());
  return names;
}

it.for([
  ['GET /v1/templates/members', 'members-template.xlsx', (api) => api.sheets.template('members', signal)],
  ['GET /v1/deductions?month=2026-03', 'deductions-2026-03.xlsx', (api) => api.sheets.deductions('2026-03', signal)],
  [
    'GET /v1/payroll/2026-03/short',
    'short-2026-03.xlsx',
    (api) => api.payroll.downloadList('2026-03', 'short', signal),
  ],
  ['GET /v1/register', 'register.xlsx', (api) => api.members.downloadRegister(signal)],
  ['POST /v1/uploads/skipped', 'loans-skipped.xlsx', (api) => api.sheets.saveSkipped('loans', [read], signal)],
  [
    'GET /v1/reports/download?type=loans&startDate=01-03-2026&endDate=31-03-2026',
    'loans-report-01-03-2026-to-31-03-2026.xlsx',
    (api) => api.reports.download({ type: 'loans', startDate: '01-03-2026', endDate: '31-03-2026' }, signal),
  ],
  [
    'GET /v1/books/entries/pagination?account=bank&date=2026-03-31&format=xlsx',
    'journal-bank-2026-03-31.xlsx',
    (api) => api.books.download('journal', { account: 'bank', date: '2026-03-31' }, signal),
  ],
  [
    'GET /v1/members/C%2F1/statement?startDate=01-03-2026&endDate=31-03-2026&format=pdf',
    'statement-C/1-01-03-2026-to-31-03-2026.pdf',
    (api) => api.statements.download('C/1', { startDate: '01-03-2026', endDate: '31-03-2026', format: 'pdf' }, signal),
  ],
  ['GET /v1/receipts/CON-1', 'receipt-CON-1.pdf', (api) => api.statements.downloadReceipt('CON-1', signal)],
  ['GET /v1/loans/LN-7/warning-letter', 'warning-letter-LN-7.pdf', (api) => api.arrears.downloadLetter('LN-7', signal)],
])('saves %s as %s, and a refusal or a carrier’s page as nothing', async ([line, name, call]) => {
  const { api, requests, queue } = await connect();
  const saved = savedFiles();
  queue.push(
    { body: name.endsWith('.pdf') ? '%PDF-1.7' : 'PK\x03\x04' },
    { status: 404, body: { message: 'There is none.' } },
    { body: '<html>Top up to go on</html>' },
  );
  await call(api);
  await expect(call(api)).rejects.toThrow('There is none.');
  await expect(call(api)).rejects.toThrow('The reply is not the file.');
  expect([requests[0].line, saved]).toEqual([line, [name]]);
});

it('posts a sheet with its type, and gives the rows and what was left out', async () => {
  const { api, requests, queue } = await connect();
  queue.push({ body: { data: [read], message: 'The column "Bank" was left out.' } });
  expect(await api.sheets.read('repayments', aFile('march.csv'), {}, options)).toEqual({
    rows: [read],
    note: 'The column "Bank" was left out.',
  });
  expect(requests[0].line).toBe('POST /v1/uploads/sheet');
  expect(requests[0].body).toMatch(/name="type"\r\n\r\nrepayments[^]*name="file"; filename="march.csv"/);
});

it('from a server that only parses, drops rows without their key and marks bad phone numbers', async () => {
  const { api, queue } = await connect([]);
  const members = [
    { username: 'ada', phoneNumber: '08031234567' },
    { username: ' ', phoneNumber: '08031234568' },
    { username: 'bayo', phoneNumber: 8_031_234_569 },
  ];
  queue.push({ body: { data: members } }, { body: { data: [{ amount: 5000 }, { membershipCode: 'C1' }] } });
  expect((await api.sheets.read('members', aFile('a.xlsx'), {}, options)).rows).toEqual([
    { ...members[0], row: 2 },
    { ...members[2], row: 4, problems: [expect.objectContaining({ column: 'phoneNumber' })] },
  ]);
  expect((await api.sheets.read('mandates', aFile('a.xlsx'), {}, options)).rows).toEqual([
    { membershipCode: 'C1', row: 3 },
  ]);
});

it.for(
  Object.entries({
    members: 'auth/register/bulk',
    contributions: 'contributions',
    mandates: 'mandates/bulk',
    repayments: 'loanrepayments/submit/bulk',
  }),
)('submits %s to /%s, with no added field where the server has none', async ([type, path]) => {
  const { api, requests } = await connect([]);
  await api.sheets.submit(type, [{ row: 2, membershipCode: 'C1', total: 5 }], 'k');
  expect(requests).toMatchObject([{ line: `POST /v1/${path}`, body: '[{"membershipCode":"C1"}]' }]);
});

it('submits the cells that hold something with the total that was shown, and confirms a repeat', async () => {
  const { api, requests } = await connect();
  await api.sheets.submit('repayments', [read, { ...read, row: 6, repeats: true }], 'k');
  expect(requests[0].headers['idempotency-key']).toBe('k');
  expect(JSON.parse(requests[0].body)).toEqual([
    { row: 5, membershipCode: 'C1', numberOfRepayment: 1, expectedTotal: 10_000 },
    { row: 6, membershipCode: 'C1', numberOfRepayment: 1, confirmRepeat: true, expectedTotal: 10_000 },
  ]);
});

it('asks a server without batches for none', async () => {
  const { api, requests } = await connect([]);
  expect([await api.batches.countPending(signal), requests]).toEqual([0, []]);
});
