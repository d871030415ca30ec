// A loan's history of changes, their decision and consent, and what outlasts a loan. Asking is the workflow `loanChange`.
import { describe, expect, it } from 'vitest';
import { aChange, aChangePreview } from '../../support/credit';
import { aGuarantee, aGuarantor, aRepayment, aRunningLoan, aSaver } from '../../support/requests';
import { ada, admin, aFile, pageOf } from '../../support/samples';
import { showPage } from '../harness/showApp';
import { cardShown, factShown, namesOf, rowsShown } from '../harness/tables';

const changing = aRunningLoan({ changeCount: 1, pendingChange: 'CHG-8' });
const writtenOff = aRunningLoan({
  requestStatus: 'CLOSED',
  outstandingLoanBalance: 0,
  nextDueDate: null,
  writtenOff: 30_000,
  writtenOffLeft: 20_000,
  owedToGuarantors: [aGuarantor({ amount: 40_000 })],
});

const showOwn = (loan: object, replies = {}) =>
  showPage(ada, 'loans', { 'loans.pageOf': () => pageOf([loan]), ...replies });

const showToOfficer = (loan: object, replies = {}) =>
  showPage(admin, 'loans', { 'loans.page': () => pageOf([loan]), 'loans.get': () => loan, ...replies });

async function showChanges(change: object) {
  const app = await showToOfficer(changing, { 'loanChanges.of': () => [change] });
  await app.page.shows('A change awaits a decision');
  await app.page.press('View Details of LN-1');
  await app.page.press('Changes', 'tab');
  return app;
}

describe('a pending change', () => {
  it('is shown to the borrower before and after, and can be taken back but not doubled', async () => {
    const { page, sent } = await showOwn(changing, { 'loanChanges.of': () => [aChange()] });
    expect(cardShown('LN-1').buttons).not.toContain('Change This Loan');
    await page.press('Changes: One Is Pending of LN-1');
    expect(rowsShown()).toEqual([
      { Loan: 'Owed', Before: '₦60,000.00', After: '₦60,000.00' },
      { Loan: 'Installment', Before: '₦5,000.00', After: '₦2,500.00' },
      { Loan: 'Last Due', Before: 'Mar 15, 2027', After: 'Mar 15, 2028' },
    ]);
    await page.shows('Reason: School fees');
    await page.press('Take Back CHG-8');
    await page.shows('Take back this change?');
    await page.press('Take Back');
    expect(sent('requests.takeBack')).toEqual([['CHG-8', [], 'key-1']]);
  });

  it('cannot be approved before its guarantor accepts, which an officer records from paper', async () => {
    const obstacle = 'Every guarantor must accept first: COOP0002 has not answered.';
    const { page, sent } = await showChanges(aChange({ consents: [aGuarantor()], obstacle }));
    expect(cardShown('Reschedule over 24 months')).toMatchObject({
      text: expect.stringContaining(obstacle),
      buttons: ['Accept', 'Refuse', 'Decline'],
    });
    await page.press('Accept for COOP0002');
    await page.press('Accept');
    expect(sent('loanChanges.answer')).toEqual([['LN-1', 'COOP0002', { status: 'ACCEPTED', changeId: 8 }, 'key-1']]);
  });

  it('shows an officer what a write-off costs, and is approved at that amount', async () => {
    const preview = aChangePreview({ owed: 0, installment: 0, lastDueDate: null }, { expense: 55_000 });
    const { page, sent, answer } = await showChanges(aChange({ kind: 'WRITE_OFF', amount: 60_000, preview }));
    expect(factShown('Expense')).toBe('₦55,000.00');
    await page.press('Approve CHG-8');
    expect(await page.count('dialog', 'Approve Change')).toBe(1);
    await page.press('Approve');
    await answer('loanChanges.decide');
    expect(sent('loanChanges.decide')).toMatchObject([[8, { status: 'APPROVED', expectedTotal: 60_000 }, 'key-1']]);
    await page.shows('Change approved.');
  });

  it('is decided at the desk, which shows where each hold would go', async () => {
    const holding = (membershipCode: string) => ({ holds: [{ membershipCode, amount: 40_000 }] });
    const { before, ...rest } = aChangePreview(holding('COOP0003'));
    const loanChange = aChange({ preview: { ...rest, before: { ...before, ...holding('COOP0002') } } });
    const item = {
      id: 'CHG-8',
      kind: 'loanChange',
      title: 'Ada Okafor',
      amount: 0,
      since: loanChange.requestedAt,
      loanChange,
    };
    const { page, sent } = await showPage(admin, 'desk', {
      'desk.get': () => ({ waiting: [{ kind: 'loanChange', count: 1 }], items: [item] }),
    });
    await page.shows('Changes to loans (1)');
    await page.press('Go Through All');
    expect(rowsShown().slice(-2)).toEqual([
      { Loan: 'Held of COOP0002', Before: '₦40,000.00', After: '₦0.00' },
      { Loan: 'Held of COOP0003', Before: '₦0.00', After: '₦40,000.00' },
    ]);
    await page.press(/^Approve/);
    await page.press('Approve');
    expect(sent('loanChanges.decide')).toMatchObject([[8, { status: 'APPROVED' }, 'key-1']]);
  });

  it('asks its guarantor, who sees what would then be held and what the borrower owes them', async () => {
    const change = { id: 8, summary: 'Top up by ₦30,000.00', status: 'PENDING', hold: 45_000 };
    const guarantee = aGuarantee({
      requestStatus: 'APPROVED',
      status: 'ACCEPTED',
      held: 30_000,
      owedToYou: 5000,
      change,
    });
    const { page, sent } = await showPage({ ...ada, members: [aSaver()] }, 'loans', {
      'loans.guaranteesOf': () => [guarantee],
    });
    await page.press('Guarantees', 'tab');
    expect(cardShown('Bisi Adeyemi')).toMatchObject({
      facts: {
        'Change Asked For': 'Top up by ₦30,000.00',
        'Your Answer': 'Pending',
        'Held If Approved': '₦45,000.00',
        'Held of Your Savings': '₦30,000.00',
        'The Borrower Owes You': '₦5,000.00',
      },
      buttons: ['Accept', 'Refuse'],
    });
    await page.press('Refuse LN-9');
    await page.shows('the loan stays as it is.');
    await page.press('Refuse');
    expect(sent('loanChanges.answer')).toEqual([['LN-9', 'COOP0001', { status: 'REFUSED', changeId: 8 }, 'key-1']]);
  });
});

describe('a loan that was written off', () => {
  it('is never shown as repaid, says where later money went, and can be paid back', async () => {
    const afterwards = { toGuarantors: 4000, toWrittenOff: 10_000, toSavings: 0 };
    const { page, sent, answer } = await showOwn(writtenOff, {
      'repayments.ofLoan': () => [aRepayment({ repaymentStatus: 'APPROVED', paymentAmount: 14_000, afterwards })],
    });
    expect(cardShown('LN-1')).toMatchObject({
      facts: {
        'Written Off': '₦30,000.00',
        'Not Yet Paid Back': '₦20,000.00',
        'Owed to Bisi Adeyemi (COOP0002)': '₦40,000.00',
      },
      buttons: ['Change This Loan', 'Pay Back', 'Repayment History'],
    });
    await page.lacks('Loan Fully Repaid', 'Closed');
    await page.press('Repayment History of LN-1');
    await page.shows('REP-1 · ₦4,000.00 to guarantors · ₦10,000.00 toward the write-off');

    await page.press('Pay Back');
    await page.holds('Amount', '60,000');
    await page.press('Submit Repayment');
    expect(namesOf('alert')).toEqual(['Please upload your evidence of payment.']);
    await page.attach('Evidence of Payment', aFile('teller.png'));
    await page.press('Submit Repayment');
    await answer('uploads.image', '/v1/files/teller');
    expect(sent('repayments.submit')).toMatchObject([[{ amount: 60_000, toGuarantors: true }, 'key-1']]);
  });

  it('reads Written Off in the office, and can be paid back in cash or from savings alone', async () => {
    const { page } = await showToOfficer(writtenOff);
    expect(rowsShown()[0].Status).toBe('Written Off');
    await page.press('View Details of LN-1');
    await page.press('Status', 'tab');
    expect(factShown('Not Yet Paid Back')).toBe('₦20,000.00');
    expect(await page.count('button', 'Pay Back')).toBe(1);
    await page.press('Change This Loan');
    expect([await page.count('radio', 'Repay from Savings'), await page.count('radio', 'Reschedule')]).toEqual([1, 0]);
    await page.shows('₦60,000.00 is owed.');
  });
});
