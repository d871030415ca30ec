import { expect } from '@playwright/test';
import { test } from './support/fixtures';
import { addSavers } from './support/savers';
import { saved, textFile, workbook } from './support/sheets';
import { tourOf } from './support/tour';

// Member n has a mandate of 5,000 × (n mod 4 + 1), which is 7,500,000 over 600. Every tenth repays 10,000 a month.
const NUMBERS = Array.from({ length: 600 }, (_, index) => index + 1);
const codeOf = (n) => `UNI/${String(n).padStart(3, '0')}`;
const mandateOf = (n) => 5000 * ((n % 4) + 1);
const dueOf = (n) => mandateOf(n) + (n % 10 === 0 ? 10_000 : 0);
const namesOf = (n) => ({
  firstName: ['Hauwa', 'Ngozi', 'Emeka'][n % 3],
  lastName: ['Bello', 'Okafor', 'Eze', 'Musa', 'Etim'][n % 5],
});

function monthsAgo(count) {
  const now = new Date(Date.now() + 3_600_000);
  const first = new Date(Date.UTC(now.getUTCFullYear(), now.getUTCMonth() - count, 1));
  const name = first.toLocaleString('en-US', { month: 'long', year: 'numeric', timeZone: 'UTC' });
  return { name, month: first.toISOString().slice(0, 7), first: first.toISOString().slice(0, 10) };
}
const [EARLIER, LATER] = [monthsAgo(2), monthsAgo(1)];

/** As a payroll office lays it out: no codes, no dates, staff numbers without their zero, and one figure each. */
function returnOf({ name }, amountOf) {
  const rows = NUMBERS.filter(amountOf).map((n, at) => {
    const { firstName, lastName } = namesOf(n);
    return [at + 1, 41_000 + n, `${lastName} ${firstName}`.toUpperCase(), 'GL08', 95_000, amountOf(n)];
  });
  const total = rows.reduce((sum, row) => sum + row[5], 0);
  return workbook('return.xls', [
    ['OFFICE OF THE ACCOUNTANT-GENERAL'],
    [`THIRD PARTY DEDUCTIONS FOR THE MONTH OF ${name.toUpperCase()}`],
    ['S/N', 'VERIFICATION PIN', 'PARTICULARS', 'GRADE', 'GROSS', 'UNITY COOP'],
    ...rows,
    ['', '', 'TOTAL', '', '', total],
  ]);
}

test('a payroll return of 600 in a foreign layout is matched once, split, and approved', async ({ society }) => {
  const { server, officer } = await society([]);
  const { page } = officer;
  const call = await addSavers(server, []);
  const bringIn = async (path, rows) =>
    call(`batches/${(await call(path, rows))[0].batchId}/status`, { status: 'APPROVED' });
  await call(
    'auth/register/bulk',
    NUMBERS.map((n) => ({ membershipCode: codeOf(n), staffNumber: `0${41_000 + n}`, ...namesOf(n) })),
  );
  await bringIn(
    'mandates/bulk',
    NUMBERS.map((n) => ({ membershipCode: codeOf(n), amount: mandateOf(n), startDate: EARLIER.first })),
  );
  const loan = {
    amount: 120_000,
    outstandingBalance: 90_000,
    installmentAmount: 10_000,
    startDate: monthsAgo(6).first,
    asOfDate: EARLIER.first,
  };
  await bringIn(
    'loans/bulk',
    NUMBERS.filter((n) => n % 10 === 0).map((n) => ({ membershipCode: codeOf(n), ...loan })),
  );

  const { inspect } = tourOf(officer);
  const figure = (name, text) => officer.sees(text, page.getByRole('group', { name, exact: true }));
  async function showMonth({ month, name }) {
    await officer.tab('Payroll');
    await officer.fill({ Month: month });
    await officer.press('Show');
    await officer.sees(`The sheet for ${name}`);
  }
  async function drop(file) {
    await officer.tab('Upload');
    await officer.press('Upload Contributions');
    await officer.field('Spreadsheet').setInputFiles(file);
  }
  async function submitAndApprove(facts) {
    await officer.sees('The sheet’s own totals agree with what would be recorded.');
    await officer.press('Submit Contributions');
    await officer.press('Start Over', page.locator('main').filter({ hasText: 'rows submitted' }));
    await officer.tab('Batches');
    await page.getByRole('button', { name: /^Approve / }).click();
    await officer.reads(facts, officer.dialog);
    await officer.confirm('Approve', 'Batch approved.');
    await expect(page.getByRole('button', { name: /^Approve / })).toHaveCount(0);
  }

  await officer.goTo('Bulk Uploads');
  await showMonth(EARLIER);
  await officer.press('Mark as Sent');
  await officer.reads({ 'On the Sheet': '600 members, ₦8,100,000.00' }, officer.dialog);
  await officer.confirm('Mark as Sent', `The sheet for ${EARLIER.name} is marked as sent.`);
  await officer.reads({ Owing: 'No one' });

  // The first is missing (10,000), the tenth is 4,000 short, and the second paid 2,500.50 more.
  await drop(returnOf(EARLIER, (n) => (n === 1 ? 0 : dueOf(n) + ({ 2: 2500.5, 10: -4000 }[n] ?? 0))));
  await officer.sees('Match Columns');
  await inspect('payroll: Match Columns');
  for (const [letter, label] of Object.entries({ B: 'Staff Number', C: 'Name', E: 'Leave out', F: 'Total to Split' })) {
    await officer.field(`Read column ${letter} as`).selectOption({ label });
  }
  await officer.press('Continue');
  await figure('Valid Rows', '599');
  await officer.fill({ 'Remittance Total': '8,088,000' });
  await officer.sees('The remittance is ₦8,088,000.00, but ₦8,088,500.50 would be recorded: ₦500.50 more.');
  await expect(officer.row('UNI/010')).toContainText(/₦11,000\.00.*₦10,000\.00.*₦21,000\.00/);
  await inspect('payroll: Preview');
  await officer.fill({ 'Remittance Total': '8,088,500.50', 'Day Received': LATER.first });
  await submitAndApprove({
    Contributions: '₦7,486,000.00',
    'Extra savings': '₦2,500.50',
    'Loan repayments': '₦600,000.00',
    Total: '₦8,088,500.50',
  });

  await showMonth(EARLIER);
  await officer.reads({ 'Short or Missing': '2 members, ₦14,000.00', Owing: '1 member, ₦10,000.00' });
  await expect(officer.row('UNI/001')).toContainText('Missing');
  await inspect('payroll: Returned');
  expect((await saved(officer, 'Download Unpaid')).name).toBe(`unpaid-${EARLIER.month}.xlsx`);
  await officer.press('Remind Them');
  await officer.confirm('Send Reminders', 'The reminders are on their way.');

  await drop(returnOf(LATER, dueOf));
  await figure('Valid Rows', '600');
  await submitAndApprove({ Contributions: '₦7,500,000.00', 'Loan repayments': '₦600,000.00', Total: '₦8,100,000.00' });
  expect((await call('arrears/pagination')).total).toBe(0);

  await officer.tab('Upload');
  await officer.press('Upload Members');
  await officer
    .field('Spreadsheet')
    .setInputFiles(textFile('changes.csv', 'Staff No,Department,On Payroll\n41001,Retired,No\n41002,Audit,'));
  await officer.press('Update These Members');
  await figure('Members Changed', '2');
  await inspect('payroll: Changes');
  await officer.press('Submit Members');
  await officer.sees('2 rows submitted. The changes are saved.');
  await officer.goTo('Members');
  expect((await saved(officer, 'Download Register')).name).toBe('register.xlsx');
  await officer.fill({ Search: '41 001' });
  await expect(page.getByRole('row')).toHaveCount(2);
  await officer.press('View Details of Ngozi Okafor');
  await officer.reads(
    { 'Staff Number': '041001', Department: 'Retired', Payroll: 'Not on the payroll' },
    officer.dialog,
  );
});
