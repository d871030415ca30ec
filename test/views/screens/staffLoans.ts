import { describe, expect, it } from 'vitest';
import { aGuarantor, aLoan, aRepayment, aRunningLoan } from '../../support/requests';
import { admin, OFFLINE, pageOf, secretary } from '../../support/samples';
import { showPage } from '../harness/showApp';
import { factShown, namesOf, rowsShown } from '../harness/tables';

const showLoan = (user, loan: object, replies = {}) =>
  showPage(user, 'loans', { 'loans.page': () => pageOf([loan]), 'loans.get': () => loan, ...replies });

describe('Loans', () => {
  it('lists each loan, and swaps the text filter for statuses when sorted by status', async () => {
    const { page } = await showLoan(secretary, aLoan());
    expect(rowsShown()).toEqual([
      {
        'Ref ID': 'LN-1',
        'Requested Date': 'Jan 12, 2026',
        'Amount Applied': '₦100,000.00',
        'Requested By': 'Ada OkaforCOOP0001',
        Status: 'Pending',
        Action: 'View Details',
      },
    ]);
    expect([await page.count('searchbox', 'Search'), await page.count('combobox', 'Status')]).toEqual([1, 0]);
    await page.choose('Sort by', 'requestStatus');
    expect(await page.count('searchbox', 'Search')).toBe(0);
    expect(namesOf('option')).toEqual([
      'All Statuses',
      'Pending',
      'Approved',
      'Declined',
      'Closed',
      'Ref ID',
      'Status',
    ]);
  });

  it("puts the borrower's savings, debts and guarantors' answers beside the decision", async () => {
    const applicant = { savingsBalance: 100_000, freeSavings: 70_000, outstandingLoanBalance: 20_000 };
    const guarantors = [
      aGuarantor(),
      aGuarantor({ id: 3, firstName: 'Chidi', membershipCode: 'COOP0003', status: 'ACCEPTED' }),
    ];
    const { page } = await showLoan(admin, aLoan({ applicant, guarantors }));
    await page.shows('1 guarantor yet to accept');
    await page.press('Decide LN-1');
    expect(['Savings', 'Free Savings', 'Owed on Loans'].map(factShown)).toEqual([
      '₦100,000.00',
      '₦70,000.00',
      '₦20,000.00',
    ]);
    await page.shows('COOP0002Pending', 'COOP0003Accepted', 'Approval waits for Bisi Adeyemi to accept.');
  });
});

describe('Loan Details', () => {
  it('has five tabs, and no verdict on a decided loan', async () => {
    const loan = aRunningLoan({ processingComment: 'Agreed in committee' });
    const { page } = await showLoan(admin, loan, { 'repayments.ofLoan': () => [aRepayment()] });
    await page.press('View Details of LN-1');
    const tabs = {
      Request: ['Tenor3 months', 'For the roof'],
      Applicant: ['ada@example.com', 'Savings₦100,000.00'],
      Disbursement: ['First Bank', '0000014579'],
      Status: ['Approved Amount₦100,000.00', 'Agreed in committee'],
      Repayments: ['REP-1', '₦10,000.00'],
    };
    expect(namesOf('tab')).toEqual(Object.keys(tabs));
    for (const [tab, texts] of Object.entries(tabs)) {
      await page.press(tab, 'tab');
      await page.shows(...texts);
    }
    expect(await page.count('button', /^(Approve|Decline|Decide)/)).toBe(0);
  });

  it('offers Retry, has no Disbursement without an account, and nothing to do without loans:update', async () => {
    const loan = aLoan({ accountInfo: null, guarantors: [aGuarantor()] });
    const { page, answer, fail } = await showLoan(secretary, loan, { 'loans.get': null });
    await page.press('View Details of LN-1');
    await fail('loans.get', OFFLINE);
    await page.shows('Could not load loan details.');
    await page.press('Retry');
    await answer('loans.get', loan);
    expect(namesOf('tab')).toEqual(['Request', 'Applicant', 'Status', 'Repayments']);
    expect(await page.count('button', /^(Approve|Decline|Accept|Refuse|Replace)/)).toBe(0);
    await page.press('Repayments', 'tab');
    await page.shows('No repayment history found.');
  });

  it('records consent given on paper and replaces a guarantor, and Escape closes one dialog at a time', async () => {
    const { page, sent, answer } = await showLoan(admin, aLoan({ guarantors: [aGuarantor()] }));
    await page.press('View Details of LN-1');
    await page.press('Accept for COOP0002');
    await page.press('Accept');
    await answer('loans.answer');
    await page.press('Replace for COOP0002');
    await page.fill('Membership Code', 'COOP0003');
    await page.key('Enter');
    await answer('loans.replaceGuarantor');
    expect([...sent('loans.answer'), ...sent('loans.replaceGuarantor')]).toEqual([
      ['LN-1', 'COOP0002', 'ACCEPTED', 'key-1'],
      ['LN-1', 'COOP0002', 'COOP0003', 'key-2'],
    ]);

    await page.press('Decline');
    await page.key('Escape');
    expect([await page.count('dialog'), await page.count('dialog', 'Loan Details')]).toEqual([1, 1]);
  });
});
