import { unzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { reading, xlsOf, xlsxOf } from '../support/server/sheetFiles';

const HEADINGS = ['Membership Code', 'Amount', 'Start Date'];
const [FIRST, SECOND] = [
  ['COOP0001', 10_000, '01-03-2026'],
  ['COOP0002', 20_000.5, '03-04-2026'],
];
const PLAIN = [HEADINGS, FIRST, SECOND];
const CLEAN = [FIRST, SECOND].map(([membershipCode, amount, startDate]) => ({ membershipCode, amount, startDate }));
const at = (...numbers: number[]) => numbers.map((row, index) => ({ row, ...CLEAN[index] }));
const csv = (separator = ',', rows: unknown[][] = PLAIN) => rows.map((row) => row.join(separator)).join('\r\n');

test.each([
  ['.xls', xlsOf(PLAIN)],
  ['.ods', xlsOf(PLAIN, 'ods')],
  ['a web page', `<TABLE>${PLAIN.map((row) => `<TR><TD>${row.join('<TD>')}`).join('')}</TABLE>`],
  ['UTF-16 with no mark', Buffer.from(csv('\t'), 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\uFEFF${csv()}`, 'utf16le').swap16()],
  ['tabs', csv('\t')],
  ['a sep= line', `sep=;\r\n${csv(';')}`],
  ['a byte-order mark', `\uFEFF${csv()}`],
  ['UTF-16', Buffer.from(`\uFEFF${csv('\t')}`, 'utf16le')],
  ['old Mac line ends', csv().replaceAll('\n', '')],
  ['other headings', csv(',', [[' MEMBER NO. ', 'Monthly_Amt (₦)', 'effective-date'], FIRST, SECOND])],
  [
    'another order',
    csv(
      ',',
      PLAIN.map((row) => row.toReversed()),
    ),
  ],
])('%s gives the clean rows, with nothing to say', async (_, file) => {
  expect(await reading('mandates', file)).toEqual({ rows: at(2, 3), message: '' });
});

test('Windows-1252 is read and said, and a name that lost a letter is marked', async () => {
  const file = Buffer.from('First Name,Surname\nAd\xe9,O\x92Neil\n?la,Obi', 'latin1');
  const { rows, message } = await reading('members', file);
  expect(rows).toMatchObject([{ firstName: 'Adé', lastName: 'O’Neil' }, { fileWarnings: [{ column: 'firstName' }] }]);
  expect(message).toContain('Windows-1252');
});

test.each(['utf8', 'latin1'] as const)('in %s, the only accent may come far down a long file', async (encoding) => {
  const file = Buffer.from(
    `First Name,Surname,Remarks\n${`Ada,Obi,${'x'.repeat(1000)}\n`.repeat(400)}René,Obi,`,
    encoding,
  );
  expect((await reading('members', file)).rows.at(-1).firstName).toBe('René');
});

test('a workbook whose parts are not under xl/ is read, within the same limit', async () => {
  const moved = (parts) =>
    Buffer.from(
      zipSync(
        Object.fromEntries(
          Object.entries<Uint8Array>(parts).map(([name, part]) => [
            name.replace('xl/', ''),
            Buffer.from(
              Buffer.from(part)
                .toString()
                .replace(/(["/])xl\//g, '$1'),
            ),
          ]),
        ),
      ),
    );
  const parts = unzipSync(await xlsxOf({ PLAIN }));
  expect(await reading('mandates', moved(parts))).toEqual({ rows: at(2, 3), message: '' });
  const long = Buffer.from(
    `<worksheet><sheetData>${'<row><c><v>1</v></c></row>'.repeat(60_001)}</sheetData></worksheet>`,
  );
  await expect(reading('mandates', moved({ ...parts, 'xl/worksheets/sheet1.xml': long }))).rejects.toThrow(
    'at most 50,000 rows',
  );
});

test('a web page keeps its text as written, whatever tables it is laid out in', async () => {
  const page = `<html><head><title>Report 2019</title><style>td { color: red }</style></head><body>
    <h2>Deductions for<b> March 2026</b></h2>
    <table><tr><td><table><tr><th rowspan=2>Staff&nbsp;No<th rowspan=2>Name<th colspan=2>Deducted</tr>
      <tr><th>Thrift<th>Loan</tr></table></td></tr></table>
    <table><tr><td>00412</td><td>O&#39;Neil<br>&lt;Ada&gt;</td><td>&#8358;10,000.50</td><td><script>1</script>-</td></tr></table>`;
  expect((await reading('contributions', page)).rows).toMatchObject([
    {
      staffNumber: '00412',
      nameInSheet: "O'Neil <Ada>",
      contributionDate: '01-03-2026',
      amount: 10_000.5,
      loanRepayment: 0,
    },
  ]);
});

test('a printed schedule gives its records, and names everything else', async () => {
  const headings = ['S/N', 'Name', ...HEADINGS];
  const rows = [
    ['Unity Staff Cooperative: mandates for 2026'],
    [],
    headings,
    ['Head office'],
    [1, 'Ada Obi', ...FIRST],
    [null, 'Sub-total', null, 10_000],
    headings,
    [2, 'Total Okon', ...SECOND],
    [null, null, null, 30_000.5],
    [null, null, 'Prepared by: Hauwa', null, '05/04/2026'],
  ];
  const file = await xlsxOf({ rows }, (sheet) => ['A1:E1', 'A4:E4'].map((range) => sheet.mergeCells(range)));
  expect(await reading('mandates', file)).toEqual({
    rows: at(5, 8).map((row, index) => ({ ...row, nameInSheet: ['Ada Obi', 'Total Okon'][index] })),
    message:
      'Columns left out: "S/N". Left out as titles or notes: rows 1, 4, 10. ' +
      'Left out as repeated headings: row 7. Left out as totals: rows 6, 9.',
  });
});

test('money without a code, or a code without money, is a row with a problem', async () => {
  const { rows } = await reading('mandates', csv(',', [...PLAIN, ['', 7000, ''], ['COOP0003'], ['TOTAL-01', 1, '']]));
  expect(rows.slice(2).map((row) => row.problems?.map(({ column }) => column))).toEqual([
    ['membershipCode', 'startDate'],
    ['amount', 'startDate'],
    ['startDate'],
  ]);
});

test('a second table is read by its own headings', async () => {
  const file = 'Code,Date,Savings,Profit\nA1,1/1/26,100,2\n\nCode,Date,Profit,Savings\nA2,1/1/26,3,400';
  expect((await reading('balances', file)).rows).toMatchObject([
    { savings: 100, profit: 2 },
    { savings: 400, profit: 3 },
  ]);
});

test('headings over two rows, with a column for each guarantor', async () => {
  const rows = [
    ['Member No', 'Loan', null, 'Monthly', 'Date', 'Guarantors'],
    [null, 'Amount', 'Balance', 'Repayment', 'Granted', 1, 2],
    ['COOP0001', 300_000, 175_000, 25_000, '15/9/25', 'COOP0002', 'coop0003'],
    ['COOP0002', 50_000, 10_000, 5000, '15/9/25', '-'],
  ];
  const file = await xlsxOf({ rows }, (sheet) => ['A1:A2', 'B1:C1', 'F1:G1'].map((range) => sheet.mergeCells(range)));
  expect((await reading('loans', file)).rows).toMatchObject([
    { amount: 300_000, outstandingBalance: 175_000, installmentAmount: 25_000, guarantors: 'COOP0002, COOP0003' },
    { row: 4, startDate: '15-09-2025', guarantors: null },
  ]);
});

test('a date merged down serves each row, and an amount merged down is not paid twice', async () => {
  const file = await xlsxOf({ PLAIN }, (sheet) => ['B2:B3', 'C2:C3'].map((range) => sheet.mergeCells(range)));
  const [, second] = (await reading('mandates', file)).rows;
  expect(second).toMatchObject({ startDate: '01-03-2026', problems: [{ column: 'amount' }] });
});

test('worksheets that are not read are named, and a hidden one is passed over', async () => {
  const sheets = { Old: [HEADINGS, SECOND], Cover: [['Unity Cooperative']], March: PLAIN, Empty: [] };
  expect(await reading('mandates', await xlsxOf(sheets, (old) => (old.state = 'hidden')))).toEqual({
    rows: at(2, 3),
    message: 'Only the worksheet "March" was read. Worksheets left out: "Cover", "Old".',
  });
});

test('an .ods file has its hidden and filtered rows named, and its hidden worksheet passed over', async () => {
  const row = (cells: unknown[], marks = '') =>
    `<table:table-row ${marks}>${cells.map((cell) => `<table:table-cell office:value-type="string"><text:p>${String(cell)}</text:p></table:table-cell>`).join('')}</table:table-row>`;
  const content = `<office:document-content><office:automatic-styles>
    <style:style style:name="ta1"><style:table-properties table:display="true"/></style:style>
    <style:style style:name="ta2"><style:table-properties table:display="false"/></style:style>
    </office:automatic-styles><office:body><office:spreadsheet>
    <table:table table:name="Old &amp; Ọ̀dún" table:style-name="ta2">${row(HEADINGS)}${row(SECOND)}</table:table>
    <table:table table:name="March" table:style-name="ta1">
      <table:table-column table:visibility="collapse"/>${row(HEADINGS)}${row(FIRST)}
      <table:table-row table:number-rows-repeated="2"><table:table-cell/></table:table-row>
      ${row(SECOND, 'table:visibility="collapse" table:number-rows-repeated="2"')}
      ${row(FIRST, 'table:visibility="visible"')}${row(SECOND, 'table:visibility="filter"')}
    </table:table></office:spreadsheet></office:body></office:document-content>`;
  const file = zipSync({ ...unzipSync(xlsOf(PLAIN, 'ods')), 'content.xml': Buffer.from(content) });
  const { rows, message } = await reading('mandates', Buffer.from(file));
  expect(rows.map((each) => each.row)).toEqual([2, 5, 6, 7, 8]);
  expect(message).toContain('Only the worksheet "March" was read. Worksheets left out: "Old & Ọ̀dún".');
  expect(message).toContain('Hidden, but read: rows 5, 6, 8.');
});

describe('a register', () => {
  test('never loses its first member to the headings', async () => {
    const { rows } = await reading('members', 'Surname,First Name,Status\nObi,Ada,Member\nEze,Uche,Member');
    expect(rows.map((row) => row.firstName)).toEqual(['Ada', 'Uche']);
  });

  test('makes no member of a heading that is merged across it', async () => {
    const rows = [['Name (surname first)', 'Phone'], ['Head Office'], ['Obi Ada']];
    const read = await reading('members', await xlsxOf({ rows }, (sheet) => sheet.mergeCells('A2:B2')));
    expect(read.rows.map(({ row }) => row)).toEqual([3]);
  });

  test('keeps an officer and a half-named member, and leaves out its footer', async () => {
    const file = 'Surname,Other Names,GSM,Post\nObi,Ada Ngozi,123,Treasurer\nEze,,,\nTotal,2,,\nSecretary,,,';
    const { rows, message } = await reading('members', file);
    expect(rows).toMatchObject([
      { firstName: 'Ada Ngozi', lastName: 'Obi', problems: [{ column: 'phoneNumber' }] },
      { lastName: 'Eze', problems: [{ column: 'firstName' }] },
    ]);
    expect(message).toBe('Columns left out: "Post". Left out as titles or notes: row 5. Left out as totals: row 4.');
  });

  test.each([
    ['Name (surname first)', 'Obi Ada Ngozi'],
    ['Full Name (Surname Last)', 'Ada Ngozi Obi'],
    ['Names (Surname First)', '"Obi, Ada Ngozi"'],
  ])('splits %s', async (heading, name) => {
    const { rows } = await reading('members', `${heading},Phone\n${name},8031234567`);
    expect(rows).toEqual([{ row: 2, firstName: 'Ada Ngozi', lastName: 'Obi', phoneNumber: '08031234567' }]);
  });
});

test.each([
  ['mandates', 'Code,Start Date\nA1,1/3/26', /no column for amount/],
  ['balances', 'Code,As at\nA1,1/3/26', /no column for savings or investment or profit/],
  ['repayments', csv(), /looks like a sheet of Mandates, not of Repayments/],
  ['contributions', csv(), /looks like a sheet of Mandates/],
  ['loans', 'Surname,First Name\nObi,Ada', /looks like a sheet of Members/],
  ['mandates', csv(',', [FIRST, SECOND]), /No row of headings/],
  ['mandates', csv(',', [HEADINGS]), /no rows under them/],
  ['repayments', 'Code,Amount\nA1,20,000', /Row 2 has more cells/],
  ['repayments', 'Code,Amount\nA1,"20\nA2,5', /Row 2 has a quotation mark/],
] as const)('%s %#: refused, naming the cause', async (type, file, message) => {
  await expect(reading(type, file)).rejects.toThrow(message);
});
