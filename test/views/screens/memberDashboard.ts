// Today is 15 March 2026.
import { screen, within } from '@testing-library/react';
import { describe, expect, it } from 'vitest';
import { anOverview, aRunningLoan } from '../../support/requests';
import { aContribution, ada, aMandate, aMember, aUser, OFFLINE, pageOf } from '../../support/samples';
import { happens } from '../harness/page';
import { showPage } from '../harness/showApp';
import { factShown, tabsOf } from '../harness/tables';

const linesOf = (name: string) =>
  within(screen.getByRole('list', { name }))
    .getAllByRole('listitem')
    .map(({ textContent }) => textContent);

const unpaid = (month: string) => ({ month, amount: 20_000 });

/** ₦5,000 of the first installment is repaid, and ₦2,000 more is under review. */
const lateLoan = aRunningLoan({
  outstandingLoanBalance: 25_000,
  pendingRepaymentAmount: 2000,
  installments: ['2026-01-15', '2026-02-15', '2026-03-15'].map((dueDate) => ({ dueDate, amount: 10_000 })),
});

const owing = { outstanding: ['2026-01', '2026-02'].map(unpaid), nextMonth: unpaid('2026-03'), loans: [lateLoan] };

const showOwing = (member = aMember()) =>
  showPage(aUser({ members: [member] }), 'dashboard', {
    'members.overview': () => anOverview({ ...owing, member }),
    'loans.outstandingOf': () => [lateLoan],
  });

describe("the member's dashboard", () => {
  it('shows a balance before its own request is answered, and keeps it when that fails', async () => {
    const { page, answer, fail } = await showPage(ada, 'dashboard', { 'members.overview': null });
    await page.shows('₦1,250,000.15');
    await fail('members.overview', OFFLINE);
    await page.shows('₦1,250,000.15', 'Could not load member details.');
    await page.press('Retry');
    const member = aMember({ savingsBalance: 100, investmentBalance: 20, profitBalance: 3.45 });
    const recent = [
      {
        reference: 'WD-1',
        description: 'Withdrawal',
        amount: 50,
        status: 'DECLINED',
        endedAs: 'TAKEN_BACK',
        day: '2026-03-14',
      },
    ];
    await answer('members.overview', anOverview({ member, walletBalance: 7, recent }));
    expect(screen.getByLabelText('Total Balance')).toHaveTextContent(/₦123\.45.*₦3\.45 of profit.*₦7\.00 in wallets/);
    expect(linesOf('Latest records')).toEqual(['WithdrawalMar 14, 2026₦50.00Taken Back']);
  });

  it('lists what is due, earliest first, and opens the payment of the overdue months, once', async () => {
    const { page, world } = await showOwing();
    expect(factShown('Owed on Loans')).toBe('₦25,000.00');
    expect(linesOf('Payments due')).toEqual([
      'Loan LN-12 installments, since Jan 15, 2026₦13,000.00OverduePay',
      'Contributions for 2 monthsThe oldest is January 2026₦40,000.00OverduePay',
      'Contribution for March 2026Due by Mar 31, 2026₦20,000.00Pay',
    ]);
    await page.press('Pay Contributions for 2 months');
    expect(tabsOf('Months')).toEqual(['Jan 2026', 'Feb 2026']);
    await page.press('Close dialog');
    await page.press('Dashboard');
    await happens(() => world.ports.history.back());
    await page.shows('No contribution history found.');
    expect(await page.count('dialog')).toBe(0);
  });

  it("opens the repayment of a loan's overdue installments", async () => {
    const { page } = await showOwing();
    await page.press('Pay Loan LN-1');
    expect(factShown('Total')).toBe('₦13,000.00');
  });

  it('offers a member who is leaving no payment', async () => {
    const { page } = await showOwing(aMember({ closureStatus: 'REQUEST_ACCOUNT_CLOSE' }));
    expect([linesOf('Payments due').length, await page.count('button', /^Pay/)]).toEqual([3, 0]);
  });

  it.for([
    [{ approvedMembership: false, mandates: [] }, 'You have no mandate yet.'],
    [{ mandates: [aMandate({ status: 'PENDING' })] }, 'Your mandate is pending approval.'],
    [{ closureStatus: 'CLOSED', mandates: [] }, 'Nothing is overdue.'],
  ] as const)('tells a member with %o: %s', async ([standing, text]) => {
    const { page } = await showPage(aUser({ members: [aMember(standing)] }), 'dashboard');
    await page.shows(text);
  });

  it("is put together from the base API's lists where the server has no overview", async () => {
    const loan = { loanReferenceNumber: 'LN-1', outstandingLoanBalance: 9000, installmentAmount: 4000 };
    const { sent } = await showPage(ada, 'dashboard', {
      offers: () => false,
      'contributions.outstandingOf': () => pageOf([unpaid('2026-02')]),
      'contributions.pageOf': () => pageOf([aContribution()]),
      'loans.pageOf': () => pageOf(['APPROVED', 'PENDING'].map((requestStatus) => ({ ...loan, requestStatus }))),
    });
    expect(linesOf('Payments due')).toEqual([
      'Contribution for February 2026Was due Feb 28, 2026₦20,000.00OverduePay',
      'Loan LN-1The next installment₦4,000.00Pay',
    ]);
    expect(linesOf('Latest records')).toEqual(['Contribution for March 2026Mar 1, 2026₦20,000.00Pending']);
    expect(sent('members.overview')).toEqual([]);
  });
});
