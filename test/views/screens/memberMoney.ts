import { describe, expect, it } from 'vitest';
import { aSaver, aSchedule, aTransaction, aWallet, aWithdrawal } from '../../support/requests';
import { ada, aFile, pageOf } from '../../support/samples';
import { showPage } from '../harness/showApp';
import { cardShown, factShown, rowsShown } from '../harness/tables';

describe("the member's withdrawals", () => {
  it("say why less is available than is saved, and list each with the officer's comment", async () => {
    const held = { reservedSavings: 10_000, heldForGuarantees: 30_000, outstandingLoanBalance: 20_000 };
    const partial = { requestStatus: 'APPROVED', approvedWithdrawalAmount: 60_000, processingComment: 'Rest in May' };
    await showPage(ada, 'withdrawals', {
      'members.get': () => aSaver({ ...held, availableSavings: 40_000 }),
      'withdrawals.pageOf': () => pageOf([aWithdrawal(partial)]),
    });
    expect(
      ['Savings', 'Pending withdrawals', 'Held for guarantees', 'Owed on loans', 'Available Savings'].map(factShown),
    ).toEqual(['₦100,000.00', '− ₦10,000.00', '− ₦30,000.00', '− ₦20,000.00', '₦40,000.00']);
    expect(rowsShown()).toMatchObject([
      {
        Reference: 'WD-1',
        'Amount Requested': '₦100,000.00',
        'Amount Approved': '₦60,000.00',
        Date: 'Jan 12, 2026',
        Status: 'ApprovedRest in May',
      },
    ]);
  });

  it('offer a list of banks, and warn of a wrong check digit without blocking', async () => {
    const WARNING = 'This does not look like an account number of GTBank.';
    const { page, sent } = await showPage(ada, 'withdrawals', { 'members.get': () => aSaver() });
    await page.press('Request Withdrawal');
    await page.fill('Withdrawal Amount', '20,000');
    await page.press('A new account', 'radio');
    expect(await page.count('combobox', 'Bank Name')).toBe(1);
    await page.fill('Bank Name', 'GTBank');
    await page.fill('Account Name', 'Ada Okafor');
    await page.fill('Account Number', '0016563228');
    await page.lacks(WARNING);
    await page.fill('Account Number', '0016563229');
    await page.shows(WARNING);
    await page.key('Enter');
    expect(sent('withdrawals.request')).toMatchObject([
      [{ requestAmount: 20_000, accountInfo: { accountNumber: '0016563229' } }, 'key-1'],
    ]);
  });
});

describe("the member's wallets", () => {
  const wallets = [aWallet(), aWallet({ id: 2, walletID: 'WAL-2', name: 'Sallah', active: false })];

  it('have a card each, with a history on request', async () => {
    const declined = aTransaction({ transactionStatus: 'DECLINED', processingComment: 'Unreadable' });
    const { page, answer } = await showPage(ada, 'wallets', { 'wallets.of': () => wallets });
    expect(cardShown('School fees')).toMatchObject({
      text: expect.stringMatching(/Active₦250,000\.00₦200,000\.00 available/),
      buttons: ['Deposit', 'Withdraw', 'History'],
    });
    expect(cardShown('Sallah').text).toContain('Inactive');
    await page.press('History of School fees');
    await answer('wallets.transactions', pageOf([declined], { last_page: 2 }));
    await page.shows('+ ₦5,000.15', 'Declined', 'Unreadable', 'Page 1 of 2');
    await page.press('History of Sallah');
    await answer('wallets.transactions', pageOf([]));
    await page.shows('No transactions found for this wallet.');
    await page.lacks('Unreadable');
  });

  it('give a receipt for an approved deposit alone', async () => {
    const transactions = [
      aTransaction({ transactionStatus: 'APPROVED' }),
      aTransaction({ id: 2, referenceNumber: 'TX-2' }),
      aTransaction({ id: 3, referenceNumber: 'TX-3', entryType: 'DEBIT', transactionStatus: 'APPROVED' }),
    ];
    const replies = { 'wallets.of': () => wallets, 'wallets.transactions': () => pageOf(transactions) };
    const { page, sent } = await showPage(ada, 'wallets', replies);
    await page.press('History of School fees');
    await page.press(/^Receipt/);
    expect(sent('statements.downloadReceipt')).toEqual([['TX-1']]);
  });

  it('are created, paid into and drawn on', async () => {
    const user = { ...ada, members: [aSaver()] };
    const { page, sent, answer } = await showPage(user, 'wallets', { 'wallets.of': () => [aWallet()] });
    await page.press('Create New Wallet');
    await page.fill('Wallet Name', 'Sallah');
    await page.key('Enter');
    await answer('wallets.create');

    await page.press('Deposit');
    await page.fill('Amount', '5,000.15');
    await page.attach('Proof of Payment', aFile('teller.png'));
    await page.press('Submit Deposit');
    await answer('uploads.image', '/v1/files/teller');
    await answer('wallets.credit');

    await page.press('Withdraw');
    await page.fill('Amount', '0.10');
    await page.key('Enter');
    expect(['create', 'credit', 'debit'].map((call) => sent(`wallets.${call}`)[0][0])).toMatchObject([
      { name: 'Sallah' },
      { walletId: 'WAL-1', amount: 5000.15 },
      { walletID: 'WAL-1', amount: 0.1 },
    ]);
  });
});

describe('Schedules', () => {
  async function showSchedules(schedules: object[]) {
    const app = await showPage(ada, 'contributions', { 'schedules.of': () => schedules });
    await app.page.press('Schedules', 'tab');
    return app;
  }

  it('says which is due, and starts the wizard from one that is not fulfilled', async () => {
    const { page } = await showSchedules([
      aSchedule({ id: 39, scheduledForDate: '2026-02-01', status: 'APPROVED' }),
      aSchedule({ id: 40, scheduledForDate: '2026-03-01' }),
      aSchedule(),
    ]);
    expect(rowsShown()).toMatchObject([
      { Date: 'Feb 1, 2026', Status: 'Approved', Action: '' },
      { Status: 'ScheduledDue now' },
      { Status: 'Scheduled', Mandate: '₦20,000.00', 'Additional Amount': '₦5,000.15', 'Fund Savings': '₦0.10' },
    ]);
    await page.press('Pay Apr 5, 2026');
    await page.holds('Contribution Date', '2026-04-05');
    await page.holds('Additional Amount', '5,000.15');
    await page.key('Escape');
    expect(await page.count('dialog')).toBe(0);
  });

  it('are created, edited and deleted', async () => {
    const { page, sent, answer } = await showSchedules([aSchedule()]);
    await page.press('Schedule Contributions');
    await page.fill('Number of Months', '6');
    await page.key('Enter');
    await answer('schedules.create');

    await page.press('Edit Apr 5, 2026');
    await page.fill('Fund Savings', '2,000');
    await page.key('Enter');
    await answer('schedules.update');

    await page.press('Delete Apr 5, 2026');
    await page.press('Delete');
    expect(['create', 'update', 'remove'].map((call) => sent(`schedules.${call}`)[0])).toMatchObject([
      [{ startDate: '01-04-2026', numberOfMonths: 6 }, 'key-1'],
      [41, { fundSavingsAmount: 2000 }, 'key-2'],
      [41, 'key-3'],
    ]);
  });
});
