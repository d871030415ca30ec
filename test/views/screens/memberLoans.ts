import { describe, expect, it } from 'vitest';
import { aGuarantee, aGuarantor, aLoan, aRepayment, aRunningLoan, aSaver } from '../../support/requests';
import { ada, aFile, OFFLINE, pageOf, refusal } from '../../support/samples';
import { showPage } from '../harness/showApp';
import { cardShown, factShown, namesOf } from '../harness/tables';

const showLoans = (loans: object[], replies = {}) =>
  showPage(ada, 'loans', { 'loans.pageOf': () => pageOf(loans), 'members.get': () => aSaver(), ...replies });

describe("the member's loans", () => {
  it("have a card each, with Make Repayment only while owed, and the officer's comment", async () => {
    const guarantors = [aGuarantor({ status: 'ACCEPTED', held: 30_000 })];
    await showLoans([
      aRunningLoan({ outstandingLoanBalance: 90_000, nextDueAmount: 23_333.33, guarantors }),
      aRunningLoan({ id: 2, loanReferenceNumber: 'LN-2', requestStatus: 'CLOSED', outstandingLoanBalance: 0 }),
      aLoan({ id: 3, loanReferenceNumber: 'LN-3', requestStatus: 'DECLINED', processingComment: 'Save for longer' }),
    ]);
    expect(cardShown('LN-1')).toMatchObject({
      facts: {
        'Loan Amount': '₦100,000.00',
        Balance: '₦90,000.00',
        Installment: '₦33,333.33 Monthly',
        Tenor: '3 months',
        'Next Due': '₦23,333.33 on Mar 20, 2026',
      },
      text: expect.stringMatching(/Bisi Adeyemi.*₦30,000\.00 held/),
      buttons: ['Make Repayment', 'Change This Loan', 'Due Dates', 'Repayment History'],
    });
    expect(cardShown('LN-2')).toMatchObject({
      text: expect.stringContaining('Loan Fully Repaid'),
      buttons: ['Repayment History'],
    });
    expect(cardShown('LN-3')).toMatchObject({ text: expect.stringContaining('Save for longer'), buttons: [] });
  });

  it('load a repayment history on request, with Retry', async () => {
    const { page, answer, fail } = await showLoans([aRunningLoan()], { 'repayments.ofLoan': null });
    await page.press('Repayment History of LN-1');
    await fail('repayments.ofLoan', OFFLINE);
    await page.shows('Could not load repayment history.');
    await page.press('Retry');
    await answer('repayments.ofLoan', [
      aRepayment({ repaymentStatus: 'APPROVED', loanBalance: 90_000, processingComment: 'Thank you' }),
      aRepayment({ id: 2, referenceNumber: 'REP-2' }),
    ]);
    await page.shows('Mar 5, 2026', 'Balance ₦90,000.00', 'Thank you');
    expect([await page.count('button', /^Take Back/), await page.count('button', 'Take Back REP-2')]).toEqual([1, 1]);
  });
});

describe('Request New Loan', () => {
  it('shows the limit and the plan while typing, and asks for guarantors once they are needed', async () => {
    const { page, sent } = await showLoans([]);
    await page.press('Request New Loan');
    expect(['Loan Limit', 'Without Guarantors'].map(factShown)).toEqual(['₦200,000.00', '₦100,000.00']);
    await page.fill('Loan Amount', '100,000');
    await page.shows('3 installments of ₦33,333.33, the last ₦33,333.34', 'Apr 15, 2026');
    await page.lacks('Guarantor 1');

    await page.fill('Loan Amount', '160,000');
    await page.fill('Guarantor 1', 'COOP0002');
    await page.key('Enter');
    expect(namesOf('alert')).toEqual(['Please provide all 2 required guarantor membership codes.']);
    await page.fill('Guarantor 2', 'coop0003');
    await page.key('Enter');
    expect(sent('loans.request')).toMatchObject([
      [{ requestAmount: 160_000, guanratorMemberCodes: ['COOP0002', 'COOP0003'] }, 'key-1'],
    ]);
  });

  it('warns a member who is not yet eligible, and shows a refusal of the repayment option', async () => {
    const { page, fail } = await showLoans([], { 'members.get': () => aSaver({ monthsContributed: 5 }) });
    await page.press('Request New Loan');
    await page.shows('This needs 6 months of approved contributions.');
    await page.fill('Loan Amount', '5,000');
    await page.key('Enter');
    await fail('loans.request', refusal(422, 'Repayment option must be one of ANNUALLY.', 'repaymentOption'));
    await page.shows('Repayment option must be one of ANNUALLY.');
  });
});

it("Make a Loan Repayment shows an exact total, needs evidence, and shows the server's refusal of the loan", async () => {
  const { page, sent, answer, fail } = await showLoans([aRunningLoan()], {
    'loans.outstandingOf': () => [aRunningLoan()],
  });
  await page.press('Make Repayment');
  expect(factShown('Total')).toBe('₦33,333.33');
  await page.fill('Number of Installments', '3');
  expect(factShown('Total')).toBe('₦100,000.00');
  await page.key('Enter');
  expect(namesOf('alert')).toEqual(['Please upload your evidence of payment.']);

  await page.press('Another amount', 'radio');
  await page.fill('Amount', '10,000');
  await page.attach('Evidence of Payment', aFile('teller.png'));
  await page.press('Submit Repayment');
  await answer('uploads.image', '/v1/files/teller');
  expect(sent('repayments.submit')).toMatchObject([[{ amount: 10_000 }, 'key-1']]);
  await fail('repayments.submit', refusal(409, 'LN-1 is closed.', 'loanReferenceNumber'));
  expect(namesOf('alert')).toEqual(['LN-1 is closed.']);
});

it('a guarantor follows the banner, sees what is and would be held, and accepts', async () => {
  const running = { requestStatus: 'APPROVED', status: 'ACCEPTED', outstandingLoanBalance: 120_000, held: 10_000 };
  const guarantees = [
    aGuarantee(),
    aGuarantee({ ...running, id: 8, borrower: { firstName: 'Chidi', lastName: 'Eze' } }),
  ];
  const { page, sent } = await showPage(ada, 'dashboard', { 'loans.guaranteesOf': () => guarantees });
  await page.shows('You have been asked to guarantee 1 loan(s).');
  await page.press('View');
  expect(cardShown('Bisi Adeyemi')).toMatchObject({
    facts: { Amount: '₦160,000.00', 'Held If Approved': '₦30,000.00' },
    buttons: ['Accept', 'Refuse'],
  });
  expect(cardShown('Chidi Eze')).toMatchObject({
    facts: { 'Still Owed': '₦120,000.00', 'Held of Your Savings': '₦10,000.00' },
    buttons: [],
  });
  await page.press('Accept LN-9');
  await page.press('Accept');
  expect(sent('loans.answer')).toEqual([['LN-9', 'COOP0001', 'ACCEPTED', 'key-1']]);
});

it('a guarantor is warned of a hold that is a kobo more than their available savings', async () => {
  const WARNING = 'You cannot cover a hold of ₦30,000.01: your available savings are ₦30,000.00.';
  const guarantees = [
    aGuarantee({ expectedHold: 30_000.01 }),
    aGuarantee({ id: 8, loanReferenceNumber: 'LN-8', borrower: { firstName: 'Chidi', lastName: 'Eze' } }),
  ];
  const user = { ...ada, members: [aSaver({ availableSavings: 30_000 })] };
  const { page } = await showPage(user, 'loans', { 'loans.guaranteesOf': () => guarantees });
  await page.press('Guarantees', 'tab');
  expect(cardShown('Bisi Adeyemi').text).toContain(WARNING);
  expect(cardShown('Chidi Eze').text).not.toContain('cannot cover');
  await page.press('Accept LN-9');
  expect(namesOf('dialog')).toEqual([expect.stringContaining(WARNING)]);
});

it('a due date that has passed is called overdue', async () => {
  await showLoans([aRunningLoan({ nextDueDate: '2026-03-14', nextDueAmount: 33_333.33 })]);
  expect(cardShown('LN-1').facts.Overdue).toBe('₦33,333.33 on Mar 14, 2026');
});
