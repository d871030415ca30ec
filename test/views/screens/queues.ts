import { screen } from '@testing-library/react';
import { describe, expect, it } from 'vitest';
import { aLoan, aRepayment, aRunningLoan, aSaver, aTransaction, aWallet, aWithdrawal } from '../../support/requests';
import { admin, officerWith, pageOf, secretary } from '../../support/samples';
import { showPage } from '../harness/showApp';
import { factShown, namesOf, rowsShown } from '../harness/tables';

it.for([
  { first: 'loans', area: 'loans', row: aLoan(), way: ['Decide LN-1', 'Approve'] },
  { first: 'repayments', area: 'repayments', row: aRepayment(), way: ['Approve REP-1'] },
  { first: 'withdrawal', area: 'withdrawals', row: aWithdrawal(), way: ['Approve WD-1'] },
  {
    first: 'wallets',
    area: 'wallets',
    row: aWallet(),
    way: ['History of School fees', 'View Details of TX-1', 'Approve'],
  },
])(
  'on $first, Enter decides, Escape cannot abandon it, and the page and filter stay',
  async ({ first, area, row, way }) => {
    const { page, sent, answer } = await showPage(admin, first, {
      [`${area}.page`]: () => pageOf([row], { last_page: 2 }),
      'wallets.transactions': () => pageOf([aTransaction()]),
    });
    await page.press('Pending Only');
    await page.press('Next');
    for (const button of way) await page.press(button);
    await page.key('Enter');
    await page.key('Escape');
    expect([sent(`${area}.decide`).length, await page.count('dialog')]).toEqual([1, 1]);

    const before = sent(`${area}.page`).length;
    await answer(`${area}.decide`);
    expect(sent(`${area}.page`).slice(before)).toMatchObject([[{ page: 2, status: 'PENDING' }]]);
    expect(await page.count('dialog')).toBe(0);
  },
);

describe('Repayments', () => {
  const rows = [
    aRepayment(),
    aRepayment({ id: 2, referenceNumber: 'REP-2', loanReferenceNumber: 'LN-2', paymentAmount: 0.1, wallet: 'WAL-1' }),
    aRepayment({ id: 3, referenceNumber: 'REP-3', repaymentStatus: 'APPROVED' }),
  ];
  const replies = { 'repayments.page': () => pageOf(rows) };

  it('are grouped by loan, with evidence, and no way to decide without loanrepays:update', async () => {
    const { page } = await showPage(officerWith('loanrepays:view'), 'repayments', replies);
    await page.shows('LN-1 · Ada Okafor2 installments', 'From a wallet');
    await page.lacks('Action', 'Approve (', 'Select');
    await page.press(/^LN-2/);
    expect(rowsShown()).toMatchObject([
      { Reference: 'REP-1', Amount: '₦10,000.00', Status: 'Pending' },
      { Reference: 'REP-3' },
    ]);
    await page.press('View Evidence of REP-1');
    expect(screen.getByAltText(/^Proof of payment/)).toHaveAttribute('src', '/v1/files/teller');
  });

  it('are declined in bulk, across loans', async () => {
    const { page, sent } = await showPage(secretary, 'repayments', replies);
    expect(await page.count('checkbox', /^Select REP/)).toBe(2);
    await page.press(/^Select all/, 'checkbox');
    await page.press('Decline (2)');
    await page.shows('Total₦10,000.10');
    await page.press('Decline');
    expect(sent('repayments.decide')[0][0]).toMatchObject([
      { repayReferenceNumber: 'REP-1', repaymentStatus: 'DECLINED' },
      { repayReferenceNumber: 'REP-2', repaymentStatus: 'DECLINED' },
    ]);
  });
});

it('Withdrawal Requests shows the account, and no verdict without withdraws:update', async () => {
  const { page } = await showPage(secretary, 'withdrawal', { 'withdrawals.page': () => pageOf([aWithdrawal()]) });
  await page.press('View Details of WD-1');
  expect(['Amount Requested', 'Bank Name', 'Account Number', 'Account Name'].map(factShown)).toEqual([
    '₦100,000.00',
    'First Bank',
    '0000014579',
    'Ada Okafor',
  ]);
  await page.lacks('another officer');
  expect(await page.count('button', /^(Approve|Decline)/)).toBe(0);
  await page.key('Escape');
  expect(await page.count('dialog')).toBe(0);
});

it('Wallet Management groups wallets by member, and offers only Close on a decided transaction', async () => {
  const { page } = await showPage(admin, 'wallets', {
    'wallets.page': () => pageOf([aWallet(), aWallet({ id: 2, name: 'Sallah' })]),
    'wallets.transactions': () => pageOf([aTransaction({ transactionStatus: 'APPROVED' })]),
  });
  await page.shows('Ada OkaforCOOP0001 · 2 wallets');
  expect(namesOf('option')).toEqual(['Member Name', 'Membership ID', 'Wallet Name', 'Wallet ID']);
  await page.press('History of School fees');
  await page.press('View Details of TX-1');
  expect(['Type', 'Amount', 'Performed By'].map(factShown)).toEqual(['Deposit (Credit)', '₦5,000.15', 'Ada Okafor']);
  expect(screen.getByAltText('Proof of payment')).toHaveAttribute('src', '/v1/files/teller');
  expect([await page.count('button', /^(Approve|Decline)/), await page.isEnabled('Close')]).toEqual([0, true]);
});

it("Member Details opens the member's own forms for paper, and asks an officer for no proof", async () => {
  const member = aSaver({ hasOutstandingLoan: true });
  const { page, sent, answer } = await showPage(admin, 'members', {
    'members.page': () => pageOf([member]),
    'members.get': () => member,
    'loans.outstandingOf': () => [aRunningLoan()],
    'books.months': () => [],
  });
  await page.press('View Details of Ada Okafor');
  for (const [button, call] of [
    ['Loan', 'loans.request'],
    ['Withdrawal', 'withdrawals.request'],
  ]) {
    await page.press(button);
    await page.fill(`${button} Amount`, '5,000');
    await page.key('Enter');
    await answer(call);
    expect(sent(call)[0][0]).toMatchObject({ membershipCode: 'COOP0001', requestAmount: 5000 });
  }
  await page.press('Repayment');
  await page.press('Submit Repayment');
  await answer('repayments.submit');
  for (const button of ['Contribution', 'Review', 'Confirm & Send']) await page.press(button);
  expect(sent('repayments.submit')[0][0]).toMatchObject({ membershipCode: 'COOP0001', evidenceOfPaymentUrl: null });
  expect(sent('contributions.submit')[0][0]).toMatchObject([
    { membershipCode: 'COOP0001', evidenceOfPaymentImageUrl: null },
  ]);
});
