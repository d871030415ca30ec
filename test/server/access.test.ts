import { sql } from 'kysely';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { openApp, openEmptyApp, startApp } from '../support/server/app';
import { bankOf, statementForm } from '../support/server/bank';
import { formOf, ok, type Client } from '../support/server/client';
import { creditOf, nominee, RAM, SUPPLIER } from '../support/server/credit';
import { pathOf, PNG } from '../support/server/files';
import { openingBalance, runningLoan, tenthOf } from '../support/server/imports';
import { ACCOUNT, decisionOf, officeOf, referenceOf } from '../support/server/office';
import { REQUESTS } from '../support/server/requests';
import { sheetForm } from '../support/server/sheetFiles';
import { foundSociety, PASSWORD, userDetails, verdicts } from '../support/server/society';
import { STEPS, takeSteps, type Step } from '../support/server/standing';
import { treasuryOf } from '../support/server/treasury';

const app = officeOf(await openApp());
afterAll(() => app.close());

const member = await app.addHolder(500_000);
const other = await foundSociety(app, 'OTHER');
const callers = {
  visitor: app.visitor,
  member,
  'another member': await app.addSaver(),
  secretary: app.secretary,
  admin: app.admin,
  "another cooperative's admin": other.admin,
};
const { code } = member;

let count = 0;
let month = 8;
const newMonth = () => tenthOf(month++);
let unpaid = 0;
let reminded = 0;
await app.approvedMandate(member, 10_000, '01-01-2026');
const outstandingMonth = () => tenthOf(--unpaid).slice(0, 7);
const pendingMandate = async () => (await ok(member.setMandate(20_000, '01-01-2028'))).id;

const { loanReferenceNumber } = await member.loanOf(50_000);
const { walletID } = await member.walletWith(50_000);
const borrower = await app.addHolder();
const guaranteeing = async () =>
  `/loans/${(await ok(borrower.borrow(1, [member]))).loanReferenceNumber}/guarantors/${code}`;
const newPlan = () => ({ membershipCode: code, startDate: newMonth(), numberOfMonths: 1 });
const newSchedule = async () => `/schedules/${(await ok(member.post('/schedules/member', newPlan())))[0].id}`;
const proofOf = async (caller: Client) => ({ evidenceOfPaymentUrl: (await caller.upload(PNG)).data });
async function deciding(name: string) {
  const { kind, ask } = await REQUESTS[name]!(member);
  return async () => decisionOf(kind, await ask(), 'APPROVED');
}

/** Routes that anyone's call would use up get a member of their own, brought to the state that the call needs. */
async function memberAfter(steps: Step[]) {
  const each = await app.addMember();
  await takeSteps(app.admin, each, ...steps);
  return each;
}
const stepAfter =
  (step: Step, ...before: Step[]) =>
  async () =>
    STEPS[step]((await memberAfter(before)).code);
const newUserId = async () => (await app.addApplicant({ emailAddress: null })).id;
const granting = (path: string, grants: object) => async (): Promise<Call> => [
  path,
  { userIds: [await newUserId()], ...grants },
];

const newBatch = async () =>
  `/batches/${(await ok(app.admin.post('/contributions', [{ membershipCode: code, contributionDate: newMonth() }])))[0].batchId}`;

// A loan made in the past, so that it is overdue.
await app.reconfigure({ loanDefaulter: { hasWarningLetter: true, canDeductFromGuarantor: true } });
const late = await app.addHolder();
app.clock.set('2027-06-01T09:00:00Z');
const overdue = `/loans/${(await late.loanOf(12_000)).loanReferenceNumber}`;
await (await app.addHolder()).loanOf(12_000);
app.clock.set('2027-07-15T09:00:00Z');

const treasurer = await app.addOfficer('admin', 'treasurer');
const INCOME = { debit: 'bank', credit: 'income', amount: 100, date: '10-05-2027', reason: 'Entrance fees' };
const newCorrection = async () =>
  `/corrections/${(await ok(treasurer.post('/corrections/entries', INCOME))).id}/status`;
await ok(app.admin.post(await newCorrection(), { status: 'APPROVED' }));
/** A proposal is hidden from an officer who could not decide it. */
const PROPOSAL = [401, 403, 403, 404, 200, 404];
async function newProposal(by: Client) {
  const { configuration } = await app.db.selectFrom('cooperatives').selectAll().orderBy('id').executeTakeFirstOrThrow();
  await app.reconfigure({ dualControl: true });
  const { proposalId } = await ok(by.post('/auth/register/bulk', [{ firstName: 'Musa', lastName: `No${count++}` }]));
  await app.reconfigure(JSON.parse(configuration));
  return `/proposals/${proposalId}`;
}
const MAY = { startMonth: '2027-05', endMonth: '2027-05' };
const TERMS = new URLSearchParams(MAY).toString();
const paid = (await member.history(await member.walletWith(1)))[0].referenceNumber;
const RICE = { name: 'Rice', profit: 1, date: '01-07-2027', expirationDate: '01-07-2028' };

const RANGE = 'startDate=01-01-2027&endDate=31-12-2027';
const previewOf = (path: string, type: string) => (): Call => [
  path,
  { type, rows: [{ row: 2, membershipCode: code }] },
];

async function payrollAfter(before: string, step: string): Promise<Call> {
  await app.admin.post(`/payroll/2027-08/${before}`);
  return [`/payroll/2027-08/${step}`];
}

type Call = [path: string, body?: unknown];
type Row = [statuses: number[], call?: (caller: Client) => Call | Promise<Call>];

const EVERYONE = [200, 200, 200, 200, 200, 200];
const ANY_USER = [401, 200, 200, 200, 200, 200];
const OWN = { currentPassword: PASSWORD };
// The last caller gets a list too, but their own cooperative's, which a test below looks into.
const STAFF_LIST = [401, 403, 403, 200, 200, 200];
const ONE_MEMBER = [401, 200, 403, 200, 200, 404];
const MEMBER_OR_ADMIN = [401, 200, 403, 403, 200, 404];
const ADMIN_ENTERS = [401, 201, 403, 403, 201, 404];
const ADMIN_DECIDES = [401, 403, 403, 403, 200, 404];
const STAFF_UPLOADS = [401, 403, 403, 201, 201, 404];
const ADMIN_UPLOADS = [401, 403, 403, 403, 201, 404];
const STAFF_READS = [401, 403, 403, 200, 200, 404];
const MEMBER_ALONE = [401, 200, 403, 403, 403, 403];

const bank = bankOf(app);
const credit = async () => (await bank.store(['2027-07-01', `Line ${count++}`, 1000]))[0];
const newPayment = async () => [(await ok(member.repay({ amount: 1 }))).referenceNumber];
async function duePayout(): Promise<string> {
  const accountInfo = { bankName: 'Kuda', accountNumber: '2000000001', accountName: 'Ada Obi' };
  return referenceOf(await ok(app.approve('withdrawal', await ok(member.withdraw(1, { accountInfo })))));
}
const pendingRun = async () =>
  `/payout-runs/${(await ok(treasurer.post('/payout-runs', { references: [await duePayout()] }))).id}`;
const released = `/payout-runs/${(await bank.release(await duePayout())).id}`;
const ADMIN_OWN = [401, 403, 403, 403, 200, 200];

const lending = creditOf(treasuryOf(app));
const KIND = {
  cap: 50_000,
  tenorOfLoan: 4,
  eligibleContributionPeriod: 0,
  noOfGuarantorRequired: 0,
  fromPercentSavingsRequiresGuarantor: 100,
};
const newKind = () => ({ ...KIND, name: `Kind ${count++}` });
const newOffer = async () => `/offers/${(await lending.offer({ cost: 1, price: 2 })).id}`;
const LONGER = { kind: 'RESCHEDULE', months: 24, reason: 'Hard times' };
const changeable = async () => `/loans/${(await member.loanOf(1)).loanReferenceNumber}/changes`;
async function dead() {
  const each = await app.addMember();
  await takeSteps(treasurer, each, 'recordDeath');
  return { membershipCode: each.code };
}
/** Closed, with a closure that payroll has since added to, and whose further payout was reversed. */
async function leftWithMoney() {
  const each = await memberAfter(['requestClosure', 'confirmClosure']);
  await lending.deduct(each, '10-07-2027', 1000);
  await lending.reverse((await lending.payoutsOf(each))[0]);
  return { membershipCode: each.code };
}

const CREDIT: Record<string, Row> = {
  'POST /loan-kinds': [[401, 403, 403, 403, 201, 201], () => ['/loan-kinds', newKind()]],
  'PUT /loan-kinds/{id}': [
    ADMIN_DECIDES,
    async () => [`/loan-kinds/${(await ok(app.admin.post('/loan-kinds', newKind()))).id}`, newKind()],
  ],
  'POST /loans/{reference}/changes/preview': [
    MEMBER_OR_ADMIN,
    () => [`/loans/${loanReferenceNumber}/changes/preview`, LONGER],
  ],
  'POST /loans/{reference}/changes': [ADMIN_ENTERS, async () => [await changeable(), LONGER]],
  'GET /loans/{reference}/changes': [ONE_MEMBER, () => [`/loans/${loanReferenceNumber}/changes`]],
  'POST /loan-changes/{id}/status': [
    ADMIN_DECIDES,
    async () => [
      `/loan-changes/${(await ok(member.post(await changeable(), LONGER))).id}/status`,
      { status: 'DECLINED' },
    ],
  ],
  'GET /loan-changes/pagination': [STAFF_LIST],
  'POST /offers': [[401, 403, 403, 403, 201, 201], () => ['/offers', RAM]],
  'POST /offers/{id}/close': [ADMIN_DECIDES, async () => [`${await newOffer()}/close`]],
  'POST /offers/{id}/stock': [
    ADMIN_DECIDES,
    async () => [`${await newOffer()}/stock`, { kind: 'PURCHASE', quantity: 1, note: 'Kara', accountInfo: SUPPLIER }],
  ],
  'POST /offers/{id}/orders': [ADMIN_ENTERS, async () => [`${await newOffer()}/orders`, { membershipCode: code }]],
  'GET /offers/pagination': [STAFF_LIST],
  'GET /offers/member/{membershipCode}': [ONE_MEMBER],
  'GET /offers/{id}': [STAFF_READS, async () => [await newOffer()]],
  'PUT /members/{membershipCode}/nominees': [
    MEMBER_OR_ADMIN,
    () => [`/members/${code}/nominees`, { nominees: [nominee(`Heir ${count++}`, 100)] }],
  ],
  'POST /members/death/record': [
    ADMIN_DECIDES,
    async (caller) => STEPS.recordDeath((await app.addMember()).code, (await caller.upload(PNG)).data ?? 'none'),
  ],
  'POST /members/death/confirm': [ADMIN_DECIDES, async () => ['/members/death/confirm', await dead()]],
  'POST /members/death/undo': [ADMIN_DECIDES, async () => ['/members/death/undo', await dead()]],
  'POST /members/closure/further-payout': [
    ADMIN_DECIDES,
    async () => ['/members/closure/further-payout', await leftWithMoney()],
  ],
};

const BANK: Record<string, Row> = {
  'POST /bank/statements': [
    STAFF_LIST,
    () => ['/bank/statements', statementForm('Date,Narration,Amount\n01-07-2027,A,1')],
  ],
  'GET /bank/statements/pagination': [STAFF_LIST],
  'DELETE /bank/statements/{id}': [
    STAFF_READS,
    async () => [
      `/bank/statements/${
        (
          await app.db
            .selectFrom('bankLines')
            .select('statementId')
            .where('id', '=', await credit())
            .execute()
        )[0].statementId
      }`,
    ],
  ],
  'GET /bank/reconciliation': [STAFF_LIST],
  'GET /bank/reconciliation/file': [STAFF_LIST],
  'GET /bank/lines/pagination': [STAFF_LIST],
  'GET /bank/work': [STAFF_LIST],
  'GET /bank/lines/{id}': [STAFF_READS, async () => [`/bank/lines/${await credit()}`]],
  'POST /bank/matches': [
    STAFF_READS,
    async () => ['/bank/matches', [{ lineId: await credit(), references: await newPayment() }]],
  ],
  'POST /bank/lines/{id}/unmatch': [
    STAFF_READS,
    async () => [`/bank/lines/${(await ok(bank.match(await credit(), await newPayment())))[0].id}/unmatch`],
  ],
  'POST /bank/lines/{id}/give': [
    STAFF_READS,
    async () => [`/bank/lines/${await credit()}/give`, { membershipCode: code }],
  ],
  'POST /bank/entries': [ADMIN_DECIDES, async () => ['/bank/entries', { lineIds: [await credit()] }]],
  'POST /payments/status': [
    STAFF_READS,
    async () => ['/payments/status', { references: await newPayment(), status: 'DECLINED' }],
  ],
  'GET /desk': [STAFF_LIST],
  'GET /desk/summary': [STAFF_LIST],
  'GET /payouts/pagination': [STAFF_LIST],
  'POST /payouts/{reference}/paid': [
    ADMIN_DECIDES,
    async () => [`/payouts/${await duePayout()}/paid`, { bankReference: '1' }],
  ],
  'POST /payouts/{reference}/failed': [
    ADMIN_DECIDES,
    async () => [
      `/payouts/${(await ok(app.admin.post(`/payouts/${await duePayout()}/paid`, { bankReference: '1' }))).reference}/failed`,
      { reason: 'No' },
    ],
  ],
  'PUT /payouts/{reference}/account': [
    ADMIN_DECIDES,
    async () => [`/payouts/${await duePayout()}/account`, { accountInfo: ACCOUNT }],
  ],
  'GET /payouts/layout': [STAFF_LIST],
  'PUT /payouts/layout': [ADMIN_OWN, async () => ['/payouts/layout', await ok(app.admin.get('/payouts/layout'))]],
  'GET /payout-runs/pagination': [STAFF_LIST],
  'POST /payout-runs': [ADMIN_UPLOADS, async () => ['/payout-runs', { references: [await duePayout()] }]],
  'GET /payout-runs/{id}': [STAFF_READS, () => [released]],
  'POST /payout-runs/{id}/release': [ADMIN_DECIDES, async () => [`${await pendingRun()}/release`]],
  'POST /payout-runs/{id}/cancel': [ADMIN_DECIDES, async () => [`${await pendingRun()}/cancel`]],
  'GET /payout-runs/{id}/file': [ADMIN_DECIDES, () => [`${released}/file`]],
  'GET /payout-runs/{id}/schedule': [STAFF_READS, () => [`${released}/schedule`]],
};

const BOOKS: Record<string, Row> = {
  'GET /books/trial-balance': [STAFF_LIST],
  'GET /books/income-and-expenditure': [STAFF_LIST, () => [`/books/income-and-expenditure?${RANGE}`]],
  'GET /books/balance-sheet': [STAFF_LIST],
  'GET /books/members/pagination': [STAFF_LIST],
  'GET /books/entries/pagination': [STAFF_LIST],
  'GET /books/months': [STAFF_LIST],
  'GET /books/months/{month}/pending': [STAFF_LIST, () => ['/books/months/2027-01/pending']],
  'POST /books/months/{month}/lock': [[401, 403, 403, 403, 200, 200], () => ['/books/months/2020-01/lock']],
  'POST /books/months/{month}/unlock': [[401, 403, 403, 403, 403, 403], () => ['/books/months/2020-01/unlock']],
  'GET /members/{membershipCode}/statement': [ONE_MEMBER, () => [`/members/${code}/statement?${RANGE}`]],
  'GET /receipts/{reference}': [ONE_MEMBER, () => [`/receipts/${paid}`]],
  'POST /corrections/reversals': [
    ADMIN_UPLOADS,
    () => ['/corrections/reversals', { reference: paid, reason: 'Unpaid' }],
  ],
  'POST /corrections/entries': [[401, 403, 403, 403, 201, 201], () => ['/corrections/entries', INCOME]],
  'POST /corrections/{id}/status': [ADMIN_DECIDES, async () => [await newCorrection(), { status: 'DECLINED' }]],
  'POST /corrections/{id}/withdraw': [
    ADMIN_DECIDES,
    async () => [`/corrections/${(await ok(app.admin.post('/corrections/entries', INCOME))).id}/withdraw`],
  ],
  'GET /corrections/pagination': [STAFF_LIST],
  'GET /awaiting/pagination': [STAFF_LIST],
  'GET /proposals/pagination': [STAFF_LIST],
  'GET /proposals/{id}/sheet': [PROPOSAL, async () => [`${await newProposal(treasurer)}/sheet`]],
  'POST /proposals/{id}/status': [
    PROPOSAL,
    async () => [`${await newProposal(treasurer)}/status`, { status: 'DECLINED' }],
  ],
  'POST /proposals/{id}/withdraw': [PROPOSAL, async () => [`${await newProposal(app.admin)}/withdraw`]],
  'GET /arrears/pagination': [STAFF_LIST],
  'GET /loans/{reference}/installments': [ONE_MEMBER, () => [`/loans/${loanReferenceNumber}/installments`]],
  'POST /loans/{reference}/warning': [ADMIN_DECIDES, () => [`${overdue}/warning`]],
  'GET /loans/{reference}/warning-letter': [STAFF_READS, () => [`${overdue}/warning-letter`]],
  'GET /loans/{reference}/recovery': [STAFF_READS, () => [`${overdue}/recovery`]],
  'GET /distributions/preview': [STAFF_LIST, () => [`/distributions/preview?${TERMS}`]],
  'GET /distributions/preview/shares/pagination': [
    STAFF_LIST,
    () => [`/distributions/preview/shares/pagination?${TERMS}`],
  ],
  // The other cooperative has nothing to share.
  'POST /distributions': [[401, 403, 403, 403, 201, 422], () => ['/distributions', MAY]],
  'GET /distributions/pagination': [STAFF_LIST],
  'GET /distributions/{id}/shares/pagination': [STAFF_READS, () => ['/distributions/1/shares/pagination']],
  'GET /members/{membershipCode}/shares': [ONE_MEMBER],
  'POST /loans/{reference}/recovery': [ADMIN_DECIDES, () => [`${overdue}/recovery`, {}]],
};

/** A status for each of `callers`, in order. Every record that a call names is `member`'s, and made afresh. */
const ROUTES: Record<string, Row> = {
  'GET /health': [EVERYONE],
  'GET /openapi.json': [EVERYONE],
  'GET /cooperatives/profile': [EVERYONE],
  'POST /auth/login': [EVERYONE, () => ['/auth/login', { uniqueParameter: 'admin', password: PASSWORD }]],
  'POST /auth/password/request/email': [EVERYONE, () => ['/auth/password/request/email', { identifier: 'nobody' }]],
  'POST /auth/password/reset': [
    [400, 400, 400, 400, 400, 400],
    () => ['/auth/password/reset', { verificationCode: 'guess', uniqueParameter: 'member1', newPassword: PASSWORD }],
  ],
  'POST /auth/register': [[401, 403, 403, 403, 201, 201], () => ['/auth/register', userDetails(`new${count++}`)]],
  'GET /auth/verify/email/{code}': [
    [401, 403, 403, 403, 200, 404],
    async () => [`/auth/verify/email/${(await app.addApplicant()).user.emailVerificationCode}`],
  ],
  'GET /users/pagination': [STAFF_LIST],
  'GET /users/verified/false': [[401, 403, 403, 403, 200, 200]],
  'GET /users/{id}': [ONE_MEMBER, () => [`/users/${member.id}`]],
  'PUT /users/{id}/profile': [
    [401, 200, 403, 403, 200, 404],
    () => [`/users/${member.id}/profile`, { lastName: 'Eze' }],
  ],
  // Everyone signed in gets as far as the new password, which is too short so that their tokens last.
  'POST /auth/password/change': [
    [401, 400, 400, 400, 400, 400],
    () => ['/auth/password/change', { currentPassword: PASSWORD, newPassword: 'short' }],
  ],
  'POST /auth/logout': [ANY_USER],
  'GET /auth/sign-ins': [ANY_USER],
  'POST /auth/sign-ins/{id}/end': [[401, 404, 404, 404, 404, 404], () => ['/auth/sign-ins/unknown/end']],
  'POST /auth/sign-ins/end-others': [ANY_USER],
  'GET /auth/second-factor': [ANY_USER],
  'GET /auth/second-factor/secret': [ANY_USER],
  'POST /auth/second-factor': [[401, 400, 400, 400, 400, 400], () => ['/auth/second-factor', OWN]],
  'POST /auth/second-factor/recovery-codes': [
    [401, 409, 409, 409, 409, 409],
    () => ['/auth/second-factor/recovery-codes', OWN],
  ],
  'POST /auth/second-factor/off': [ANY_USER, () => ['/auth/second-factor/off', OWN]],
  'POST /auth/email/change': [ANY_USER, () => ['/auth/email/change', { ...OWN, emailAddress: 'own@example.org' }]],
  'POST /auth/email/confirm': [
    [400, 400, 400, 400, 400, 400],
    () => ['/auth/email/confirm', { verificationCode: 'guess' }],
  ],
  'POST /users/{id}/email': [
    ADMIN_DECIDES,
    async () => [`/users/${await newUserId()}/email`, { emailAddress: 'new@example.org' }],
  ],
  'POST /auth/verify/bulk': [ADMIN_DECIDES, granting('/auth/verify/bulk', {})],
  'POST /users/roles': [ADMIN_DECIDES, granting('/users/roles', { roleIds: ['secretary'] })],
  'POST /users/roles/remove': [ADMIN_DECIDES, granting('/users/roles/remove', { roleIds: ['secretary'] })],
  'POST /users/permissions': [ADMIN_DECIDES, granting('/users/permissions', { permIds: ['loans:view'] })],
  'POST /users/permissions/remove': [ADMIN_DECIDES, granting('/users/permissions/remove', { permIds: ['loans:view'] })],
  'POST /users/{id}/turn-down': [
    ADMIN_DECIDES,
    async () => [`/users/${await newUserId()}/turn-down`, { reason: 'No' }],
  ],
  'GET /users/turned-down/pagination': [[401, 403, 403, 403, 200, 200]],
  'POST /users/{id}/deactivate': [ADMIN_DECIDES, async () => [`/users/${await newUserId()}/deactivate`]],
  'POST /users/{id}/activate': [
    ADMIN_DECIDES,
    async () => [`/users/${(await ok(app.admin.post(`/users/${await newUserId()}/deactivate`))).id}/activate`],
  ],
  'POST /users/{id}/password-link': [ADMIN_DECIDES, async () => [`/users/${await newUserId()}/password-link`]],
  'POST /users/{id}/password-link/mail': [ADMIN_DECIDES, () => [`/users/${member.id}/password-link/mail`]],
  // The other cooperative has no one without a password.
  'POST /users/password-links': [
    [401, 403, 403, 403, 200, 422],
    () => app.addImported().then(() => ['/users/password-links']),
  ],
  'POST /members/{membershipCode}/suspend': [ADMIN_DECIDES, stepAfter('suspend')],
  'POST /members/{membershipCode}/unsuspend': [ADMIN_DECIDES, stepAfter('unsuspend', 'suspend')],
  'GET /members/{membershipCode}/closure': [ONE_MEMBER],
  'POST /members/closure/request': [ADMIN_DECIDES, stepAfter('requestClosure')],
  'POST /members/closure/confirm': [ADMIN_DECIDES, stepAfter('confirmClosure', 'requestClosure')],
  'POST /members/reopen/request': [ADMIN_DECIDES, stepAfter('requestReopening', 'requestClosure', 'confirmClosure')],
  'POST /members/reopen/confirm': [
    ADMIN_DECIDES,
    stepAfter('confirmReopening', 'requestClosure', 'confirmClosure', 'requestReopening'),
  ],
  'GET /roles': [STAFF_LIST],
  'GET /permissions': [STAFF_LIST],
  'GET /members/pagination': [STAFF_LIST],
  'GET /members/{membershipCode}': [ONE_MEMBER],
  'GET /members/{membershipCode}/overview': [MEMBER_ALONE],
  'GET /members/details/{id}': [ONE_MEMBER, () => [`/members/details/${member.memberId}`]],
  'PUT /members/{id}': [MEMBER_OR_ADMIN, () => [`/members/${member.memberId}`, { nextOfKin: null }]],
  'POST /mandates': [
    [401, 201, 403, 201, 201, 404],
    () => ['/mandates', { membershipCode: code, name: 'More', amount: 15_000, startDate: '01-01-2028' }],
  ],
  'PUT /mandates/{id}': [ONE_MEMBER, async () => [`/mandates/${await pendingMandate()}`, { amount: 25_000 }]],
  'PUT /mandates/{id} to decline': [
    [401, 403, 403, 200, 200, 404],
    async () => [`/mandates/${await pendingMandate()}`, { status: 'DECLINED' }],
  ],
  'POST /mandates/{id}/approve': [
    [401, 403, 403, 200, 200, 404],
    async () => [`/mandates/${await pendingMandate()}/approve`],
  ],
  'POST /mandates/{id}/cancel': [MEMBER_ALONE, async () => [`/mandates/${await pendingMandate()}/cancel`]],
  'GET /mandates/pagination/{membershipCode}': [ONE_MEMBER],
  'POST /contributions': [
    [401, 201, 403, 201, 201, 404],
    async (caller) => {
      const { data: evidenceOfPaymentImageUrl } = await caller.upload(PNG);
      return ['/contributions', [{ membershipCode: code, contributionDate: newMonth(), evidenceOfPaymentImageUrl }]];
    },
  ],
  'POST /contributions/status': [
    [401, 403, 403, 200, 200, 404],
    async () => ['/contributions/status', verdicts(await ok(member.pay([newMonth()])), 'APPROVED')],
  ],
  'GET /contributions/pagination': [STAFF_LIST],
  'GET /contributions/pagination/member/{membershipCode}': [ONE_MEMBER],
  'GET /contributions/months/member/{membershipCode}': [ONE_MEMBER],
  'GET /outstandcontributions/pagination/member/{membershipCode}': [ONE_MEMBER],
  'GET /outstandcontributions/excused/member/{membershipCode}': [ONE_MEMBER],
  'POST /outstandcontributions/excuse': [
    [401, 403, 403, 201, 201, 404],
    () => ['/outstandcontributions/excuse', { membershipCode: code, months: [outstandingMonth()], reason: 'On leave' }],
  ],
  'POST /schedules/member': [[401, 201, 403, 201, 201, 404], () => ['/schedules/member', newPlan()]],
  'PUT /schedules/{id}': [ONE_MEMBER, async () => [await newSchedule(), { scheduledForDate: newMonth() }]],
  'DELETE /schedules/{id}': [ONE_MEMBER, async () => [await newSchedule()]],
  'GET /schedules/member/{membershipCode}': [ONE_MEMBER],
  'POST /loans/request': [ADMIN_ENTERS, () => ['/loans/request', { membershipCode: code, requestAmount: 1 }]],
  'POST /loans/status': [ADMIN_DECIDES, await deciding('loan')],
  'GET /loans': [STAFF_LIST],
  'GET /loans/pagination': [STAFF_LIST],
  'GET /loans/pagination/member/{membershipCode}': [ONE_MEMBER],
  'GET /loans/member/{membershipCode}/outstanding': [ONE_MEMBER],
  'GET /loans/{reference}': [ONE_MEMBER, () => [`/loans/${loanReferenceNumber}`]],
  'GET /loans/{reference} as its guarantor': [
    [401, 403, 403, 200, 200, 404],
    async () => [(await guaranteeing()).split('/guarantors')[0]!],
  ],
  'GET /loans/guarantees/member/{membershipCode}': [ONE_MEMBER],
  'POST /loans/{reference}/guarantors/{membershipCode}': [
    MEMBER_OR_ADMIN,
    async () => [await guaranteeing(), { status: 'ACCEPTED' }],
  ],
  'PUT /loans/{reference}/guarantors/{membershipCode}': [
    ADMIN_DECIDES,
    async () => [await guaranteeing(), { membershipCode: 'COOP0002' }],
  ],
  'POST /loanrepayments/submit': [
    [401, 201, 403, 201, 201, 404],
    async (caller) => ['/loanrepayments/submit', { membershipCode: code, amount: 1, ...(await proofOf(caller)) }],
  ],
  'POST /loanrepayments/status': [[401, 403, 403, 200, 200, 404], await deciding('repayment')],
  'GET /loanrepayments/pagination': [STAFF_LIST],
  'GET /loanrepayments/loan/{reference}': [ONE_MEMBER, () => [`/loanrepayments/loan/${loanReferenceNumber}`]],
  'POST /withdrawals/request': [
    ADMIN_ENTERS,
    () => ['/withdrawals/request', { membershipCode: code, requestAmount: 1 }],
  ],
  'POST /withdrawals/status': [ADMIN_DECIDES, await deciding('withdrawal')],
  'GET /withdrawals/pagination': [STAFF_LIST],
  'GET /withdrawals/pagination/member/{membershipCode}': [ONE_MEMBER],
  'POST /wallets': [ADMIN_ENTERS, () => ['/wallets', { membershipCode: code, name: 'Hajj', startDate: '01-07-2027' }]],
  'GET /wallets/pagination': [STAFF_LIST],
  'GET /wallets/member/{membershipCode}': [ONE_MEMBER],
  'POST /wallets/credit': [
    ADMIN_ENTERS,
    async (caller) => ['/wallets/credit', { walletId: walletID, amount: 1, ...(await proofOf(caller)) }],
  ],
  'POST /wallets/debit': [ADMIN_ENTERS, () => ['/wallets/debit', { walletID, amount: 1 }]],
  'POST /wallets/transaction/process': [ADMIN_DECIDES, await deciding('wallet debit')],
  'GET /wallets/{walletID}/transactions/pagination': [
    ONE_MEMBER,
    () => [`/wallets/${walletID}/transactions/pagination`],
  ],
  'GET /requests/{reference}/sent-with': [
    MEMBER_ALONE,
    async () => [`/requests/${referenceOf(await ok(member.withdraw(1)))}/sent-with`],
  ],
  'POST /requests/{reference}/cancel': [
    MEMBER_ALONE,
    async () => [`/requests/${referenceOf(await ok(member.withdraw(1)))}/cancel`],
  ],
  'POST /requests/{reference}/cancel-together': [
    MEMBER_ALONE,
    async () => [`/requests/${referenceOf(await ok(member.withdraw(1)))}/cancel-together`, { alongWith: [] }],
  ],
  'POST /auth/register/bulk': [
    [401, 403, 403, 403, 201, 201],
    () => ['/auth/register/bulk', [{ firstName: 'Ada', lastName: `Obi ${count++}` }]],
  ],
  'POST /mandates/bulk': [
    STAFF_UPLOADS,
    () => ['/mandates/bulk', [{ membershipCode: code, amount: 5000, startDate: newMonth() }]],
  ],
  'POST /loanrepayments/submit/bulk': [
    STAFF_UPLOADS,
    () => ['/loanrepayments/submit/bulk', [{ membershipCode: code, amount: 1, confirmRepeat: true }]],
  ],
  'POST /balances/bulk': [ADMIN_UPLOADS, async () => ['/balances/bulk', [openingBalance(await app.addMember())]]],
  'POST /loans/bulk': [ADMIN_UPLOADS, async () => ['/loans/bulk', [runningLoan(await app.addMember())]]],
  'GET /register': [STAFF_LIST],
  'GET /payroll/{month}': [STAFF_LIST, () => ['/payroll/2027-07']],
  'GET /payroll/{month}/short': [STAFF_LIST, () => ['/payroll/2027-07/short']],
  'GET /payroll/{month}/unpaid': [STAFF_LIST, () => ['/payroll/2027-07/unpaid']],
  'POST /payroll/{month}/send': [[401, 403, 403, 200, 200, 422], () => payrollAfter('withdraw', 'send')],
  'POST /payroll/{month}/withdraw': [[401, 403, 403, 200, 200, 409], () => payrollAfter('send', 'withdraw')],
  'POST /payroll/{month}/remind': [
    [401, 403, 403, 200, 200, 409],
    () => [`/payroll/${tenthOf(-reminded++ - 6).slice(0, 7)}/remind`],
  ],
  'PUT /uploads/layouts': [STAFF_LIST, () => ['/uploads/layouts', { type: 'mandates', signature: 'a', meanings: {} }]],
  'GET /deductions': [STAFF_LIST, () => ['/deductions?month=2027-07']],
  'GET /batches/pagination': [STAFF_LIST],
  'GET /batches/{id}/records/pagination': [
    [401, 403, 403, 200, 200, 404],
    async () => [`${await newBatch()}/records/pagination`],
  ],
  'POST /batches/{id}/status': [
    [401, 403, 403, 200, 200, 404],
    async () => [`${await newBatch()}/status`, { status: 'APPROVED' }],
  ],
  'GET /configurations': [[401, 403, 403, 403, 200, 200]],
  'PUT /configurations/{id}': [
    ADMIN_DECIDES,
    async () => [`/configurations/${app.cooperativeId}`, (await ok(app.admin.get('/configurations')))[0]],
  ],
  'GET /reports/summary/contributions': [STAFF_LIST],
  'GET /reports/summary/loans': [STAFF_LIST],
  'GET /reports/summary/repayments': [STAFF_LIST],
  'GET /reports/summary/users': [STAFF_LIST],
  'GET /requests/pagination': [STAFF_LIST],
  'GET /notifications/pagination': [STAFF_LIST],
  'GET /notifications/pagination of a member': [
    MEMBER_ALONE,
    () => [`/notifications/pagination?membershipCode=${code}`],
  ],
  'POST /writes/outcome': [ANY_USER, () => ['/writes/outcome', { key: 'key', attempt: 'attempt' }]],
  'POST /notifications/read': [STAFF_LIST, () => ['/notifications/read', { upTo: 1 }]],
  'POST /notifications/read of a member': [
    MEMBER_ALONE,
    () => ['/notifications/read', { membershipCode: code, upTo: 1 }],
  ],
  'GET /search': [STAFF_LIST, () => ['/search?search=ada']],
  'GET /messages/unsent/pagination': [[401, 403, 403, 403, 200, 200]],
  'GET /audit/choices': [[401, 403, 403, 403, 200, 200]],
  'GET /audit/pagination': [[401, 403, 403, 403, 200, 200]],
  'GET /reports/financial': [STAFF_LIST, () => [`/reports/financial?${RANGE}`]],
  // The other cooperative has no loans.
  'GET /reports/download': [[401, 403, 403, 200, 200, 404], () => [`/reports/download?type=loans&${RANGE}`]],
  'POST /investments': [[401, 403, 403, 403, 201, 201], () => ['/investments', RICE]],
  'POST /investments/{id}/result': [
    ADMIN_DECIDES,
    async () => [
      `/investments/${(await ok(app.admin.post('/investments', RICE))).id}/result`,
      { outcome: 'PROFIT', amount: 1, date: '02-07-2027' },
    ],
  ],
  ...BOOKS,
  ...BANK,
  ...CREDIT,
  'GET /investments/pagination': [STAFF_LIST],
  'POST /uploads/sheet': [STAFF_LIST, () => ['/uploads/sheet', sheetForm('repayments', `Code,Amount\n${code},1`)]],
  'POST /uploads/check': [STAFF_LIST, previewOf('/uploads/check', 'mandates')],
  'POST /uploads/check of balances': [[401, 403, 403, 403, 200, 200], previewOf('/uploads/check', 'balances')],
  'POST /uploads/skipped': [[401, 403, 403, 403, 200, 200], previewOf('/uploads/skipped', 'loans')],
  'GET /templates/{type}': [STAFF_LIST, () => ['/templates/contributions']],
  'GET /templates/{type} of members': [[401, 403, 403, 403, 200, 200], () => ['/templates/members']],
  'POST /uploads/image': [[401, 201, 201, 201, 201, 201], () => ['/uploads/image', formOf(PNG)]],
  'GET /files/{id}': [EVERYONE, async () => [pathOf(await ok(member.upload(PNG)))]],
};

test('the table has every route, and no other', async () => {
  const { paths } = (await app.visitor.get('/openapi.json')).body;
  const served = Object.entries<object>(paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method.toUpperCase()} ${path.replace('/v1', '')}`),
  );
  const listed = new Set(Object.keys(ROUTES).map((route) => route.split(' ', 2).join(' ')));
  expect([...listed].sort()).toEqual(served.sort());
});

const auditor = await app.addOfficer('auditor');

/** Calls that are not a GET, and that reach only the caller's own sign-in, bell, files or keys. */
const PERSONAL = [
  'POST /auth/login',
  'POST /auth/password/request/email',
  'POST /auth/password/reset',
  'POST /auth/password/change',
  'POST /auth/logout',
  'POST /auth/sign-ins/{id}/end',
  'POST /auth/sign-ins/end-others',
  'POST /auth/second-factor',
  'POST /auth/second-factor/recovery-codes',
  'POST /auth/second-factor/off',
  'POST /auth/email/change',
  'POST /auth/email/confirm',
  'POST /notifications/read',
  'POST /uploads/image',
  'POST /writes/outcome',
];

/** The auditor reads all of the books, and is refused every write. */
function auditorGets(route: string): number | undefined {
  if (route.startsWith('GET /auth/verify')) return 403;
  if (route.startsWith('GET')) return route in BOOKS ? 200 : undefined;
  return PERSONAL.includes(route) ? undefined : 403;
}

/** A member can have only ten of each pending. */
async function declineLeftovers() {
  const pending = (table: 'mandates' | 'loans', { memberId }) =>
    app.db.selectFrom(table).where((row) => row.and({ memberId, status: 'PENDING', batchId: null }));
  for (const { id } of await pending('mandates', member).select('id').execute()) {
    await ok(member.post(`/mandates/${id}/cancel`));
  }
  for (const each of [member, borrower]) {
    const loans = await pending('loans', each)
      .select(sql<string>`reference`.as('referenceNumber'))
      .execute();
    for (const loan of loans) await ok(each.takeBack(loan));
  }
}

test.each(Object.entries(ROUTES))('%s', async (route, [others, call]) => {
  const [method = '', pattern = ''] = route.split(' ');
  const statuses = [auditorGets(route), ...others];
  for (const [index, [name, caller]] of Object.entries({ auditor, ...callers }).entries()) {
    if (statuses[index] === undefined) continue;
    const [path, body] = (await call?.(caller)) ?? [pattern.replace('{membershipCode}', code)];
    const send = () => caller.send(method, path, body);
    const { status } = await (statuses[index]! >= 400 ? app.unchangedBy(send) : send());
    expect({ name, status }).toEqual({ name, status: statuses[index] });
  }
  await declineLeftovers();
  // That has ended the callers' tokens, which are of the first version.
  if (route.endsWith('end-others')) await app.db.updateTable('users').set({ tokenVersion: 0 }).execute();
});

test('a route that declares no access rule cannot be added', async () => {
  const empty = await openEmptyApp();
  onTestFinished(() => empty.close());
  expect(() => empty.server.get('/v1/secrets', () => 'open')).toThrow('GET /v1/secrets declares no access rule.');
});

describe('cooperatives are kept apart', () => {
  test("a superadmin's lists hold nothing of another cooperative", async () => {
    await ok(member.pay([newMonth()]));
    await app.addApplicant();
    const lists = ['/users/pagination', '/users/verified/false', '/members/pagination', '/contributions/pagination'];
    await Promise.all([ok(member.withdraw(1)), ok(member.repay({ amount: 1 }))]);
    lists.push('/loans', ...['loans', 'loanrepayments', 'withdrawals', 'wallets'].map((area) => `/${area}/pagination`));
    lists.push('/books/members/pagination', '/books/entries/pagination', '/arrears/pagination');
    for (const path of [...lists, '/members/pagination?status=ACTIVE', `/users/pagination?search=${code}`]) {
      expect(JSON.stringify(await ok(app.superadmin.get(path)))).toMatch(/COOP\d{4}/);
      expect(JSON.stringify(await ok(other.superadmin.get(path)))).not.toMatch(/COOP/);
    }
  });

  test('a profile in a second cooperative is reached by its owner, as a member only', async () => {
    const home = await startApp();
    const away = await foundSociety(home, 'AWAY');
    const officer = await home.addMember({ roleNames: ['admin', 'member'] });
    const [linked, neighbour] = [await away.addSaver(), await away.addSaver()];
    await linked.become({ userId: officer.id });

    const codesSeenBy = async (reader: Client) =>
      (await ok(reader.get(`/users/${officer.id}`))).members.map((each) => each.membershipCode);
    expect(await codesSeenBy(officer)).toEqual(['COOP0001', 'AWAY0001']);
    expect(await codesSeenBy(home.superadmin)).toEqual(['COOP0001']);

    const item = await officer.item('10-06-2027', { membershipCode: linked.code });
    const paid = await ok(officer.post('/contributions', [item]));
    expect((await ok(away.admin.get('/contributions/pagination'))).data).toEqual(paid);
    await home.refuses(404, /not found/, () => officer.post('/contributions/status', verdicts(paid, 'APPROVED')));
    await home.refuses(404, /not found/, () => officer.get(`/members/${neighbour.code}`));
    await home.refuses(403, /permission/, () => officer.put(`/mandates/${linked.mandate.id}`, { status: 'DECLINED' }));
  });
});

test("a permission reaches other people's records only for staff", async () => {
  const holder = await app.addSaver();
  await app.db.insertInto('userPermissions').values({ userId: holder.id, permission: '*' }).execute();
  for (const path of ['/members/pagination', `/members/${code}`, `/users/${member.id}`]) {
    await app.refuses(403, /permission/, () => holder.get(path));
  }
});

test("a member cannot slip another's month into their own list", async () => {
  const items = [await member.item(newMonth()), await member.item(newMonth(), { membershipCode: 'COOP0002' })];
  await app.refuses(403, /permission/, () => member.post('/contributions', items));
});
