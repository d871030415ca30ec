import { expect, it } from 'vitest';
import { aBatch } from '../../support/batches';
import { aFile, aMember, officerWith, pageOf, secretary, superadmin } from '../../support/samples';
import { showPage } from '../harness/showApp';

it('a batch shows its total and its records, and is approved in one action', async () => {
  const record = { id: 'c1', member: aMember(), kind: 'Contribution', date: '2026-03-01', amount: 20_000 };
  const { page, sent, answer } = await showPage(secretary, 'bulk-uploads', {
    'batches.page': () => pageOf([aBatch({ ownPendingCount: 1, ownPendingTotal: 20_000 })]),
    'batches.recordsOf': () => pageOf([{ ...record, status: 'PENDING' }]),
  });
  await page.press('Batches', 'tab');
  await page.press('View Details of BAT-9');
  await page.shows('Ada Okafor · COOP0001', 'Contribution · Mar 1, 2026');
  await page.press('Close');
  await page.press('Approve BAT-9');
  await page.shows('Contributions₦40,000.00Loan repayments₦10,000.15Total₦50,000.15');
  await page.shows('Another officer must decide what is on your own membership: 1 record, ₦20,000.00.');
  await page.key('Enter');
  await answer('batches.decide');
  await page.shows('Batch approved.');
  expect(sent('batches.decide')).toEqual([[9, { status: 'APPROVED', comment: '' }, expect.any(String)]]);
});

it('the preview shows a cell as text, with its warning and what the server left out', async () => {
  const { page, answer } = await showPage(secretary, 'bulk-uploads');
  await page.press('Upload Contributions');
  await page.attach('Spreadsheet', aFile('march.xlsx'));
  const warnings = [{ column: 'amount', message: 'It is ₦500.00 short.' }];
  await answer('sheets.read', {
    rows: [{ row: 4, membershipCode: 'COOP0001', memberName: '<b>Ade</b>', amount: 19_500, total: 19_500, warnings }],
    note: 'The column "Bank" was left out.',
  });
  await page.shows('<b>Ade</b>', '₦19,500.00Warning: It is ₦500.00 short.', 'The column "Bank" was left out.');
  await page.press('Correct Amount Deducted in row 4: ₦19,500.00');
  await page.holds('Amount Deducted in row 4', '19500');
  await page.key('Escape');
  expect(document.activeElement).toHaveAccessibleName('Correct Amount Deducted in row 4: ₦19,500.00');
});

it('a server without the added features gets the four types alone', async () => {
  const { page } = await showPage(superadmin, 'bulk-uploads', { offers: () => false });
  expect([await page.count('button', /^Upload \w/), await page.count('tab')]).toEqual([4, 0]);
});

it('Financial Reports shows the four cards, and the charts’ figures as tables', async () => {
  const { page, answer } = await showPage(officerWith('reports:view'), 'financial-reports');
  expect(await page.count('status', 'Loading')).toBe(1);
  await answer('reports.financial', {
    trialBalance: {
      totalMemberSavings: 1_234_567.89,
      totalMemberInvestments: 30_000,
      totalMemberProfits: 0,
      totalOutstandingLoans: 0.1,
    },
    cashFlow: [{ month: '2026-02', totalIn: 5000.15, totalOut: 0 }],
    memberGrowth: [{ month: '2026-02', newMembers: 7 }],
  });
  await page.shows(
    'Cooperative Trial Balance (Snapshot)',
    'Total Member SavingsNGN 1,234,567.89',
    'Total Member InvestmentsNGN 30,000.00',
    'Total Member ProfitsNGN 0.00',
    'Total Outstanding LoansNGN 0.10',
    'Total In (Contributions, Repayments)',
    'Total Out (Loans, Withdrawals)',
  );
  await page.press('Cash Flow as a Table');
  await page.press('Member Growth as a Table');
  await page.shows('February 2026₦5,000.15₦0.00', 'February 20267');

  await page.press('Generate & Download Report');
  await page.choose('Report Type', 'withdrawals');
  await page.press('Download Report');
  expect(await page.isEnabled('Generating...')).toBe(false);
});

it.for([
  [['investments:view'], 0],
  [['investments:view', 'investments:create'], 1],
])('with %o, Add Investment is offered %i times', async ([permissions, count]) => {
  const { page } = await showPage(officerWith(...permissions), 'investment', { 'investments.page': () => pageOf([]) });
  expect(await page.count('button', 'Add Investment')).toBe(count);
});
