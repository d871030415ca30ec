import { expect } from '@playwright/test';
import { test } from './support/fixtures';
import { inLibreOffice, saved, textFile, workbook } from './support/sheets';

// Member n saves 5,000 × (n mod 4 + 1) a month. Over 500 members that is 125 × 50,000 = 6,250,000.
const NUMBERS = Array.from({ length: 500 }, (_, index) => index + 1);
const BORROWERS = NUMBERS.filter((n) => n % 10 === 0);
const codeOf = (n) => `UNI/${String(n).padStart(3, '0')}`;
const mandateOf = (n) => 5000 * ((n % 4) + 1);
const FIRST = ['Adéṣọlá', 'Hauwa', 'Ngozi', 'Emeka', 'Ɗanladi'];
const LAST = ['Ọláyínká', 'Bello', 'Okafor', 'Eze', 'Musa', 'Etim', 'Yusuf'];

const REGISTER = workbook('register.xls', [
  ['UNITY STAFF COOPERATIVE SOCIETY'],
  ['Register of members'],
  [],
  ['S/N', 'Member No', 'SURNAME', 'First name ', 'GSM', 'Date Joined', 'Department'],
  // Row 11 has a phone number that is too short, and row 505 is the first member again.
  ...NUMBERS.map((n) => [
    n,
    codeOf(n),
    LAST[n % 7],
    FIRST[n % 5],
    n === 7 ? '0803000' : 8_030_000_000 + n,
    '3/2/2020',
    'Works',
  ]),
  [501, codeOf(1), LAST[1], FIRST[1], 8_030_000_001, '3/2/2020', 'Works'],
]);

const MANDATES = textFile(
  'mandates.csv',
  `\uFEFFstart date;MEMBERSHIP CODE;Amount\r\n${NUMBERS.map(
    (n) => `1 Jan 2026; ${codeOf(n).toLowerCase()};₦${mandateOf(n).toLocaleString('en-US')}`,
  ).join('\r\n')}\r\n;;\r\n;Total;₦6,250,000\r\n`,
  'utf16le',
);

// Savings: 1,000 × 125,250 + 500 × 0.15. Investment: 500 × 20,000.10. Profit: 250 × 1,234.56.
const BALANCES = workbook('balances.xlsx', [
  ['Balances brought forward'],
  ['As of date', 'Profit', 'Savings', 'Investment', 'Months contributed', 'Membership code'],
  ...NUMBERS.map((n) => ['28/02/2026', n % 2 ? '-' : 1234.56, n * 1000 + 0.15, 'N20,000.10', 24, codeOf(n)]),
  [],
  ['TOTAL', 308_640, 125_250_075, 10_000_050],
]);

// 50 × 90,000.50. Without their date they would be booked today, and March's repayments with them.
const LOANS = workbook('loans.xlsx', [
  [
    'Membership Code',
    'Loan Amount',
    'OUTSTANDING BALANCE',
    'installment_amount',
    'Start Date',
    'Guarantors',
    'As of Date',
  ],
  ...BORROWERS.map((n) => [
    codeOf(n),
    'NGN 120 000',
    90_000.5,
    10_000,
    '2025-11-15',
    n > 100 ? codeOf(n - 1) : '',
    '28/02/2026',
  ]),
]);

// 6,250,000, split in half, with 500 × 0.05 of extra savings and 50 × 10,000 of repayments. 46082 is 1 March 2026.
const MARCH = workbook('march.xlsx', [
  ['Deductions for March 2026'],
  [],
  ['Membership Code', 'Name', 'Date', 'Amount Deducted', 'Fund Savings', 'Loan Repayment'],
  ...NUMBERS.map((n) => [codeOf(n), FIRST[n % 5], 46_082, mandateOf(n), 0.05, n % 10 === 0 ? 10_000 : '']),
  ['Grand Total', '', '', 6_250_000, 25, 500_000],
]);

test('a cooperative of 500 moves in from its own sheets, and the report has their totals', async ({ society }) => {
  const { officer } = await society([]);
  const { page } = officer;
  const figure = (name, text) => officer.sees(text, page.getByRole('group', { name, exact: true }));
  const templates = [];

  async function drop(title, file) {
    await officer.press(`Upload ${title}`);
    templates.push(await saved(officer, 'Download Template'));
    await officer.field('Spreadsheet').setInputFiles(file);
  }
  async function moveIn(title, file, rows, total) {
    await drop(title, file);
    await officer.sees(`File parsed! Please review the ${rows} valid records below.`);
    await figure('Skipped Rows', '0');
    await figure('Total of Valid Rows', total);
    await officer.press(`Submit ${title}`);
    await officer.sees(`${title} have been submitted successfully!`);
    await officer.press('Review Batch');
    await page.getByRole('button', { name: /^Approve / }).click();
    await officer.reads({ Total: total }, officer.dialog);
    await officer.confirm('Approve', 'Batch approved.');
    await expect(page.getByRole('button', { name: /^Approve / })).toHaveCount(0);
    await officer.tab('Upload');
    await officer.press('Start Over');
  }

  await officer.goTo('Bulk Uploads');
  await drop('Members', REGISTER);
  await figure('Valid Rows', '499');
  await officer.field('Show only rows with problems').check();
  const skipped = await saved(officer, 'Download Skipped Rows');
  await officer.press('Correct Phone Number in row 11: 0803000');
  await officer.fill({ 'Phone Number in row 11': '+234 803 000 0007' });
  await page.keyboard.press('Enter');
  await figure('Valid Rows', '500');
  await officer.press('Delete row 505');
  await officer.sees('No records to display.');
  await officer.press('Submit Members');
  await officer.sees('Members have been submitted successfully!');
  await officer.press('Start Over');

  await moveIn('Mandates', MANDATES, 500, '₦6,250,000.00');
  await moveIn('Opening Balances', BALANCES, 500, '₦135,558,765.00');
  await moveIn('Running Loans', LOANS, 50, '₦4,500,025.00');
  await moveIn('Contributions', MARCH, 500, '₦6,750,025.00');

  await officer.press('Upload Contributions');
  await officer.field('Spreadsheet').setInputFiles(MARCH);
  await officer.sees('No valid records were found in the uploaded file.');
  await officer.press('Back');

  await officer.tab('Payroll');
  await officer.fill({ Month: '2026-04' });
  const april = await saved(officer, 'Download Deduction Sheet');
  await officer.tab('Upload');
  await officer.press('Upload Contributions');
  await officer
    .field('Spreadsheet')
    .setInputFiles({ name: april.name, mimeType: april.mimeType, buffer: april.buffer });
  await figure('Valid Rows', '500');
  await officer.press('Start Over');
  await officer.press('Upload Repayments');
  templates.push(await saved(officer, 'Download Template'));

  await officer.goTo('Financial Reports');
  await officer.fill({ 'Start Date': '2026-02-01' });
  await officer.press('Filter');
  await figure('Total Member Savings', 'NGN 128,375,100.00');
  await figure('Total Member Investments', 'NGN 13,125,050.00');
  await figure('Total Member Profits', 'NGN 308,640.00');
  await figure('Total Outstanding Loans', 'NGN 4,000,025.00');
  const bars = page.getByRole('img', { name: /^Bar chart/ }).locator('g rect');
  await expect(bars.filter({ visible: true })).toHaveCount(1);
  await expect(page.getByRole('img', { name: /^Line chart/ })).toBeVisible();
  await officer.press('Cash Flow as a Table');
  await expect(officer.row('February 2026')).toContainText('₦0.00₦0.00');
  await expect(officer.row('March 2026')).toContainText('₦6,750,025.00₦0.00');

  await officer.press('Generate & Download Report');
  await officer.fill({ 'Start Date': '2026-03-01', 'End Date': '2026-03-01' });
  const report = await saved(officer, 'Download Report');
  expect(report.name).toBe('contributions-report-01-03-2026-to-01-03-2026.xlsx');
  await officer.field('Report Type').selectOption('withdrawals');
  await officer.press('Download Report');
  await officer.sees('Failed to generate report. There may be no data for this range.');

  await officer.goTo('Users');
  await officer.press('Password Links');
  const links = await saved(officer, 'Download Sheet', officer.dialog);

  const sheets = await inLibreOffice([skipped, april, report, links, ...templates]);
  const [skippedRows, aprilRows, reportRows, linkRows, ...templateRows] = sheets;
  expect(skippedRows.slice(1)).toEqual([expect.stringContaining('0803000\t'), expect.stringContaining('UNI/001')]);
  expect(aprilRows.at(-1)).toContain('6,250,000.00');
  expect(reportRows.at(-1)).toContain('6,250,025.00');
  expect(linkRows.filter((line) => line.includes('/resetpassword/'))).toHaveLength(500);
  expect(templateRows).toEqual(Array.from({ length: 6 }, () => [expect.stringMatching(/Membership ?Code/i)]));
});

test('the demo’s four reports open in LibreOffice, and an investment is added', async ({ demo }) => {
  const officer = await demo('admin');
  await officer.goTo('Investment');
  await officer.press('Add Investment');
  await officer.fill({
    'Investment Name': 'A rice mill',
    Profit: '150,000.50',
    'Start Date': '2026-01-01',
    'Expiration Date': '2126-01-01',
  });
  await officer.confirm('Add Investment', 'Investment added successfully!');
  await expect(officer.row('A rice mill')).toContainText(/₦150,000\.50\s*Jan 1, 2026\s*Jan 1, 2126\s*Ongoing/);

  await officer.goTo('Financial Reports');
  await officer.press('Generate & Download Report');
  await officer.fill({ 'Start Date': '2020-01-01' });
  const reports = [];
  for (const type of ['contributions', 'loans', 'withdrawals', 'repayments']) {
    await officer.field('Report Type').selectOption(type);
    reports.push(await saved(officer, 'Download Report'));
  }
  for (const lines of await inLibreOffice(reports)) {
    expect(lines[0]).toContain('Membership Code');
    expect(lines.at(-1)).toMatch(/^Total.*\t[\d,]+\.\d\d/);
  }
});

test('the preview of 50,000 rows draws one page, and corrects a cell by sending one row', async ({ society }) => {
  const { officer } = await society([]);
  const rows = Array.from({ length: 50_000 }, (_, n) => `m${n},Ada,Number${n},${n === 49_999 ? 1 : 8_030_000_000 + n}`);
  await officer.goTo('Bulk Uploads');
  await officer.press('Upload Members');
  await officer
    .field('Spreadsheet')
    .setInputFiles(textFile('all.csv', ['username,firstName,lastName,phoneNumber', ...rows].join('\n')));
  await expect(officer.page.getByText('Page 1 of 2000')).toBeVisible({ timeout: 90_000 });
  await expect(officer.page.getByRole('row')).toHaveCount(26);

  await officer.field('Show only rows with problems').check();
  await officer.press('Correct Phone Number in row 50001: 1');
  await officer.fill({ 'Phone Number in row 50001': '08099999999' });
  const [check] = await Promise.all([
    officer.page.waitForResponse('**/uploads/check'),
    officer.press('Save correction'),
  ]);
  expect((await check.json()).data).toHaveLength(1);
  await officer.sees('50,000', officer.page.getByRole('group', { name: 'Valid Rows' }));
});
