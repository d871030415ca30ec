import { expect, it } from 'vitest';
import { aSaverUnder, EMERGENCY } from '../../support/credit';
import { OUR_SETTINGS } from '../../support/office';
import { ada, superadmin } from '../../support/samples';
import { showPage } from '../harness/showApp';
import { factShown, rowsShown } from '../harness/tables';

it('Kinds of Loan opens from Configurations, lists each with its rules, and stops offering one', async () => {
  const loanKinds = [EMERGENCY, { ...EMERGENCY, id: 2, name: 'Hajj', noOfGuarantorRequired: 0, isOffered: false }];
  const { page, sent } = await showPage(superadmin, 'configurations', {
    'office.settings': () => ({ ...OUR_SETTINGS, loanKinds }),
  });
  await page.press('Kinds of Loan');
  const terms = { Cap: '₦150,000.00', 'Runs For': 'Up to 2 months', 'Waiting Period': '1 month', Action: 'Edit' };
  expect(rowsShown()).toEqual([
    { ...terms, Name: 'Emergency', Guarantors: '1, above 50% of savings' },
    { ...terms, Name: 'HajjNo longer offered', Guarantors: 'None' },
  ]);
  await page.press('Edit Emergency');
  await page.holds('Cap', '150,000');
  await page.press('Offer it to members', 'checkbox');
  await page.press('Save');
  expect(sent('office.saveLoanKind')).toMatchObject([[1, { name: 'Emergency', isOffered: false }, expect.any(String)]]);
});

it('Request New Loan follows the kind and the months that are chosen', async () => {
  const { page, sent } = await showPage(ada, 'loans', { 'members.get': () => aSaverUnder({ loanKinds: [EMERGENCY] }) });
  await page.press('Request New Loan');
  await page.choose('Kind of Loan', '1');
  expect(['Loan Limit', 'Without Guarantors'].map(factShown)).toEqual(['₦150,000.00', '₦50,000.00']);
  await page.fill('Loan Amount', '30,000');
  await page.press(/^2 installments of ₦15,000\.00/);
  await page.choose('Months', '1');
  await page.shows('1 installment of ₦30,000.00');
  await page.press('Submit Request');
  expect(sent('loans.request')).toMatchObject([[{ kindId: 1, months: 1, requestAmount: 30_000 }, 'key-1']]);
});

it('Request New Loan asks for no kind where there is none', async () => {
  const { page } = await showPage(ada, 'loans', { 'members.get': () => aSaverUnder({}) });
  await page.press('Request New Loan');
  await page.shows('Loan Limit');
  await page.lacks('Kind of Loan');
});
