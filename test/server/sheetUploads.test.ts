import { deflateRawSync } from 'node:zlib';
import * as xlsx from '@e965/xlsx';
import { zipSync } from 'fflate';
import { afterAll, describe, expect, test } from 'vitest';
import { readSheet } from '../../server/platform/sheets/read';
import { SHEET_TYPES, templateColumnsOf } from '../../src/domain/sheets';
import { openApp } from '../support/server/app';
import { formOf, ok } from '../support/server/client';
import { PDF, PNG } from '../support/server/files';
import { reading, uploadSheet, xlsOf, xlsxOf } from '../support/server/sheetFiles';
import { cellsOf, workbookOf } from '../support/server/workbook';

const MEGABYTE = 1024 * 1024;
const app = await openApp();
afterAll(() => app.close());
await app.addMember();

const HEADINGS = ['Membership Code', 'Amount', 'Start Date'];
const SOUND = [HEADINGS, ['COOP0001', '₦10,000', '1 Jul 2027']];
const mandates = (count: number) => `${HEADINGS.join()}\n${'COOP0001,5000,1/7/27\n'.repeat(count)}`;

test('an upload is read, checked against the books, and saves nothing', async () => {
  const rows = [...SOUND, ['COOP0099', '20.000', '1/7/27'], ['Total', 30_000]];
  const file = await xlsxOf({ rows }, (sheet) => (sheet.getRow(2).hidden = true));
  const { body } = await app.unchangedBy(() => uploadSheet(app.secretary, 'mandates', file));
  expect(body).toMatchObject({
    data: [
      { row: 2, amount: 10_000, memberName: 'Ada Obi', warnings: [{ message: expect.stringMatching(/hidden/) }] },
      { row: 3, amount: '20.000', problems: [{ column: 'amount' }, { column: 'membershipCode' }] },
    ],
    message:
      'Left out as totals: row 4. Hidden, but read: row 2. The total of column B ("Amount") in row 4 is ' +
      '₦30,000.00, but ₦10,000.00 would be recorded: ₦20,000.00 less.',
  });
});

test('the type may come before the file, and must be one of the six', async () => {
  const form = new FormData();
  form.append('type', 'mandates');
  form.append('file', new Blob([mandates(1)]), 'a.csv');
  expect(await ok(app.admin.post('/uploads/sheet', form))).toHaveLength(1);
  await app.refuses(400, /^Type must be one of members, /, () => app.admin.post('/uploads/sheet', formOf(mandates(1))));
  await app.refuses(403, /permission/, () => uploadSheet(app.secretary, 'loans', mandates(1)));
  await app.refuses(413, 'The file is larger than 20 MB.', () =>
    uploadSheet(app.admin, 'mandates', Buffer.alloc(20 * MEGABYTE + 1)),
  );
  await app.refuses(415, /^The file is a PDF/, () => uploadSheet(app.admin, 'mandates', PDF));
});

describe('a file that cannot be taken', async () => {
  const whole = await xlsxOf({ SOUND });
  function container(stream: string) {
    const made = xlsx.CFB.utils.cfb_new();
    xlsx.CFB.utils.cfb_add(made, stream, Buffer.alloc(64));
    return Buffer.from(xlsx.CFB.write(made, { type: 'buffer' }));
  }

  const openDocument = (body: string, manifest = '') =>
    Buffer.from(zipSync({ 'META-INF/manifest.xml': Buffer.from(manifest), 'content.xml': Buffer.from(body) }));
  const REPEATED =
    '<office:spreadsheet><table:table-row table:number-rows-repeated="1000000"><table:table-cell office:value-type="float"/></table:table-row>';

  test.each([
    ["a letter of LibreOffice's", openDocument('<office:text/>'), 415, /not an Excel workbook/],
    ['an encrypted .ods', openDocument('', '<manifest:encryption-data/>'), 422, /password/],
    ['an .ods with one row a million times', openDocument(REPEATED), 413, /at most 50,000 rows/],
    ['a web page of too many rows', `<table>${'<tr><td>1'.repeat(60_001)}`, 413, /at most 50,000 rows/],
    ['257 filled columns', `${HEADINGS.join(';')}\n${'1;'.repeat(257)}`, 413, /at most 256 filled columns/],
    ['a picture', PNG, 415, /not a spreadsheet/],
    ['a web page', '<html><table></table></html>', 415, /web page/],
    ['a Word file', Buffer.from(zipSync({ 'word/document.xml': PDF })), 415, /not an Excel workbook/],
    ['an old Word file', container('WordDocument'), 415, /not an Excel workbook/],
    ['an encrypted workbook', container('EncryptedPackage'), 422, /password/],
    ['half a workbook', whole.subarray(0, whole.length / 2), 422, /damaged/],
    ['half an .xls', xlsOf(SOUND).subarray(0, 1200), 422, /damaged/],
    ['a workbook with a hole', Buffer.from(whole).fill(7, 2000, 2100), 422, /damaged/],
    ['nothing', '', 422, /empty/],
    ['a long cell', `${mandates(1)}A1,${'9'.repeat(2001)},`, 413, /2,000 characters, and one in row 3/],
    ['50,001 rows', mandates(50_001), 413, /at most 50,000 rows/],
  ])('%s', async (_, file, status, message) => {
    await expect(reading('mandates', file)).rejects.toMatchObject({ status, message: expect.stringMatching(message) });
  });

  test('one that unpacks to over 200 MB, whatever size it declares', async () => {
    // Node packs it ten times faster. So it is stored as it is, and then marked as packed in both of its headers.
    const packed = deflateRawSync(Buffer.alloc(200 * MEGABYTE + 1), { level: 1 });
    const file = Buffer.from(zipSync({ 'xl/workbook.xml': packed }, { level: 0 }));
    const entry = file.lastIndexOf('PK\x01\x02');
    for (const method of [8, entry + 10]) file.writeUInt16LE(8, method);
    for (const declared of [200 * MEGABYTE + 1, 100]) {
      for (const size of [22, entry + 24]) file.writeUInt32LE(declared, size);
      await expect(reading('mandates', file)).rejects.toThrow('larger than 200 MB when unpacked');
    }
  });

  test('one that takes too long or too much memory', async () => {
    const job = { type: 'mandates', content: Buffer.from(mandates(50_000)) } as const;
    await expect(readSheet(job, { seconds: 0, megabytes: 768 })).rejects.toThrow('could not be read in 0 seconds');
    await expect(readSheet(job, { seconds: 50, megabytes: 24 })).rejects.toThrow('more than 24 MB of memory');
  });
});

test('50,000 rows are read, and fit in a check', async () => {
  const rows = await ok(uploadSheet(app.admin, 'mandates', mandates(50_000)));
  const again = await ok(app.admin.post('/uploads/check', { type: 'mandates', rows }));
  expect(again.map(({ row }) => row)).toEqual(Array.from({ length: 50_000 }, (_, at) => at + 2));
});

test('a check reads corrected cells afresh, and believes nothing else that it is sent', async () => {
  const stale = { problems: [{ column: 'amount', message: 'Old.' }], total: 1, memberName: 'Someone' };
  const rows = [
    { row: 7, membershipCode: ' coop0001', amount: 'N15,000', startDate: '1 July 2027', ...stale },
    { row: 3, membershipCode: 'COOP0001', amount: 5000 },
  ];
  const [mended, other] = await ok(app.admin.post('/uploads/check', { type: 'mandates', rows }));
  const cells = { row: 7, membershipCode: 'COOP0001', amount: 15_000, startDate: '01-07-2027' };
  expect(mended).toEqual({ ...cells, memberName: 'Ada Obi', total: 15_000 });
  expect(other.problems).toEqual([{ column: 'startDate', message: 'Start Date is required.' }]);
});

test('skipped rows come with their reasons, and can be uploaded again', async () => {
  const problems = [{ column: 'amount', message: 'Amount is ambiguous.' }];
  const rows = [
    { row: 4, membershipCode: '=1+1', amount: '20.000', startDate: '01-07-2027', problems },
    { row: 9, membershipCode: 'COOP0099', amount: 5000.15, startDate: 'soon' },
  ];
  const file = await app.admin.post('/uploads/skipped', { type: 'mandates', rows });
  expect(await cellsOf(file)).toEqual([
    ['Sheet Row', ...HEADINGS, 'Reason'],
    [4, '=1+1', '20.000', new Date('2027-07-01'), 'Amount is ambiguous.'],
    [9, 'COOP0099', 5000.15, 'soon', null],
  ]);
  const again = await reading('mandates', file.bytes);
  expect(again.rows).toMatchObject(rows.map(({ membershipCode, amount }) => ({ membershipCode, amount })));
});

test.each(SHEET_TYPES)(
  'the %s template has no records, and reads cleanly once filled with its examples',
  async (type) => {
    const template = await app.admin.get(`/templates/${type}`);
    expect(template.headers['content-disposition']).toContain(`${type}-template.xlsx`);
    await expect(reading(type, template.bytes)).rejects.toThrow('no rows under them');

    const columns = templateColumnsOf(type);
    const book = await workbookOf(template);
    const [sheet, notes] = book.worksheets;
    sheet!.addRow(columns.map((_, at) => notes!.getCell(at + 2, 3).value));
    for (const [at, { kind }] of columns.entries()) {
      if (kind === 'code' || kind === 'phone') expect(sheet!.getColumn(at + 1).numFmt).toBe('@');
    }
    const { rows, message } = await reading(type, Buffer.from(await book.xlsx.writeBuffer()));
    expect(rows.map(Object.keys)).toEqual([['row', ...columns.map(({ key }) => key)]]);
    expect(Object.values(rows[0]!)).not.toContain(null);
    expect(message).toBe('');
  },
);
