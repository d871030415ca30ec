import { describe, expect, test } from 'vitest';
import { readRow } from '../../server/platform/sheets/cells/row';
import type { SheetType } from '../../src/domain/sheets';
import { reading, xlsxOf } from '../support/server/sheetFiles';

function cell(type: SheetType, key: string, given: string | number | undefined) {
  const row = readRow(type, 2, { [key]: given });
  return { value: row[key], problem: row.problems?.find(({ column }) => column === key)?.message };
}

describe('an amount', () => {
  test.each([
    ...['₦20,000', 'N20,000.00', 'NGN 20 000', '=N=20,000', '#20,000', '20000 naira', '20,000/=', '20k'].map(
      (text) => [text, 20_000] as const,
    ),
    ['1.500,50', 1500.5],
    ['1500,5', 1500.5],
    ['1.250.000', 1_250_000],
    ['5000.149999999999', 5000.15],
    [0.1 + 0.2, 0.3],
    ['-', 0],
    ['₦ -', 0],
    ['NIL', 0],
    ['N/A', 0],
    [0, 0],
    [undefined, null],
  ])('%s is %s', (given, value) => {
    expect(cell('contributions', 'amount', given)).toEqual({ value });
  });

  test.each([
    ['20.000', /ambiguous/],
    ['20,00', /ambiguous/],
    ['(5,000)', /negative/],
    ['₦-5,000', /negative/],
    [-1, /negative/],
    [100_000 / 3, /two decimals/],
    [12.345, /two decimals/],
    [1e30, /100 billion/],
    ['1.23E+06', /scientific/],
    ['$500', /must be an amount/],
    ['2,00,000', /must be an amount/],
    ['5000 + 200', /must be an amount/],
  ])('%s is a problem, and stays one when it is read again', (given, problem) => {
    const first = cell('contributions', 'amount', given);
    expect(first).toEqual({ value: String(given), problem: expect.stringMatching(problem) });
    expect(cell('contributions', 'amount', String(first.value)).problem).toBeDefined();
  });

  test('20,50 and 20.000 are read where the sheet shows that commas mark decimals', async () => {
    const { rows } = await reading('repayments', 'Code,Amount\nA1,"20,50"\nA2,"1.500,25"\nA3,20.000');
    expect(rows.map((row) => row.amount)).toEqual([20.5, 1500.25, 20_000]);
  });
});

describe('a day', () => {
  test.each([
    46_082,
    '46082',
    46_082.99,
    20_260_301,
    '1/3/26',
    '01.03.2026',
    '2026-03-01',
    '2026/3/1',
    '1 Mar 2026',
    '01-MAR-26',
    '1st March, 2026',
    '1st of March 2026',
    'March 1, 2026',
    'Sunday, 1 March 2026',
    'March 2026',
    'Mar-26',
    '03/2026',
    '2026-03',
    '01/03/2026 11:59 PM',
    '2026-03-01T23:30:00Z',
    '1Mar2026',
  ])('%s is 1 March 2026', (given) => {
    expect(cell('mandates', 'startDate', given)).toEqual({ value: '01-03-2026' });
  });

  test.each([
    ['03/04/2026', '03-04-2026'],
    ['5 Sept 98', '05-09-1998'],
    ['21st August 2026', '21-08-2026'],
  ])('%s is %s', (given, value) => {
    expect(cell('mandates', 'startDate', given)).toEqual({ value });
  });

  test.each([2026, 5000, '29/02/2027', 'March', 'March 26', '03/04', '1/3/226', 'soon', '04/25/2026'])(
    '%s is a problem',
    (given) => {
      expect(cell('mandates', 'startDate', given)).toEqual({
        value: String(given),
        problem: expect.stringMatching(/^Start Date .*first/),
      });
    },
  );

  test('one month-first date refuses the sheet, unless the heading says so', async () => {
    const rows = '\nA1,5000,03/04/2026\nA2,5000,04/25/2026';
    await expect(reading('mandates', `Code,Amount,Date${rows}`)).rejects.toThrow(/month-first: row 3 has 04\/25\/2026/);
    const stated = await reading('mandates', `Code,Amount,Date (mm/dd/yyyy)${rows}`);
    expect(stated.rows.map((row) => row.startDate)).toEqual(['04-03-2026', '25-04-2026']);
  });

  test('counts from 1904 in a workbook that does', async () => {
    const rows = [
      ['Code', 'Amount', 'Date'],
      ['A1', 5000, 44_629],
      ['A2', 5000, 44_629],
    ];
    const file = await xlsxOf({ rows }, (sheet, book) => {
      book.properties.date1904 = true;
      sheet.getCell('C2').numFmt = 'd/m/yy';
    });
    expect((await reading('mandates', file)).rows.map((row) => row.startDate)).toEqual(['10-03-2026', '10-03-2026']);
  });

  test('is doubted where Excel made dates only of those that it could read month first', async () => {
    const rows = [
      ['Code', 'Amount', 'Date'],
      ['A1', 5000, new Date('2026-03-04')],
      ['A2', 5000, '25/04/2026'],
    ];
    const read = await reading('mandates', await xlsxOf({ rows }));
    expect(read.rows.map((row) => row.fileWarnings?.[0]?.message)).toEqual([
      expect.stringMatching(/swapped/),
      undefined,
    ]);
  });
});

test.each([
  ['members', 'phoneNumber', 8_031_234_567, '08031234567'],
  ['members', 'phoneNumber', '+234 803 123 4567', '08031234567'],
  ['members', 'phoneNumber', 'Nil', null],
  ['contributions', 'staffNumber', '410021.0', '410021'],
  ['members', 'firstName', '=1+1', '=1+1'],
  ['members', 'lastName', '<b>Ade</b>', '<b>Ade</b>'],
  ['loans', 'guarantors', 'coop0002 & COOP0003 and COOP/4', 'COOP0002, COOP0003, COOP/4'],
  ['loans', 'guarantors', 'COOP0002/COOP0003 COOP0004', 'COOP0002, COOP0003, COOP0004'],
  ['balances', 'monthsContributed', '36 months', 36],
  ['balances', 'savings', undefined, 0],
] as const)('%s: %s %s is %s', (type, key, given, value) => {
  expect(cell(type, key, given)).toEqual({ value });
});

test.each([
  ['members', 'phoneNumber', '2.34803E+12', /lost digits/],
  ['members', 'phoneNumber', '08031234567, 08031234568', /one 11-digit number/],
  ['members', 'emailAddress', 'ada at example', /an address such as/],
  ['members', 'username', 'ada@example.com', /cannot contain @/],
  ['members', 'firstName', '#REF!', /spreadsheet error #REF!/],
  ['members', 'firstName', '-', /First Name is required/],
  ['repayments', 'numberOfRepayment', 1.5, /whole number/],
  ['repayments', 'amount', undefined, /number of repayments, or an amount/],
] as const)('%s: %s %s is a problem', (type, key, given, problem) => {
  expect(cell(type, key, given).problem).toMatch(problem);
});

test('a link, mixed fonts and a formatted code read as they show', async () => {
  const link = { text: 'ada@example.com', hyperlink: 'mailto:other@example.com' };
  const rich = { richText: [{ text: 'obi@', font: { bold: true } }, { text: 'example.com' }] };
  const rows = [
    ['First Name', 'Surname', 'Email', 'Reg No'],
    ['Ada', 'Obi', link, 7],
    ['Obi', 'Eze', rich, 8],
  ];
  const file = await xlsxOf({ rows }, (sheet) => (sheet.getCell('D2').numFmt = '"COOP"0000'));
  expect((await reading('members', file)).rows).toMatchObject([
    { emailAddress: 'ada@example.com', membershipCode: 'COOP0007' },
    { emailAddress: 'obi@example.com', membershipCode: '8' },
  ]);
});

test("a formula's fraction of a kobo is rounded with a warning, and a typed one is a problem", async () => {
  const cells = [
    { formula: '100000/12', result: 100_000 / 12 },
    { formula: '2.01/2', result: 1.005 },
    { formula: '0.1+0.2', result: 0.1 + 0.2 },
    8333.333,
  ];
  const { rows } = await reading(
    'repayments',
    await xlsxOf({ rows: [['Code', 'Amount'], ...cells.map((each) => ['A1', each])] }),
  );
  expect(rows.map((row) => [row.amount, (row.problems ?? row.fileWarnings)?.[0].message])).toEqual([
    [8333.33, 'The formula gives 8333.333333, which is rounded to the kobo.'],
    [1.01, 'The formula gives 1.005, which is rounded to the kobo.'],
    [0.3, undefined],
    ['8333.333', 'Amount cannot have more than two decimals.'],
  ]);
});

test('a formula gives its result, and an error, no result or a date is never taken for an amount', async () => {
  const cells = [
    { formula: '1-1', result: 0 },
    { formula: '1/0', result: { error: '#DIV/0!' } },
    { formula: '2*5000' },
    new Date('2026-03-01'),
  ];
  const rows = [['Code', 'Date', 'Amount'], ...cells.map((each) => ['A1', '1/3/2026', each])];
  const read = await reading('contributions', await xlsxOf({ rows }));
  expect(read.rows.map((row) => [row.amount, row.problems?.[0]?.message])).toEqual([
    [0, undefined],
    ['#DIV/0!', 'Amount Deducted holds the spreadsheet error #DIV/0!.'],
    ['#NO RESULT!', 'Amount Deducted is a formula with no saved result. Type its value.'],
    ['01-03-2026', 'Amount Deducted holds a date.'],
  ]);
});
