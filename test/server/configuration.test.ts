import { describe, expect, test } from 'vitest';
import { SETTINGS } from '../support/office';
import { startApp } from '../support/server/app';
import { ok } from '../support/server/client';
import { ACCOUNT, decisionOf, KIN, openOffice, pathsOf } from '../support/server/office';
import { changeSettings, settingsOf } from '../support/server/settings';
import { foundSociety } from '../support/server/society';

const app = await openOffice();
const set = (values: Record<string, unknown>) => ok(changeSettings(app.admin, values));
const PREFIX = 'membershipConfig.membershipCodePrefix';
const DIGITS = 'membershipConfig.lengthOfDigitsAfterPrefix';

test('a new cooperative has the defaults, and sending them back changes nothing', async () => {
  const defaults = {
    ...SETTINGS,
    id: app.cooperativeId,
    requireSecondOfficer: true,
    dualControl: false,
    requireSecondFactor: false,
    cooperative: {
      name: 'COOP Society',
      contacts: { address: null, phoneNumber: null, emailAddress: null },
      paymentAccount: null,
      testimonials: [],
    },
    smsAvailable: false,
  };
  expect(await ok(app.admin.get('/configurations'))).toEqual([defaults]);
  expect(await set({})).toEqual(defaults);
});

test.each([
  ['loanPolicy.tenorOfLoan', 0, 422, 'The tenor in months must be a whole number from 1 to 120.'],
  ['loanPolicy.tenorOfLoan', 121, 422, /from 1 to 120/],
  ['loanPolicy.tenorOfLoan', 1.5, 422, /whole number/],
  ['loanPolicy.tenorOfLoan', '12', 400, 'Tenor of loan must be a number.'],
  ['loanPolicy.eligibleContributionPeriod', -1, 422, /before a loan must be a whole number from 0/],
  ['loanPolicy.maxPercentSavingsLoanable', -1, 422, /maximum loanable must be from 0%/],
  ['loanPolicy.maxPercentSavingsLoanable', 1e308, 422, /to 10,000%/],
  ['loanPolicy.fromPercentSavingsRequiresGuarantor', 0.001, 422, /two decimals/],
  ['loanPolicy.noOfGuarantorRequired', 11, 422, /guarantors must be a whole number from 0 to 10/],
  ['loanPolicy.repaymentOptions', [], 422, 'Choose at least one repayment option.'],
  [PREFIX, '', 422, /1 to 10 letters/],
  [PREFIX, 'COOP1', 422, /1 to 10 letters/],
  [PREFIX, 'A'.repeat(11), 422, /1 to 10 letters/],
  [DIGITS, 0, 422, /digits after the prefix must be a whole number from 1 to 10/],
  ['contributionConfig.percentOfSavings', 101, 422, /from 0% to 100%/],
  ['contributionConfig.percentageOfInvestment', 49.99, 422, /add up to 99.99%, and must make 100%/],
  ['contributionConfig.noOfContributionBeforeInvestment', 0.5, 422, /whole number/],
  ['mandateConfig.minimumMandate', 0, 422, 'The minimum mandate must be greater than zero.'],
  ['mandateConfig.minimumMandate', 500_000.01, 422, 'The minimum mandate cannot be above the maximum, ₦500,000.00.'],
  ['mandateConfig.maximumMandate', -1, 400, 'Maximum mandate cannot be negative.'],
  ['withdrawalPolicy.eligibleContributionPeriod', -1, 422, /before a withdrawal/],
  ['cooperative.name', ' ', 400, 'Name is required.'],
  ['cooperative.contacts.phoneNumber', '080', 400, /11-digit/],
])('%s cannot be %j', async (path, value, status, message) => {
  const refusal = await app.refuses(status, message, () => changeSettings(app.admin, { [path]: value }));
  expect(pathsOf(refusal)).toEqual([path]);
});

describe('the effect of', () => {
  test('the tenor, on new requests only', async () => {
    const ada = await app.addHolder();
    const [running, waiting] = [await ada.loanOf(12_000), await ok(ada.borrow(12_000))];
    await set({ 'loanPolicy.tenorOfLoan': 3 });
    expect(await ada.loanOf(12_000)).toMatchObject({ tenorOfLoan: 3, installmentAmount: 4000 });
    expect(await ok(app.approve('loan', waiting))).toMatchObject({ tenorOfLoan: 12, installmentAmount: 1000 });
    expect((await app.loan(running)).installments).toEqual(running.installments);
  });

  test('the loan limit, the guarantor threshold and the number of guarantors', async () => {
    const [ada, obi] = [await app.addHolder(), await app.addMember()];
    await set({ 'loanPolicy.maxPercentSavingsLoanable': 62.5 });
    await app.refuses(422, /limit of NGN 62,500\./, () => ada.borrow(62_500.01));
    await set({ 'loanPolicy.fromPercentSavingsRequiresGuarantor': 10 });
    await app.refuses(422, /all 2 required/, () => ada.borrow(10_000.01, [obi]));
    await set({ 'loanPolicy.noOfGuarantorRequired': 1 });
    expect((await ada.borrow(10_000.01, [obi])).status).toBe(201);
  });

  test('the repayment options', async () => {
    const ada = await app.addHolder();
    await set({ 'loanPolicy.repaymentOptions': ['BIANNUAL'] });
    await app.refuses(422, /one of BIANNUAL/, () => ada.borrow(1000, [], { repaymentOption: 'MONTHLY' }));
    expect(await ok(ada.borrow(1000, [], { repaymentOption: 'BIANNUAL' }))).toMatchObject({ installmentAmount: 500 });
  });

  test('each eligible period', async () => {
    const ada = await app.addHolder();
    await set({ 'loanPolicy.eligibleContributionPeriod': 7 });
    await app.refuses(422, /A loan needs 7 months/, () => ada.borrow(1));
    await ok(ada.withdraw(1));
    await set({ 'withdrawalPolicy.eligibleContributionPeriod': 8 });
    await app.refuses(422, /A withdrawal needs 8 months/, () => ada.withdraw(1));
  });

  test('the confirmation mail', async () => {
    await app.mail();
    await set({ 'membershipConfig.confirmationMailAfterApproval': false });
    await app.addMember();
    expect(await app.mail()).toEqual([]);
    await set({ 'membershipConfig.confirmationMailAfterApproval': true });
    await app.addMember();
    expect(await app.mail()).toMatchObject([{ subject: 'Your membership is approved' }]);
  });

  test('mandatory fields', async () => {
    const ada = await app.addHolder();
    await set({ 'membershipConfig.isMandatoryFieldsRequired': true });
    await app.refuses(422, /next of kin and bank details/, () => ada.withdraw(1));
    await ok(ada.put(`/members/${ada.memberId}`, { accountInfo: ACCOUNT, nextOfKin: KIN }));
    expect((await ada.withdraw(1)).status).toBe(201);
  });

  test('the split and the months before it, on later approvals only', async () => {
    const ada = await app.addSaver();
    const balancesAfter = async (date: string) => {
      await ok(app.decide(await ok(ada.pay([date])), 'APPROVED'));
      const { savingsBalance, investmentBalance } = await ada.profile();
      return [savingsBalance, investmentBalance];
    };
    expect(await balancesAfter('10-01-2027')).toEqual([10_000, 0]);
    await set({ 'contributionConfig.noOfContributionBeforeInvestment': 1 });
    expect(await balancesAfter('10-02-2027')).toEqual([15_000, 5000]);
    await set({ 'contributionConfig.percentOfSavings': 70.1, 'contributionConfig.percentageOfInvestment': 29.9 });
    expect(await balancesAfter('10-03-2027')).toEqual([22_010, 7990]);
  });

  test('the bounds of a mandate, and multiples, on new ones only', async () => {
    const ada = await app.addSaver();
    const ask = (amount: number) => () => ada.setMandate(amount, '01-01-2028');
    await set({ 'mandateConfig.minimumMandate': 20_000, 'mandateConfig.maximumMandate': 60_000 });
    await app.refuses(422, 'Amount must be at least NGN 20,000.', ask(10_000));
    await app.refuses(422, 'Amount cannot exceed NGN 60,000.', ask(80_000));
    await app.refuses(422, 'Amount must be a multiple of NGN 20,000.', ask(25_000));
    await set({ 'mandateConfig.isMultiple': false });
    await ok(ask(25_000)());
    expect(await ok(ada.pay(['10-06-2027']))).toMatchObject([{ amountContributed: 10_000 }]);
  });

  test('withdrawing no more than savings', async () => {
    const ada = await app.addHolder();
    expect((await ada.withdraw(101_500)).status).toBe(422);
    await set({ 'withdrawalPolicy.withdrawalNotMoreThanSavings': false });
    expect((await ada.withdraw(101_500)).status).toBe(201);
  });

  test('the second officer', async () => {
    const { code } = await app.addHolder();
    const entered = await ok(app.admin.post('/withdrawals/request', { membershipCode: code, requestAmount: 1 }));
    const decide = () => app.admin.post(...decisionOf('withdrawal', entered, 'APPROVED'));
    await app.refuses(403, /another officer/, decide);
    await set({ requireSecondOfficer: false });
    expect((await decide()).status).toBe(200);
  });
});

test('the name, contacts and testimonials reach visitors, and the payment account reaches members only', async () => {
  const home = await startApp();
  const { admin, visitor, addMember } = home;
  const shown = {
    name: 'Ìlọrin Traders',
    contacts: { address: '2 Market Road', phoneNumber: '08031234567', emailAddress: 'office@example.org' },
    testimonials: [{ name: 'Ada Obi', text: 'It works.' }],
  };
  const contacts = { ...shown.contacts, phoneNumber: '+234 803 123 4567' };
  await ok(changeSettings(admin, { cooperative: { ...shown, contacts, paymentAccount: ACCOUNT } }));
  expect(await ok(visitor.get('/cooperatives/profile'))).toEqual(shown);
  const member = await addMember();
  expect((await member.profile()).cooperative).toMatchObject({ name: shown.name, paymentAccount: ACCOUNT });
  expect(await home.mail()).toMatchObject([{ senderName: shown.name }]);
});

test('the added fields stay when left out, and the Loan Defaulter switches are kept', async () => {
  await set({ requireSecondOfficer: false, 'cooperative.paymentAccount': ACCOUNT });
  const loanDefaulter = { hasWarningLetter: true, canDeductFromGuarantor: true };
  await set({ requireSecondOfficer: undefined, cooperative: undefined, loanDefaulter });
  expect(await settingsOf(app.admin)).toMatchObject({
    requireSecondOfficer: false,
    cooperative: { name: 'COOP Society', paymentAccount: ACCOUNT },
    loanDefaulter,
  });
});

describe('membership codes', () => {
  test("a new format is for new members, and never another cooperative's, present or former", async () => {
    const home = await startApp();
    const away = await foundSociety(home, 'AWAY');
    const take = (prefix: string) => () => changeSettings(away.admin, { [PREFIX]: prefix });
    await home.refuses(422, 'Another cooperative on this server uses the prefix COOP.', take('coop'));

    const first = await home.addMember();
    await ok(changeSettings(home.admin, { [PREFIX]: ' ilr ', [DIGITS]: 6 }));
    expect((await home.addMember()).code).toBe('ILR000002');
    expect((await first.profile()).membershipCode).toBe('COOP0001');
    await home.refuses(422, /uses the prefix ILR/, take('ILR'));
    await home.refuses(422, /uses the prefix COOP/, take('COOP'));
    await ok(take('COO')());
    await ok(changeSettings(home.admin, { [PREFIX]: 'COOP' }));
    expect((await home.addMember()).code).toBe('COOP000003');
  });

  test('a format is refused if the series would come to a code that exists', async () => {
    await (await app.addMember()).become({ code: 'OLD0900' });
    const refusal = await app.refuses(422, /the code OLD0900/, () => changeSettings(app.admin, { [PREFIX]: 'OLD' }));
    expect(pathsOf(refusal)).toEqual([PREFIX]);
    await set({ [PREFIX]: 'OLD', [DIGITS]: 5 });
  });
});
