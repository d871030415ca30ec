import { expect, it } from 'vitest';
import { aBatch, anInvestment } from '../../support/batches';
import * as sample from '../../support/books';
import { aLoan } from '../../support/requests';
import { ada, admin, configuration, officerWith, pageOf, superadmin } from '../../support/samples';
import { showPage } from '../harness/showApp';

const auditor = officerWith('reports:view', 'loans:view');
const BOOKS = {
  'books.trialBalance': () => ({
    accounts: [
      { account: 'bank', name: 'Bank', debit: 5000.01, credit: 0 },
      { account: 'savings', name: 'Member Savings', debit: 0, credit: 5000.01 },
    ],
    totalDebit: 5000.01,
    totalCredit: 5000.01,
  }),
  'books.entries': () => pageOf([sample.anEntry()]),
  'books.months': () => [sample.aMonth()],
  'corrections.page': () => pageOf([sample.aCorrection()]),
};

it('the trial balance leads to an account’s entries, where one is reversed', async () => {
  const { page, sent, answer } = await showPage(sample.treasurer, 'books', BOOKS);
  await page.shows('Total₦5,000.01₦5,000.01');
  await page.press('View Entries of Bank');
  expect(sent('books.entries').at(-1)).toMatchObject([{ account: 'bank', date: '2026-03-15' }]);
  await page.press('Reverse CON1-000012');
  await page.shows('Nothing changes until another officer approves it.');
  await page.fill('Reason', 'Wrong member');
  await page.press('Reverse');
  await answer('corrections.reverse', sample.aCorrection());
  await page.shows('COR1-000004 is waiting for approval.');
});

it('the officer who asked for a correction is told why it is not theirs to decide', async () => {
  const { page } = await showPage(superadmin, 'books', BOOKS);
  await page.press('Corrections', 'tab');
  await page.shows('You asked for this, so another officer must decide it.');
  expect(await page.count('button', /^Approve/)).toBe(0);
});

it.for([
  [sample.treasurer, [1, 2, 3, 2]],
  [auditor, [0, 0, 0, 0]],
])('the books offer changes only to whoever keeps them: %#', async ([user, counts]) => {
  const { page } = await showPage(user, 'books', BOOKS);
  const offered = [];
  for (const tab of ['Trial Balance', 'Journal', 'Corrections', 'Months']) {
    await page.press(tab, 'tab');
    offered.push(await page.count('button', /Manual Entry|^(Reverse|Approve|Decline|Lock) /));
  }
  expect(offered).toEqual(counts);
});

it('a batch is reversed whole, for the amount that was approved of it', async () => {
  const batch = aBatch({ status: 'APPROVED', pendingCount: 0, approvedTotal: 40_000, reversible: true });
  const { page, sent } = await showPage(sample.treasurer, 'bulk-uploads', { 'batches.page': () => pageOf([batch]) });
  await page.press('Batches', 'tab');
  await page.press('Reverse BAT-9');
  await page.shows('the approved records only', 'Amount₦40,000.00');
  await page.fill('Reason', 'Wrong month');
  await page.press('Reverse');
  expect(sent('corrections.reverse')).toEqual([[{ reference: 'BAT-9', reason: 'Wrong month' }, expect.any(String)]]);
});

it.for([
  ['bulk-uploads', { 'batches.page': () => pageOf([aBatch({ status: 'DECLINED', reversed: true })]) }],
  ['investment', { 'investments.page': () => pageOf([anInvestment({ principal: 0, reversed: true })]) }],
] as const)('what was reversed is marked so in %s', async ([name, replies]) => {
  const { page } = await showPage(superadmin, name, replies);
  if (name === 'bulk-uploads') await page.press('Batches', 'tab');
  await page.shows('Reversed');
  await page.lacks('Ongoing', 'Record Result');
});

it('a book is downloaded for the date on screen, and its figures follow', async () => {
  const { page, sent, answer } = await showPage(auditor, 'books', BOOKS);
  await page.fill('At the Close of', '2026-02-28');
  await page.shows('Press Filter to update the figures below.');
  await page.press('Excel');
  expect(sent('books.download')).toEqual([['trial-balance', { date: '2026-02-28' }]]);
  expect(sent('books.trialBalance')).toEqual([['15-03-2026'], ['28-02-2026']]);
  await answer('books.download');

  await page.fill('At the Close of', '');
  await page.press('Excel');
  await page.shows('Please choose a date.');
  expect(sent('books.download')).toHaveLength(1);
});

it('a statement is downloaded for the dates on screen, if they make a range', async () => {
  const { page, sent } = await showPage(ada, 'statement', { 'statements.get': () => sample.STATEMENT });
  await page.fill('Start Date', '2026-04-01');
  await page.press('PDF');
  await page.shows('The start date cannot be after the end date.');
  await page.fill('Start Date', '2026-01-01');
  await page.press('PDF');
  expect(sent('statements.download')).toEqual([
    ['COOP0001', { startDate: '01-01-2026', endDate: '15-03-2026', format: 'pdf' }],
  ]);
});

it('Post Distribution shows and posts the percentages on screen, though Preview was not pressed', async () => {
  const { page, sent } = await showPage(sample.treasurer, 'profit-sharing', {
    'distributions.preview': ({ reservePercent }) => sample.aPlan({ reservePercent }),
  });
  await page.fill('Reserve %', '101');
  await page.press('Post Distribution');
  await page.shows('A percentage is from 0 to 100');
  expect(await page.count('dialog')).toBe(0);

  await page.fill('Reserve %', '10');
  await page.press('Post Distribution');
  await page.lacks('Reserve Fund (25%)');
  await page.press('Post');
  expect(sent('distributions.post')).toMatchObject([[{ ...sample.TERMS, reservePercent: 10 }, expect.any(String)]]);
});

it('an uploaded loan is left to its batch', async () => {
  const loan = aLoan({ importedBalance: 40_000 });
  const { page } = await showPage(admin, 'loans', { 'loans.page': () => pageOf([loan]), 'loans.get': () => loan });
  expect(await page.count('button', /^Decide/)).toBe(0);
  await page.press(/^View Details/);
  await page.shows('This was uploaded as a running loan. Decide its batch, under Bulk Uploads.');
});

it('arrears are aged, and a recovery shows who pays before it is made', async () => {
  const loanDefaulter = { hasWarningLetter: true, canDeductFromGuarantor: true };
  const totals = { '1-30': 0, '31-60': 23_333.33, '61-90': 0, 'over-90': 10 };
  const { page, answer } = await showPage({ ...admin, configuration: { ...configuration, loanDefaulter } }, 'arrears', {
    'arrears.page': () => pageOf([sample.anArrear()], { totals }),
  });
  await page.shows('31–60 days₦23,333.33', 'Over 90 days₦10.00', '33 daysSince Feb 10, 2026');
  await page.press('Recover LN-7');
  await answer('arrears.previewRecovery', sample.aRecovery());
  await page.shows('Borrower · Savings₦20,000.00', 'Guarantor · Savings₦3,000.00', 'Still Overdue Afterwards₦333.33');
});

it.for([
  [admin, false, false, 'Warn and Recover are turned off. An admin can change that under Configurations'],
  [admin, true, false, 'Recover is turned off.'],
  [admin, false, true, 'Warn is turned off.'],
  [admin, true, true, null],
  [auditor, false, false, null],
] as const)(
  'Arrears says why Warn or Recover is missing, to whoever could use them: %#',
  async ([user, hasWarningLetter, canDeductFromGuarantor, hint]) => {
    const loanDefaulter = { hasWarningLetter, canDeductFromGuarantor };
    const { page } = await showPage({ ...user, configuration: { ...configuration, loanDefaulter } }, 'arrears', {
      'arrears.page': () => pageOf([sample.anArrear()]),
    });
    await (hint ? page.shows(hint) : page.lacks('turned off'));
    expect(await page.count('button', 'Warn LN-7')).toBe(Number(hasWarningLetter));
    expect(await page.count('button', 'Recover LN-7')).toBe(Number(canDeductFromGuarantor));
  },
);

it.for([
  [sample.treasurer, null, 1],
  [sample.treasurer, 'January 2025 is already covered.', 0],
  [auditor, null, 0],
])('a distribution is previewed, and offered for posting only where it can be: %#', async ([user, obstacle, count]) => {
  const { page, answer } = await showPage(user, 'profit-sharing');
  await answer('distributions.preview', sample.aPlan({ obstacle }));
  await page.shows(
    'January 2025 to December 2025',
    'Reserve Fund (25%)₦13,200.00',
    obstacle ?? 'For Members₦39,600.00',
  );
  expect(await page.count('button', 'Post Distribution')).toBe(count);
  await page.press('View Shares');
  await answer('distributions.previewShares', pageOf([sample.SHARE]));
  await page.shows('Average investment ₦120,000.00 · 92.17%₦36,500.00');
});

it('a member reads the statement, with one receipt for a split payment, and how a share was worked out', async () => {
  const { page, sent } = await showPage(ada, 'statement', {
    'statements.get': () => sample.STATEMENT,
    'distributions.sharesOf': () => [{ ...sample.SHARE, distribution: sample.aDistribution() }],
  });
  await page.shows(
    'Opening Balances, Mar 15, 2025Savings₦10,000.00',
    'Savings₦2,500.01₦12,500.01',
    'Closing Balances, Mar 15, 2026Savings₦12,500.01',
  );
  await page.press('Receipt for CON1-000012');
  expect(sent('statements.downloadReceipt')).toEqual([['CON1-000012']]);
  await page.press('Profit Shares', 'tab');
  await page.shows('Share of the Profit₦36,500.00', 'Average Investment₦120,000.00', 'Part of the Whole92.17%');
});
