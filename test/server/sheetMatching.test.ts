// Sheets as cooperatives lay them out: each is read rightly, or leads to a question whose answer reads it rightly.
import { describe, expect, test } from 'vitest';
import { differencesFrom } from '../../src/domain/totals';
import { matching, xlsxOf } from '../support/server/sheetFiles';

const lines = (...rows: string[]) => rows.join('\n');
const MARCH = '01-03-2026';
const asked = ({ questions }) => questions.map(({ about, column }) => column ?? about);
const paid = ({ rows }) => rows.map((row) => [row.membershipCode, row.contributionDate, row.amount]);

describe('money that is plain is read', () => {
  test.each([
    ['Thrift', '4000', { amount: 4000 }],
    ['Expected,Actual Deduction,Basic Salary', '10000,NIL,95000', { amount: 0 }],
    ['Monthly Contribution,Amount Paid', '10000,4000', { amount: 4000 }],
    ['Savings,Loan,Total', '10000,2500,12500', { amount: 10_000, loanRepayment: 2500, sheetTotal: 12_500 }],
    ['Contribution,Savings', '10000,2500', { amount: 10_000, savingsAmount: 2500 }],
    ['Amount Deducted,Loan Repayment', '50000,50000', { amount: 50_000, loanRepayment: 50_000 }],
    ['Amount,Grade Level,Step,Phone,Account,Loan Balance', '4000,8,2,08031234567,0123456789,70000', { amount: 4000 }],
  ])('%s', async (headings, cells, expected) => {
    const read = await matching('contributions', lines(`S/N,Coop No,Month,${headings}`, `1,A1,March 2026,${cells}`));
    expect([read.questions, read.rows]).toEqual([
      [],
      [{ row: 2, membershipCode: 'A1', contributionDate: MARCH, ...expected }],
    ]);
  });
});

describe('money in doubt is a question, and no row can be used until it is answered', () => {
  test.each([
    ['Savings', '20000', { C: 'amount' }, { amount: 20_000 }],
    [
      'Savings,Loan,Total',
      '10000,2500,22500',
      { C: 'savingsAmount', E: 'sheetTotal' },
      { savingsAmount: 10_000, loanRepayment: 2500 },
    ],
    ['Unity Coop', '15', { C: 'amount' }, { amount: 15 }],
    ['Unity Coop', 'NIL', { C: 'amount' }, { amount: 0 }],
    ['Expected', '10000', { C: 'leftOut' }, {}],
    ['Total Deduction', '100000', { C: 'totalDeducted' }, { totalDeducted: 100_000 }],
    ['Thrift,Levy', '10000,500', { D: 'leftOut' }, { amount: 10_000 }],
    ['Thrift,Voluntary', '10000,500', { D: 'savingsAmount' }, { amount: 10_000, savingsAmount: 500 }],
    ['Savings,Loan,Amount Deducted', '7000,3000,10000', { E: 'totalDeducted' }, { totalDeducted: 10_000 }],
    [
      'Contribution,Loan,Amount Deducted',
      '7000,3000,10000',
      { C: 'amount', E: 'sheetTotal' },
      { amount: 7000, loanRepayment: 3000 },
    ],
    ['Contribution,Deduction', '7000,3000', { C: 'amount', D: 'loanRepayment' }, { amount: 7000, loanRepayment: 3000 }],
  ])('%s: %s', async (headings, cells, columns, expected) => {
    const file = lines(`Coop No,Month,${headings}`, `A1,March 2026,${cells}`);
    const before = await matching('contributions', file);
    expect(Object.keys(columns)).toEqual(expect.arrayContaining(asked(before)));
    expect(before.rows[0].problems[0].message).toBe(before.questions[0].message);
    const after = await matching('contributions', file, { columns });
    const { sheetTotal: _, ...row } = after.rows[0];
    expect([after.questions, row]).toEqual([
      [],
      { row: 2, membershipCode: 'A1', contributionDate: MARCH, ...expected },
    ]);
  });

  test('two columns are added up only when both are chosen', async () => {
    const file = lines('Code,Month,Thrift,Loan,Commodity', 'A1,March 2026,10000,2500.25,"1,000.50"');
    expect(asked(await matching('contributions', file, { columns: { E: 'loanRepayment' } }))).toEqual(['D']);
    const both = await matching('contributions', file, { columns: { D: 'loanRepayment', E: 'loanRepayment' } });
    expect(both.rows).toMatchObject([{ amount: 10_000, loanRepayment: 3500.75 }]);
  });

  test('a balance brought forward is not taken where another follows it', async () => {
    const file = lines('Code,Date,Savings B/F,Deposits,Savings C/F', 'A1,31/12/2025,100000,20000,120000');
    expect(asked(await matching('balances', file))).toEqual(['C', 'D', 'E']);
    const read = await matching('balances', file, { columns: { C: 'leftOut', D: 'leftOut', E: 'savings' } });
    expect([read.questions, read.rows[0].savings]).toEqual([[], 120_000]);
    expect((await matching('balances', lines('Code,Date,Savings B/F', 'A1,31/12/2025,100000'))).rows[0]).toMatchObject({
      savings: 100_000,
    });
  });

  test('a second table whose money is in doubt holds back its own rows alone', async () => {
    const file = lines('Code,Date,Amount', 'A1,1/3/26,5000', 'Code,Date,Savings', 'A2,1/3/26,6000');
    const { rows } = await matching('contributions', file);
    expect(rows.map(({ problems }) => problems?.[0].message)).toEqual([
      undefined,
      expect.stringMatching(/choose row 3 as the headings/),
    ]);
  });
});

describe('the mandate stands in', () => {
  const TEMPLATE = 'Membership Code,Contribution Date,Additional Amount,Fund Savings,Amount Deducted,Loan Repayment';
  const SAYS_SO = "The sheet has no amounts deducted, so each member's mandate is recorded.";

  test.each([lines(TEMPLATE, 'A1,1/3/26,500,,,'), lines('Code,Date', 'A1,1/3/26')])(
    'where there are no amounts: %#',
    async (file) => {
      const { rows, notes } = await matching('contributions', file);
      expect([rows[0].amount, rows[0].problems, notes]).toEqual([undefined, undefined, [SAYS_SO]]);
    },
  );

  test.each([lines(TEMPLATE, 'A1,1/3/26,,,,', 'A2,1/3/26,,,5000,'), lines('Code,Date,Amount Deducted', 'A1,1/3/26,')])(
    'never for a blank: %#',
    async (file) => {
      const { rows, notes } = await matching('contributions', file);
      expect([rows[0].blank, rows[0].problems, notes]).toMatchObject([true, [{ column: 'amount' }], []]);
    },
  );
});

describe('a date that is in no column', () => {
  const titled = (title: string, name = 'Sheet1', headings = ['Code', 'Amount']) =>
    xlsxOf({ [name]: [[title], headings, ['A1', 5000]] });

  test.each([
    ['SCHEDULE FOR THE MONTH OF MARCH, 2026', 'Sheet1'],
    ['Unity Coop (Reg. No 12/2004). Members may query it', 'MAR-26'],
    ['Deductions for 2026', 'March'],
    ['Deductions for 03/2026, printed on 2 April 2026', 'Sheet1'],
    ['Period: 01/03/2026 to 31/03/2026', 'Report'],
  ])('is read from "%s" in %s', async (title, name) => {
    expect(paid(await matching('contributions', await titled(title, name)))).toEqual([['A1', MARCH, 5000]]);
  });

  test.each([
    ['Deductions', 'Sheet1'],
    ['Deductions', 'March'],
    ['Deductions for February 2026', 'MAR 2026'],
    ['Deductions, January to March 2026', 'Sheet1'],
    ['Printed 02/04/2026', 'Sheet1'],
  ])('is asked for with "%s" in %s', async (title, name) => {
    const file = await titled(title, name);
    expect(asked(await matching('contributions', file))).toEqual(['date']);
    expect(paid(await matching('contributions', file, { date: '2026-03-01' }))).toEqual([['A1', MARCH, 5000]]);
  });

  test.each([
    ['Balances as at 31st December, 2025', 'Savings'],
    ['Balances as at December 2025', 'Savings'],
    ['Balances', 'Savings as at 31/12/2025'],
  ])('is the end of 2025 for "%s" over %s', async (title, heading) => {
    const { rows } = await matching('balances', await titled(title, 'Sheet1', ['Code', heading]));
    expect(rows).toEqual([{ row: 3, membershipCode: 'A1', savings: 5000, asOfDate: '31-12-2025' }]);
  });

  test.each([
    lines('March 2026', 'Code,Amount', 'A1,5000', 'Total,5000', 'April 2026', 'A1,6000'),
    lines('March 2026', 'Code,Amount', 'A1,5000', 'April 2026', 'Amount,Code', '6000,A1'),
    lines('First half of 2026', 'Code,Amount', 'March 2026', 'A1,5000', 'April 2026', 'A1,6000'),
    lines('Year 2026', 'Code,Month,Amount', 'A1,March,5000', 'A1,APR,6000'),
    lines('Code,Month,Year,Amount', 'A1,March,2026,5000', 'A1,4,2026,6000'),
    lines('Code,Mar-26,Apr-26', 'A1,5000,6000'),
    lines('Contributions for 2026', 'Code,MARCH,APRIL,MAY,TOTAL', 'A1,5000,6000,-,11000'),
  ])('follows each month of the sheet: %#', async (file) => {
    expect(paid(await matching('contributions', file))).toEqual([
      ['A1', MARCH, 5000],
      ['A1', '01-04-2026', 6000],
    ]);
  });
});

describe('months across the columns', () => {
  test('run into a second year, which a title of one year leaves in doubt', async () => {
    const sheet = (title: string) => lines(title, 'Code,Nov,Dec,Jan', 'A1,1000,2000,3000');
    const dates = ['01-11-2025', '01-12-2025', '01-01-2026'];
    const datesIn = ({ rows }) => rows.map((row) => row.contributionDate);
    expect(datesIn(await matching('contributions', sheet('2025/2026 financial year')))).toEqual(dates);
    expect(asked(await matching('contributions', sheet('For 2026')))).toEqual(['date']);
    expect(datesIn(await matching('contributions', sheet('For 2026'), { date: '01-11-2025' }))).toEqual(dates);
  });

  test('may be date cells, each over a thrift and a loan. Every record has a number of its own', async () => {
    const rows = [
      ['Code', new Date('2026-03-01'), null, new Date('2026-04-01')],
      [null, 'Thrift', 'Loan', 'Thrift', 'Loan'],
      ['A1', 5000, 700, 6000, 800],
    ];
    const file = await xlsxOf({ rows }, (sheet) => ['A1:A2', 'B1:C1', 'D1:E1'].map((range) => sheet.mergeCells(range)));
    expect((await matching('contributions', file)).rows).toMatchObject([
      { row: 1, contributionDate: MARCH, amount: 5000, loanRepayment: 700, place: 'row 3, 1 March 2026 Thrift' },
      { row: 2, contributionDate: '01-04-2026', amount: 6000, loanRepayment: 800 },
    ]);
  });
});

describe('the order of day and month', () => {
  test.each([
    lines('Code,Month,Amount', 'A1,3/1/2026,5000', 'A2,4/1/2026,5000'),
    lines('Code,Date,Amount', 'A1,3/1/2026,5000', 'A1,4/1/2026,5000'),
  ])('is asked where the month makes more sense first: %#', async (file) => {
    expect(asked(await matching('contributions', file))).toEqual(['dateOrder']);
    const datesWith = async (dateOrder) =>
      (await matching('contributions', file, { dateOrder })).rows.map((row) => row.contributionDate);
    expect([await datesWith('MONTH_FIRST'), await datesWith('DAY_FIRST')]).toEqual([
      [MARCH, '01-04-2026'],
      ['03-01-2026', '04-01-2026'],
    ]);
  });

  test('is not asked of two days in January, and is asked of a caller with a mapping in place of a refusal', async () => {
    expect(
      asked(await matching('contributions', lines('Code,Date,Amount', 'A1,3/1/2026,5000', 'A2,4/1/2026,5000'))),
    ).toEqual([]);
    expect(asked(await matching('mandates', lines('Code,Date,Amount', 'A1,3/25/2026,5000'), {}))).toEqual([
      'dateOrder',
    ]);
  });
});

describe('several worksheets', () => {
  test('of one layout are read together, each with its own month and order of columns', async () => {
    const file = await xlsxOf({
      Members: [
        ['Code', 'Name'],
        ['A1', 'Ada Obi'],
      ],
      'MAR 2026': [
        ['Code', 'Amount'],
        ['A1', 5000],
      ],
      'APR 2026': [['Schedule'], ['Amount', 'Code'], [6000, 'A1']],
    });
    const read = await matching('contributions', file);
    expect(read.rows).toMatchObject([
      { row: 1, place: 'MAR 2026, row 2', contributionDate: MARCH, amount: 5000 },
      { row: 2, place: 'APR 2026, row 3', contributionDate: '01-04-2026', amount: 6000 },
    ]);
    expect(read.notes).toContain('Worksheets left out: "Members".');
    expect(paid(await matching('contributions', file, { worksheets: ['APR 2026'] }))).toEqual([
      ['A1', '01-04-2026', 6000],
    ]);
    expect(asked(await matching('contributions', file, { worksheets: ['Members', 'APR 2026'] }))).toEqual([
      'worksheets',
    ]);
  });

  test("that hold the same member's balance are a question", async () => {
    const year = (savings: number, date: string) => [
      ['Code', 'Savings', 'As at'],
      ['A1', savings, date],
    ];
    const file = await xlsxOf({ Old: year(1000, '31/12/2024'), New: year(2000, '31/12/2025') });
    expect(asked(await matching('balances', file))).toEqual(['worksheets']);
    expect((await matching('balances', file, { worksheets: ['New'] })).rows).toMatchObject([{ savings: 2000 }]);
  });
});

describe('a register', () => {
  test('drops titles from names, but never a whole name', async () => {
    const names = [
      'DR. YAKUBU AISHA',
      'ALH.SANI MUSA',
      'MRS OJO FUNKE',
      'EZE OBINNA (ENGR.)',
      'CHIEF (MRS) BELLO ADA',
      '"OBI, PROF. UCHE"',
      'MALLAM IDRIS',
    ];
    const { rows } = await matching('members', lines('Name (surname first),Phone', ...names));
    expect(rows.map(({ lastName, firstName }) => [lastName, firstName].join('/'))).toEqual([
      'YAKUBU/AISHA',
      'SANI/MUSA',
      'OJO/FUNKE',
      'EZE/OBINNA',
      'BELLO/ADA',
      'OBI/UCHE',
      'MALLAM/IDRIS',
    ]);
  });

  test('asks which name is the surname, and which of two columns is meant', async () => {
    const file = lines('Full Name,Phone,GSM', 'Ada Ngozi Obi,08031234567,08031234568');
    expect(asked(await matching('members', file))).toEqual(['B', 'C', 'nameOrder']);
    const { rows } = await matching('members', file, { nameOrder: 'SURNAME_LAST', columns: { C: 'phoneNumber' } });
    expect(rows).toEqual([{ row: 2, firstName: 'Ada Ngozi', lastName: 'Obi', phoneNumber: '08031234568' }]);
  });
});

describe('headings that are not known', () => {
  const sheet = (month: string) =>
    lines(`Return for ${month} 2026`, `PIN;Particulars;Coop ${month}`, '410021;OBI ADA;5000');
  const answers = { headingRow: 2, columns: { A: 'staffNumber', B: 'nameInSheet', C: 'totalDeducted' } };

  test('are shown with their first values, and once matched are remembered for any month', async () => {
    const first = await matching('contributions', sheet('March'), {});
    expect(first.layout).toMatchObject({
      headingRow: 2,
      columns: [{ letter: 'A', heading: 'PIN', values: ['410021'] }, {}, { meaning: null }],
    });
    const { layout } = await matching('contributions', sheet('March'), answers);
    const next = await matching('contributions', sheet('April'), undefined, [layout.toRemember]);
    expect([next.questions, next.layout.toRemember]).toEqual([[], undefined]);
    expect(next.rows).toMatchObject([{ staffNumber: '410021', contributionDate: '01-04-2026', totalDeducted: 5000 }]);
  });

  test('a column that was empty then is asked about once it has amounts', async () => {
    const withLevy = (levy: string) => lines('Code,Date,Savings,Levy', `A1,1/3/26,5000,${levy}`);
    const { layout } = await matching('contributions', withLevy(''), { columns: { C: 'amount' } });
    expect(asked(await matching('contributions', withLevy('500'), {}, [layout.toRemember]))).toEqual(['D']);
  });

  test('a remembered order of dates gives way to a date that contradicts it', async () => {
    const dated = (date: string) => lines('Code,Month,Amount', `A1,${date},5000`);
    const memories = [
      (await matching('contributions', dated('3/1/2026'), { dateOrder: 'MONTH_FIRST' })).layout.toRemember,
    ];
    const dateOf = async (date: string) =>
      (await matching('contributions', dated(date), {}, memories)).rows[0].contributionDate;
    expect([await dateOf('4/1/2026'), await dateOf('25/04/2026')]).toEqual(['01-04-2026', '25-04-2026']);
  });

  test('a sheet with none is read by letter, and is not remembered', async () => {
    const read = await matching('mandates', 'A1,5000\nA2,6000', {
      headingRow: 0,
      columns: { A: 'membershipCode', B: 'amount' },
      date: MARCH,
    });
    expect([read.rows.map(({ amount }) => amount), read.questions, read.layout.toRemember]).toEqual([
      [5000, 6000],
      [],
      undefined,
    ]);
  });

  test.each([
    [{ columns: { Z: 'amount' } }, 'The sheet has nothing in column Z.'],
    [{ columns: { A: 'toString' } }, /^Column A must be one of leftOut, membershipCode/],
    [{ headingRow: 9 }, 'Row 9 is empty'],
    [{ worksheets: ['June'] }, 'The file has no filled worksheet "June".'],
  ])('the mapping %o is refused', async (mapping, message) => {
    await expect(matching('contributions', sheet('March'), mapping)).rejects.toThrow(message);
  });
});

describe("the sheet's own totals", () => {
  /** As if each row recorded its amounts, but for the skipped one. */
  async function differences(file: string, skipped?: number) {
    const { rows, totals } = await matching('contributions', file);
    const checked = rows
      .filter(({ row }) => row !== skipped)
      .map((row) => ({ ...row, total: row.amount + (row.loanRepayment ?? 0) }));
    return differencesFrom(totals, checked);
  }
  const sections = (grand: number) =>
    lines(
      'March 2026',
      'Code,Amount',
      'A1,100',
      'A2,200',
      'Sub-total,300',
      'A3,400',
      'Sub-total,400',
      `Grand total,${grand}`,
    );

  test('are each compared with the rows that they add up', async () => {
    expect(await differences(sections(700))).toEqual([]);
    expect(await differences(sections(750))).toEqual([
      'The total of column B ("Amount") in row 8 is ₦750.00, but ₦700.00 would be recorded: ₦50.00 less.',
    ]);
    expect(await differences(sections(700), 4)).toEqual([
      expect.stringMatching(/row 8 is ₦700.00, but ₦500.00/),
      expect.stringMatching(/row 5 is ₦300.00, but ₦100.00/),
    ]);
  });

  test('show a row that its own total contradicts', async () => {
    const file = lines('March 2026', 'Code,Thrift,Loan,Total', 'A1,100,50,150', 'A2,200,0,250', 'Total,300,50,350');
    expect(await differences(file)).toEqual(["The row's own total is not what would be recorded in row 4."]);
  });

  test('are compared by member and by month where the months run across', async () => {
    const file = lines('2026', 'Code,Jan,Feb,Total', 'A1,100,200,300', 'A2,100,,150', 'Total,200,250,400');
    expect(await differences(file)).toEqual([
      expect.stringMatching(/column C \("Feb"\) in row 5 is ₦250.00, but ₦200.00/),
      expect.stringMatching(/total of row 4 is ₦150.00, but ₦100.00/),
    ]);
  });
});
