import { afterAll, describe, expect, test } from 'vitest';
import { openApp } from '../support/server/app';
import { formOf, ok } from '../support/server/client';
import { PNG } from '../support/server/files';
import { openingBalance, runningLoan } from '../support/server/imports';
import { ACCOUNT, decisionOf, KIN, officeOf } from '../support/server/office';
import { PASSWORD, userDetails, verdicts } from '../support/server/society';

const MEGABYTE = 1024 * 1024;

const app = officeOf(await openApp());
afterAll(() => app.close());
const ada = await app.addSaver();
const pending = await ok(ada.pay(['10-01-2027']));

const mandate = { membershipCode: ada.code, name: 'Monthly', amount: 5000, startDate: '01-07-2027' };
const item = { membershipCode: ada.code, contributionDate: '10-06-2027' };

const obi = await app.addHolder();
const membershipCode = obi.code;
const { loanReferenceNumber } = await obi.loanOf(12_000);
const { walletID } = await obi.walletWith(1000);
const guarantor = `/loans/${(await ok(obi.borrow(1, [ada]))).loanReferenceNumber}/guarantors/${ada.code}`;
const plan = { membershipCode, startDate: '01-07-2027', numberOfMonths: 1 };
const [schedule] = await ok(obi.post('/schedules/member', plan));
const payout = { membershipCode, requestAmount: 1, priority: 'LOW', comment: 'Rent', accountInfo: ACCOUNT };
const leaver = await app.addMember();
const [{ batchId }] = await ok(app.admin.post('/mandates/bulk', [mandate]));
const EXPENSE = { debit: 'expenses', credit: 'bank', amount: 1, date: '01-06-2027', reason: 'Stamps' };
const correction = await ok(app.superadmin.post('/corrections/entries', EXPENSE));
const venture = await ok(
  app.admin.post('/investments', {
    name: 'Yams',
    profit: 1,
    principal: 10,
    date: '01-06-2027',
    expirationDate: '01-07-2028',
  }),
);
const posting = ([path, body]: [string, unknown]) => [`POST ${path}`, body];

/** A sound request to each route that moves or plans money, or changes a person. */
const SOUND = {
  settings: [`PUT /configurations/${app.cooperativeId}`, (await ok(app.admin.get('/configurations')))[0]],
  investment: [
    'POST /investments',
    { name: 'Rice', profit: 1, principal: 1, date: '01-07-2027', expirationDate: '01-07-2028' },
  ],
  result: [`POST /investments/${venture.id}/result`, { outcome: 'LOSS', amount: 1, date: '02-06-2027' }],
  manualEntry: ['POST /corrections/entries', EXPENSE],
  reversal: ['POST /corrections/reversals', { reference: loanReferenceNumber, reason: 'Never paid' }],
  correctionDecision: [`POST /corrections/${correction.id}/status`, { status: 'DECLINED', comment: null }],
  recovery: [`POST /loans/${loanReferenceNumber}/recovery`, { fingerprint: null }],
  distribution: [
    'POST /distributions',
    { startMonth: '2027-01', endMonth: '2027-03', reservePercent: 25, educationPercent: 0, fingerprint: null },
  ],
  preview: ['POST /uploads/check', { type: 'mandates', rows: [{ row: 2, ...mandate }] }],
  skipped: ['POST /uploads/skipped', { type: 'mandates', rows: [{ row: 2, ...mandate }] }],
  reading: ['POST /notifications/read', { membershipCode: null, upTo: 1 }],
  loan: ['POST /loans/request', { ...payout, repaymentOption: 'MONTHLY', guanratorMemberCodes: [] }],
  loanDecision: posting(decisionOf('loan', await ok(obi.borrow(1)), 'APPROVED')),
  consent: [`POST ${guarantor}`, { status: 'ACCEPTED' }],
  replacement: [`PUT ${guarantor}`, { membershipCode: (await app.addMember()).code }],
  repayment: [
    'POST /loanrepayments/submit',
    { membershipCode, loanReferenceNumber, numberOfRepayment: 1, amount: null, evidenceOfPaymentUrl: null },
  ],
  repaymentDecision: posting(decisionOf('repayment', await ok(obi.repay({ amount: 1 })), 'APPROVED')),
  withdrawal: ['POST /withdrawals/request', { ...payout, source: 'SAVINGS' }],
  withdrawalDecision: posting(decisionOf('withdrawal', await ok(obi.withdraw(1)), 'APPROVED')),
  wallet: [
    'POST /wallets',
    { membershipCode, name: 'Hajj', purpose: null, startDate: '01-07-2027', expectedEndDate: '', active: true },
  ],
  deposit: ['POST /wallets/credit', { walletId: walletID, amount: 1, evidenceOfPaymentUrl: null }],
  debit: ['POST /wallets/debit', { walletID, amount: 1, accountInfo: ACCOUNT }],
  transactionDecision: posting(decisionOf('transaction', await ok(obi.debit({ walletID }, 1)), 'APPROVED')),
  schedules: ['POST /schedules/member', { ...plan, startDate: '01-01-2028' }],
  schedule: [
    `PUT /schedules/${schedule.id}`,
    { scheduledForDate: '02-07-2027', voluntaryAmount: 1, fundSavingsAmount: 1 },
  ],
  closureRequest: ['POST /members/closure/request', { membershipCode: leaver.code, closureStatus: null }],
  closure: [
    'POST /members/closure/confirm',
    { membershipCode: leaver.code, closureStatus: 'CLOSED', deleteAccount: false, expectedPayout: 0 },
  ],
  reopeningRequest: ['POST /members/reopen/request', { membershipCode: leaver.code, openStatus: null }],
  reopening: ['POST /members/reopen/confirm', { membershipCode: leaver.code, openStatus: 'OPENED' }],
  roles: ['POST /users/roles', { userIds: [leaver.id], roleIds: ['secretary'] }],
  rolesRemoved: ['POST /users/roles/remove', { userIds: [leaver.id], roleIds: ['secretary'] }],
  permissions: ['POST /users/permissions', { userIds: [leaver.id], permIds: ['loans:view'] }],
  permissionsRemoved: ['POST /users/permissions/remove', { userIds: [leaver.id], permIds: ['loans:view'] }],
  verification: ['POST /auth/verify/bulk', { userIds: [leaver.id] }],
  password: ['POST /auth/password/change', { currentPassword: '', newPassword: PASSWORD }],
  memberRows: [
    'POST /auth/register/bulk',
    [
      {
        row: 2,
        firstName: 'Uche',
        lastName: 'Eze',
        username: null,
        phoneNumber: null,
        emailAddress: null,
        membershipCode: null,
        joinDate: null,
      },
    ],
  ],
  mandateRows: ['POST /mandates/bulk', [{ ...mandate, startDate: '01-08-2027' }]],
  repaymentRows: [
    'POST /loanrepayments/submit/bulk',
    [{ membershipCode, loanReferenceNumber, numberOfRepayment: 1, amount: null, confirmRepeat: true }],
  ],
  balanceRows: ['POST /balances/bulk', [openingBalance(leaver, { investment: 0, profit: 0, monthsContributed: 1 })]],
  loanRows: ['POST /loans/bulk', [runningLoan(ada, { guarantors: null })]],
  batchDecision: [`POST /batches/${batchId}/status`, { status: 'DECLINED', comment: null }],
  approval: [`POST /mandates/${ada.mandate.id}/approve`, { comment: null }],
  likeness: [`PUT /members/${obi.memberId}`, { firstName: 'Ada', lastName: 'Obi', phoneNumber: null, imageUrl: null }],
  member: [
    `PUT /members/${obi.memberId}`,
    { accountInfo: ACCOUNT, nextOfKin: KIN, nextOfKinTwo: KIN, modeOfContribution: null },
  ],
};

test.each([
  ['settings', { loanPolicy: undefined }, 400, 'Loan policy is required.'],
  ['settings', { requireSecondOfficer: 'yes' }, 400, 'Require second officer must be true or false.'],
  ['investment', { expirationDate: '30-06-2027' }, 422, 'The expiration date cannot be before the start date.'],
  ['investment', { principal: -1 }, 400, 'Principal cannot be negative.'],
  ['result', { outcome: 'EVEN' }, 400, 'Outcome must be one of PROFIT, LOSS.'],
  ['result', { amount: 10.01 }, 422, 'The loss cannot be more than the ₦10.00 invested.'],
  ['result', { date: '16-06-2027' }, 422, 'A result cannot be dated after today.'],
  ['result', { date: '31-05-2027' }, 422, 'A result cannot be dated before the start, Jun 1, 2027.'],
  ['manualEntry', { debit: 'savings' }, 400, /^Debit must be one of bank, income, expenses/],
  ['manualEntry', { debit: 'bank' }, 422, 'Debit and credit must be different accounts.'],
  ['manualEntry', { amount: 0 }, 400, 'Amount must be greater than zero.'],
  ['reversal', { reason: ' ' }, 400, 'Reason is required.'],
  ['reversal', { reference: 'X9' }, 404, 'An entry or a batch with the reference X9 was not found.'],
  ['reversal', { reference: 'LN9' }, 404, 'Loan LN9 was not found.'],
  ['reversal', { reference: pending[0].referenceNumber }, 422, /has moved no money, so there is nothing to reverse/],
  ['correctionDecision', { status: 'PENDING' }, 400, 'Status must be one of APPROVED, DECLINED.'],
  ['recovery', { fingerprint: 7 }, 400, 'Fingerprint must be text.'],
  ['distribution', { startMonth: '2027-04' }, 400, 'The first month cannot be after the last.'],
  ['distribution', { startMonth: '1977-03' }, 400, 'A distribution covers at most 50 years.'],
  ['distribution', { endMonth: '03-2027' }, 400, 'End month must be a month, written yyyy-mm.'],
  ['distribution', { reservePercent: 101 }, 400, 'Reserve percent cannot be more than 100.'],
  ['distribution', { educationPercent: 2.555 }, 400, 'Education percent cannot have more than two decimals.'],
  ['preview', { type: 'wallets' }, 400, /^Type must be one of members, contributions/],
  ['preview', { rows: [{ row: 2, amount: [1] }] }, 400, 'Row 2: A cell must be text, a number or null.'],
  ['skipped', { rows: [{ row: 2, amount: true }] }, 400, 'Row 2: A cell must be text, a number or null.'],
  ['skipped', { rows: [] }, 400, 'The list is empty.'],
  ['reading', { upTo: 0 }, 400, 'Up to must be at least 1.'],
  ['reading', { membershipCode: 'COOP9999' }, 403, /permission/],
  ['loan', { requestAmount: 0 }, 400, 'Request amount must be greater than zero.'],
  ['loan', { priority: 'URGENT' }, 400, 'Priority must be one of LOW, MEDIUM, HIGH.'],
  ['loan', { guanratorMemberCodes: 'COOP0001' }, 400, 'Guarantor codes must be a list.'],
  ['loan', { guanratorMemberCodes: Array(51).fill('A') }, 400, 'Guarantor codes cannot have more than 50 items.'],
  ['loan', { accountInfo: { ...ACCOUNT, accountNumber: '14579' } }, 400, 'Account number must be ten digits.'],
  ['loan', { membershipCode: 'COOP9999' }, 404, 'Member COOP9999 was not found.'],
  ['loanDecision', { requestStatus: 'CLOSED' }, 400, 'Request status must be one of APPROVED, DECLINED.'],
  ['loanDecision', { approvedAmount: -1 }, 400, 'Approved amount cannot be negative.'],
  ['loanDecision', { loanReferenceNumber: 'LN9' }, 404, 'Loan LN9 was not found.'],
  ['consent', { status: 'PENDING' }, 400, 'Status must be one of ACCEPTED, REFUSED.'],
  ['replacement', { membershipCode: ' ' }, 400, 'Membership code is required.'],
  ['repayment', { numberOfRepayment: 0 }, 400, 'Number of installments must be at least 1.'],
  ['repayment', { numberOfRepayment: 1.5 }, 400, 'Number of installments must be a whole number.'],
  ['repayment', { numberOfRepayment: null }, 400, 'Give the number of installments, or an amount.'],
  ['repayment', { amount: 0.001 }, 400, 'Amount cannot have more than two decimals.'],
  ['repaymentDecision', { repayReferenceNumber: '' }, 400, 'Row 1: Repayment reference is required.'],
  ['repaymentDecision', { repayReferenceNumber: loanReferenceNumber }, 404, /^Repayment LN.* was not found/],
  ['withdrawal', { requestAmount: -1 }, 400, 'Request amount cannot be negative.'],
  ['withdrawal', { source: 'INVESTMENT' }, 400, 'Source must be one of SAVINGS, PROFIT.'],
  ['withdrawal', { accountInfo: { ...ACCOUNT, bankName: '' } }, 400, 'Bank name is required.'],
  ['withdrawalDecision', { approvedAmount: null }, 422, 'Approved amount must be greater than zero.'],
  ['withdrawalDecision', { withdrawalReferenceNumber: 'WDR9' }, 404, 'Withdrawal WDR9 was not found.'],
  ['wallet', { name: ' ' }, 400, 'Name is required.'],
  ['wallet', { expectedEndDate: '31-06-2028' }, 400, 'Expected end date must be a real date, written dd-mm-yyyy.'],
  ['deposit', { walletId: undefined }, 400, 'Wallet is required.'],
  ['deposit', { evidenceOfPaymentUrl: 'a.png' }, 422, /not one of your uploads/],
  ['debit', { amount: 0 }, 400, 'Amount must be greater than zero.'],
  ['debit', { walletID: 'WLT9' }, 404, 'Wallet WLT9 was not found.'],
  ['transactionDecision', { transactionReference: 'WTX9' }, 404, 'Wallet transaction WTX9 was not found.'],
  ['schedules', { numberOfMonths: 61 }, 400, 'Number of months cannot be more than 60.'],
  ['schedule', { fundSavingsAmount: -1 }, 400, 'Fund savings amount cannot be negative.'],
  ['closureRequest', { closureStatus: 'CLOSED' }, 400, 'Closure status must be one of REQUEST_ACCOUNT_CLOSE.'],
  ['closureRequest', { membershipCode: 'COOP9999' }, 404, 'Member COOP9999 was not found.'],
  ['closure', { closureStatus: 'OPENED' }, 400, 'Closure status must be one of CLOSED, CANCELLED.'],
  ['closure', { deleteAccount: 'false' }, 400, 'Delete account must be true or false.'],
  ['closure', { expectedPayout: -1 }, 400, 'Expected payout cannot be negative.'],
  ['reopeningRequest', { membershipCode: '' }, 400, 'Membership code is required.'],
  ['reopening', { openStatus: 'CLOSED' }, 400, 'Open status must be one of OPENED, CANCELLED.'],
  ['roles', { userIds: [] }, 400, 'Choose at least one user.'],
  ['roles', { userIds: [leaver.id, 999] }, 404, 'User 999 was not found.'],
  ['roles', { roleIds: ['chairman'] }, 400, 'Roles must be one of superadmin, admin, secretary, auditor, member.'],
  ['rolesRemoved', { roleIds: ['member'] }, 422, /^The member role comes with a membership/],
  ['permissions', { permIds: ['constructor'] }, 400, 'There is no permission named constructor.'],
  ['permissionsRemoved', { permIds: [] }, 400, 'Choose at least one permission.'],
  ['verification', { userIds: 7 }, 400, 'Users must be a list.'],
  ['password', {}, 400, 'Current password is required.'],
  ['memberRows', { lastName: ' ' }, 400, 'Row 1: Last name is required.'],
  ['memberRows', { membershipCode: 'A@1' }, 400, /^Row 1: Membership code must be up to 40 letters and digits/],
  ['mandateRows', { membershipCode: 'COOP9999', row: 7 }, 404, 'Row 7: Member COOP9999 was not found.'],
  ['repaymentRows', { numberOfRepayment: 0 }, 400, 'Give the number of installments, or an amount.'],
  ['balanceRows', { savings: -1 }, 400, 'Row 1: Savings cannot be negative.'],
  ['balanceRows', { monthsContributed: 1.5 }, 400, 'Row 1: Months contributed must be a whole number.'],
  ['loanRows', { guarantors: 7 }, 400, 'Row 1: Guarantors must be a list.'],
  ['batchDecision', { status: 'PENDING' }, 400, 'Status must be one of APPROVED, DECLINED.'],
  ['approval', { comment: 7 }, 400, 'Comment must be text.'],
  ['likeness', { firstName: ' ' }, 400, 'First name is required.'],
  ['likeness', { phoneNumber: '0803' }, 400, 'Phone number must be an 11-digit number such as 08031234567.'],
  ['likeness', { imageUrl: 'a.png' }, 422, /not one of your uploads/],
  ['member', { nextOfKin: { ...KIN, relationship: 'FRIEND' } }, 400, /^Relationship must be one of PARENT, SPOUSE/],
])('%s %#: $3', async (name, change, status, message) => {
  const [route, body] = SOUND[name];
  const [method, path] = route.split(' ');
  const changed = Array.isArray(body) ? [{ ...body[0], ...change }] : { ...body, ...change };
  await app.refuses(status, message, () => app.admin.send(method, path, changed));
});

test.each([
  ['POST /requests/NOTHING/cancel', 403, /permission/],
  ['POST /requests/WDR9/cancel', 403, /permission/],
  ['POST /mandates/first/cancel', 400, 'Id must be a number.'],
  ['POST /members/NO1/suspend', 404, 'Member NO1 was not found.'],
  ['GET /members/NO1/closure', 404, 'Member NO1 was not found.'],
  ['POST /users/me/deactivate', 400, 'Id must be a number.'],
  ['POST /users/999/password-link', 404, 'The user was not found.'],
  ['POST /users/999/password-link/mail', 404, 'The user was not found.'],
  ['POST /books/months/2027-13/lock', 400, 'Month must be a month, written yyyy-mm.'],
  ['POST /books/months/2027-06/lock', 422, 'June 2027 has not ended, so it cannot be locked.'],
  ['POST /books/months/2027-05/unlock', 403, /permission/],
  ['POST /loans/LN9/warning', 404, 'Loan LN9 was not found.'],
  ['POST /loans/LN9/recovery', 404, 'Loan LN9 was not found.'],
  ['DELETE /schedules/999', 404, 'The schedule was not found.'],
])('%s', async (route, status, message) => {
  const [method = '', path = ''] = route.split(' ');
  await app.refuses(status, message, () => app.admin.send(method, path));
});

describe('a user', () => {
  test.each([
    [{ firstName: undefined }, 'First name is required.'],
    [{ lastName: '   ' }, 'Last name is required.'],
    [{ firstName: 7 }, 'First name must be text.'],
    [{ firstName: 'A'.repeat(2001) }, 'First name cannot have more than 2,000 characters.'],
    [{ firstName: 'A\0da' }, 'First name has a character that is not text.'],
    [{ firstName: 'Ada\ud83d' }, 'First name has a character that is not text.'],
    [{ username: 'ada@example.com' }, 'Username cannot contain @.'],
    [{ username: 'a'.repeat(101) }, 'Username cannot have more than 100 characters.'],
    [
      { emailAddress: 'a@example.com\r\nBcc: b@example.com' },
      'Email address must be an address such as ada@example.com.',
    ],
    [{ phoneNumber: '0803123456' }, 'Phone number must be an 11-digit number such as 08031234567.'],
    [{ password: '1234567' }, 'Password must have at least 8 characters.'],
    [{ roleNames: ['chairman'] }, 'Role names must be one of superadmin, admin, secretary, auditor, member.'],
    [{ roleNames: 'admin' }, 'Role names must be a list.'],
  ])('%#: $1', async (change, message) => {
    const { errors } = await app.refuses(400, message, () =>
      app.admin.post('/auth/register', userDetails('obi', change)),
    );
    expect(errors).toEqual([{ message, path: expect.stringContaining(Object.keys(change)[0]!) }]);
  });
});

describe('a mandate', () => {
  const BAD_DATE = 'Start date must be a real date, written dd-mm-yyyy.';
  test.each([
    [{ amount: 0 }, 400, 'Amount must be greater than zero.'],
    [{ amount: -5000 }, 400, 'Amount cannot be negative.'],
    [{ amount: 5000.001 }, 400, 'Amount cannot have more than two decimals.'],
    [{ amount: 1e-7 }, 400, 'Amount cannot have more than two decimals.'],
    [{ amount: 100_000_000_000.01 }, 400, 'Amount cannot be more than ₦100 billion.'],
    [{ amount: 1e300 }, 400, 'Amount cannot be more than ₦100 billion.'],
    [{ amount: '5,000' }, 400, 'Amount must be a number.'],
    [{ amount: null }, 400, 'Amount is required.'],
    [{ startDate: '29-02-2027' }, 400, BAD_DATE],
    [{ startDate: '04-25-2027' }, 400, BAD_DATE],
    [{ startDate: '01-07-0027' }, 400, BAD_DATE],
    [{ startDate: '2027-07-01T00:00:00Z' }, 400, BAD_DATE],
    [{ membershipCode: 'COOP9999' }, 404, 'Member COOP9999 was not found.'],
  ])('%j', async (change, status, message) => {
    await app.refuses(status, message, () => app.admin.post('/mandates', { ...mandate, ...change }));
  });
});

describe('contributions', () => {
  const repayments = [{ loanReferenceNumber: 'LN1', amount: 100 }];
  test.each([
    [[], 400, 'The list is empty.'],
    [item, 400, 'The request must be a list.'],
    [[item, 'July'], 400, 'Row 2: It must be a JSON object.'],
    [[item, { ...item, voluntaryAmount: -1 }], 400, 'Row 2: Voluntary amount cannot be negative.'],
    [[{ ...item, savingsAmount: 0.1 + 0.2 }], 400, 'Row 1: Savings amount cannot have more than two decimals.'],
    [[{}], 400, 'Row 1: Membership code is required. Row 1: Contribution date is required.'],
    [[{ ...item, voluntaryAmount: 100_000_000_000 }], 422, 'A month cannot take more than ₦100 billion.'],
    [[item, { ...item, membershipCode: 'COOP9999' }], 404, 'Member COOP9999 was not found.'],
    [[{ ...item, wallet: 'W1' }], 404, 'Wallet W1 was not found.'],
    [[{ ...item, outStandingRepayments: repayments }], 404, 'Loan LN1 was not found.'],
  ])('%#: $2', async (body, status, message) => {
    await app.refuses(status, message, () => app.admin.post('/contributions', body));
  });

  test('a decision is one of two', async () => {
    await app.refuses(400, 'Row 1: Contribution status must be one of APPROVED, DECLINED.', () =>
      app.decide(pending, 'PENDING'),
    );
  });

  test('a list has at most 50,000 rows, and its refusal stays short', async () => {
    const send = (rows: number) => () =>
      app.admin.post('/contributions', Array(rows).fill({ ...item, savingsAmount: -1 }));
    await app.refuses(400, 'A list takes at most 50,000 rows.', send(50_001));
    const { errors } = await app.refuses(400, /^Row 1: .{0,300} and 1195 more$/, send(1200));
    expect(errors).toHaveLength(1000);
  });
});

describe('an address', () => {
  test.each([
    ['/members/pagination?page=0', 400, 'Page must be at least 1.'],
    ['/members/pagination?page=two', 400, 'Page must be a number.'],
    ['/members/pagination?page=1.5', 400, 'Page must be a whole number.'],
    ['/members/pagination?page=99999999999', 400, 'Page cannot be more than 1,000,000.'],
    ['/members/pagination?per_page=501', 400, 'per_page cannot be more than 500.'],
    ['/members/pagination?sort=passwordHash', 400, 'Sort must be one of firstName, membershipCode, emailAddress.'],
    ['/members/pagination?search=a&search=b', 400, 'Search must be text.'],
    ['/members/pagination?search=%00', 400, 'Search has a character that is not text.'],
    ['/contributions/pagination?status=PAID', 400, 'Status must be one of PENDING, APPROVED, DECLINED.'],
    ['/loans/pagination?status=PAID', 400, 'Status must be one of PENDING, APPROVED, DECLINED, CLOSED.'],
    ['/loans/LN9', 404, 'Loan LN9 was not found.'],
    ['/loans/guarantees/member/NO1', 404, 'Member NO1 was not found.'],
    ['/loans/member/NO1/outstanding', 404, 'Member NO1 was not found.'],
    ['/loans/pagination/member/NO1', 404, 'Member NO1 was not found.'],
    ['/loanrepayments/loan/LN9', 404, 'Loan LN9 was not found.'],
    ['/loanrepayments/pagination?sort=id', 400, /^Sort must be one of referenceNumber/],
    ['/withdrawals/pagination?status=CLOSED', 400, 'Status must be one of PENDING, APPROVED, DECLINED.'],
    ['/withdrawals/pagination/member/NO1', 404, 'Member NO1 was not found.'],
    ['/wallets/pagination?sort=balance', 400, 'Sort must be one of name, walletID, firstName, membershipCode.'],
    ['/wallets/member/NO1', 404, 'Member NO1 was not found.'],
    ['/wallets/WLT9/transactions/pagination', 404, 'Wallet WLT9 was not found.'],
    ['/schedules/member/NO1', 404, 'Member NO1 was not found.'],
    ['/requests/pagination?sort=amount', 400, 'Sort must be one of requestedDate.'],
    ['/notifications/pagination?status=READ', 400, 'Status must be one of UNREAD.'],
    ['/notifications/pagination?membershipCode=%00', 403, /permission/],
    ['/search?search=%00', 400, 'Search has a character that is not text.'],
    ['/audit/pagination?per_page=501', 400, 'per_page cannot be more than 500.'],
    ['/batches/pagination?status=CLOSED', 400, 'Status must be one of PENDING, APPROVED, DECLINED.'],
    ['/batches/999/records/pagination', 404, 'The batch was not found.'],
    ['/deductions', 400, 'Month is required.'],
    ['/deductions?month=2027-13', 400, 'Month must be a month, written yyyy-mm.'],
    ['/reports/financial?startDate=01-03-2027', 400, 'End date is required.'],
    ['/reports/financial?startDate=02-03-2027&endDate=01-03-2027', 400, 'The start date cannot be after the end date.'],
    ['/reports/financial?startDate=01-01-1977&endDate=01-01-2027', 400, 'A report covers at most 50 years.'],
    ['/reports/download?type=loans&startDate=02-03-2027&endDate=01-03-2027', 400, /cannot be after the end date/],
    ['/reports/download?type=users&startDate=01-03-2027&endDate=01-03-2027', 400, /^Type must be one of contrib/],
    ['/investments/pagination?sort=profit', 400, /^Sort must be one of investmentName/],
    ['/books/trial-balance?date=31-06-2027', 400, 'Date must be a real date, written dd-mm-yyyy.'],
    ['/books/balance-sheet?format=pdf', 400, 'Format must be one of xlsx.'],
    ['/books/income-and-expenditure?startDate=02-03-2027&endDate=01-03-2027', 400, /cannot be after the end date/],
    ['/books/members/pagination?per_page=501', 400, 'per_page cannot be more than 500.'],
    ['/books/entries/pagination?account=cash', 400, /^Account must be one of bank, loan/],
    ['/members/NO1/statement?startDate=01-03-2027&endDate=01-03-2027', 404, 'Member NO1 was not found.'],
    ['/members/COOP0001/statement?startDate=02-03-2027&endDate=01-03-2027', 400, /cannot be after the end date/],
    ['/members/COOP0001/statement?format=pdf', 400, 'Start date is required. End date is required.'],
    ['/receipts/LN9', 404, 'Payment LN9 was not found.'],
    ['/receipts/CTB9', 404, 'Contribution CTB9 was not found.'],
    ['/corrections/pagination?status=CLOSED', 400, 'Status must be one of PENDING, APPROVED, DECLINED.'],
    ['/arrears/pagination?status=old', 400, 'Status must be one of 1-30, 31-60, 61-90, over-90.'],
    ['/loans/LN9/installments', 404, 'Loan LN9 was not found.'],
    ['/loans/LN9/warning-letter', 404, 'Loan LN9 was not found.'],
    ['/loans/LN9/recovery', 404, 'Loan LN9 was not found.'],
    ['/distributions/preview/shares/pagination?startMonth=2027-01', 400, 'End month is required.'],
    [
      '/distributions/preview/shares/pagination?startMonth=2027-01&endMonth=2027-01&reservePercent=x',
      400,
      'Reserve percent must be a number.',
    ],
    ['/distributions/pagination?sort=id', 400, 'Sort must be one of endMonth.'],
    ['/distributions/999/shares/pagination', 404, 'The distribution was not found.'],
    ['/members/NO1/shares', 404, 'Member NO1 was not found.'],
    ['/templates/wallets', 400, /^Type must be one of members/],
    ['/members/details/999', 404, 'Member 999 was not found.'],
    ['/users/me', 400, 'Id must be a number.'],
    ['/users/2147483648', 400, 'Id cannot be more than 2,147,483,647.'],
    ['/users/999', 404, 'The user was not found.'],
    ['/members/%E0%A4%A', 400, 'The address is not valid.'],
    [`/members/${'C'.repeat(101)}`, 400, 'The address is not valid.'],
    ['/auth/verify/email/guess', 404, 'A user with this verification code was not found.'],
    ['/files/guess', 404, 'The file was not found.'],
    ['/nothing', 404, 'There is nothing at this address.'],
  ])('%s', async (path, status, message) => {
    await app.refuses(status, message, () => app.admin.get(path));
  });
});

describe('a body', () => {
  const JSON_TYPE = { headers: { 'content-type': 'application/json' } };
  const padded = (size: number) => `[]${' '.repeat(size - 2)}`;
  test.each([
    ['cut short', '/mandates', '{"amount": 5', JSON_TYPE, 400, 'The request is not valid JSON.'],
    ['with __proto__', '/mandates', '{"__proto__": {}}', JSON_TYPE, 400, 'The request is not valid JSON.'],
    ['empty', '/mandates', '', JSON_TYPE, 400, 'The request is empty.'],
    ['absent', '/contributions', undefined, {}, 400, 'The request is empty.'],
    ['as plain text', '/mandates', '{}', { headers: { 'content-type': 'text/plain' } }, 415, /as JSON/],
    ['as a form', '/mandates', formOf(PNG), {}, 415, /as JSON/],
    ['of 1 MB', '/mandates', padded(MEGABYTE), JSON_TYPE, 400, 'The request must be a JSON object.'],
    ['over 1 MB', '/mandates', padded(MEGABYTE + 1), JSON_TYPE, 413, 'The request is larger than 1 MB.'],
    ['of 20 MB in bulk', '/contributions', padded(20 * MEGABYTE), JSON_TYPE, 400, 'The list is empty.'],
    ['over 20 MB in bulk', '/contributions', padded(20 * MEGABYTE + 1), JSON_TYPE, 413, /larger than 20 MB/],
  ])('%s', async (_, path, body, sending, status, message) => {
    await app.refuses(status, message, () => app.admin.post(path, body, sending));
  });

  test('may be empty JSON where none is wanted', async () => {
    const { id } = await ok(ada.setMandate(5000, '01-01-2029'));
    expect((await app.admin.post(`/mandates/${id}/approve`, '', JSON_TYPE)).status).toBe(200);
  });
});

describe('no odd value in any field gets a 500', () => {
  const ODD = [null, true, -1, 0.5, 1e308, '', '\0', '\udc00', '%', 'ọ'.repeat(2000), [], [[]], [null], { a: {} }];
  const optional = {
    voluntaryAmount: 0,
    savingsAmount: 0,
    amount: 1,
    loanRepayment: 0,
    row: 2,
    extraOnly: false,
    wallet: null,
  };
  const fullItem = { ...item, ...optional, evidenceOfPaymentImageUrl: null, outStandingRepayments: [] };

  test.each([
    ['POST /auth/login', { uniqueParameter: 'admin', password: PASSWORD }],
    ['POST /auth/password/request/email', { identifier: 'nobody' }],
    ['POST /auth/password/reset', { verificationCode: 'guess', uniqueParameter: 'admin', newPassword: PASSWORD }],
    ['POST /auth/register', userDetails('odd', { roleNames: [] })],
    [`PUT /users/${ada.id}/profile`, { firstName: 'Ada', lastName: 'Obi', imageUrl: null }],
    ['POST /mandates', mandate],
    [`PUT /mandates/${ada.mandate.id}`, { ...mandate, status: null }],
    ['POST /contributions', [fullItem]],
    ['POST /contributions/status', verdicts(pending, 'DECLINED', 'No')],
    ...Object.values(SOUND),
  ])('%s', async (route, body) => {
    const [method = '', path = ''] = route.split(' ');
    const valid = Array.isArray(body) ? body[0]! : body;
    for (const field of Object.keys(valid)) {
      for (const value of ODD) {
        const odd = { ...valid, [field]: value };
        const { status, message = '' } = await app.admin.send(method, path, Array.isArray(body) ? [odd] : odd);
        const about = `${field}: ${JSON.stringify(value).slice(0, 20)}`;
        expect(status, about).toBeLessThan(500);
        expect(message, about).not.toMatch(/undefined|expected|Invalid input|\[object/);
      }
    }
  });
});
