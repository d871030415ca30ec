import { describe, expect, it } from 'vitest';
import { guarantorAnswer } from '../../../src/machines/guarantorAnswer';
import { loanForm, offerFor } from '../../../src/machines/member/loanForm';
import { isFullyRepaid, takesRepayment } from '../../../src/machines/member/loans';
import { loanDetails, loanList, replaceGuarantor } from '../../../src/machines/staff/loans';
import { ACCOUNT, aLoan, aRunningLoan, aSaver } from '../../support/requests';
import { ada, admin, aMember, inOffice, inPortal, secretary } from '../../support/samples';
import { offers, open, openFor } from '../harness/configuration';

describe('loanForm', () => {
  const start = (change = {}) => openFor(loanForm, aSaver(change));
  const exceeds = (limit: string) => `The requested amount exceeds your maximum loanable limit of NGN ${limit}.`;
  const MISSING = 'Please provide all 2 required guarantor membership codes.';

  async function offered(values: object, change = {}) {
    const form = await start(change);
    form.actor.send({ type: 'change', values });
    return offerFor(form.context());
  }

  it('Rounding: plans 100,000 in three, the first a month from today', async () => {
    expect((await offered({ requestAmount: '100,000' })).plan).toEqual([
      { dueDate: '2026-04-15', amount: 33_333_33 },
      { dueDate: '2026-05-15', amount: 33_333_33 },
      { dueDate: '2026-06-15', amount: 33_333_34 },
    ]);
    expect((await offered({ requestAmount: '100,000', repaymentOption: 'QUARTERLY' })).plan).toEqual([
      { dueDate: '2026-06-15', amount: 100_000_00 },
    ]);
  });

  it.for([
    ['100,000', {}, 0],
    ['100,000.01', {}, 2],
    ['50,000', { outstandingLoanBalance: 30_000, pendingLoanAmount: 20_000 }, 0],
    ['50,000.01', { outstandingLoanBalance: 30_000, pendingLoanAmount: 20_000 }, 2],
  ] as const)('for %s with %o asks for %i guarantors', async ([requestAmount, change, count]) => {
    expect((await offered({ requestAmount }, change)).guarantors).toHaveLength(count);
  });

  it.for([
    ['', {}, 'Please enter a valid loan amount.'],
    ['0', {}, 'Please enter a valid loan amount.'],
    ['-5', {}, 'Please enter a valid loan amount.'],
    ['200,000.01', {}, exceeds('200,000')],
    ['150,000.01', { outstandingLoanBalance: 30_000, pendingLoanAmount: 20_000 }, exceeds('150,000')],
    ['1', { freeSavings: 0 }, exceeds('0')],
    ['80,000.01', { freeSavings: undefined, savingsBalance: 40_000 }, exceeds('80,000')],
  ] as const)('refuses the amount "%s" with %o', async ([requestAmount, change, problem]) => {
    expect((await start(change)).refuses({ requestAmount })).toEqual({ requestAmount: problem });
  });

  it.for([
    ['No guarantor', [], MISSING],
    ['A blank guarantor', ['COOP0002', ' '], MISSING],
    ['The borrower', ['COOP0002', 'coop0001'], 'A borrower cannot be their own guarantor.'],
    [
      'Same guarantor twice',
      ['COOP0002', 'coop0002 '],
      'COOP0002 is named twice. Each guarantor must be a different member.',
    ],
  ] as const)('%s: refused', async ([, guanratorMemberCodes, problem]) => {
    const problems = (await start()).refuses({ requestAmount: '200,000', guanratorMemberCodes });
    expect(problems).toEqual({ guanratorMemberCodes: problem });
  });

  it("sends the policy's first option, medium priority, and no guarantor that the amount does not need", async () => {
    const form = await start();
    form.submit({ requestAmount: '5,000.15', guanratorMemberCodes: ['COOP0002'] });
    expect(await form.outcomeOf('loans.request')).toEqual({
      sent: [
        {
          membershipCode: 'COOP0001',
          requestAmount: 5000.15,
          priority: 'MEDIUM',
          comment: '',
          repaymentOption: 'MONTHLY',
          guanratorMemberCodes: [],
          accountInfo: ACCOUNT,
        },
      ],
      failure: 'An error occurred while submitting the request.',
      success: 'Loan request submitted successfully for review!',
    });
  });

  it('sends what was chosen, with the codes as the server knows them', async () => {
    const form = await start();
    const chosen = { priority: 'HIGH', repaymentOption: 'QUARTERLY' };
    form.submit({
      ...chosen,
      requestAmount: '160,000',
      comment: ' Roof ',
      guanratorMemberCodes: [' coop0002', 'COOP0003'],
    });
    expect(form.sent('loans.request')[0][0]).toMatchObject({
      ...chosen,
      comment: 'Roof',
      guanratorMemberCodes: ['COOP0002', 'COOP0003'],
    });
  });

  it('leaves the limit to a server that sends no policy', async () => {
    const form = open(loanForm, inPortal({ ...ada, configuration: undefined }), { member: aMember() });
    await form.answer('members.get', aSaver({ cooperative: { name: 'Unity Cooperative' } }));
    form.submit({ requestAmount: '900,000' });
    expect(form.sent('loans.request')).toMatchObject([[{ requestAmount: 900_000 }, 'key-1']]);
  });
});

it('offers a repayment on an approved loan with a balance, and calls a paid one fully repaid', () => {
  const loans = [
    aLoan(),
    aLoan({ requestStatus: 'DECLINED' }),
    aRunningLoan({ outstandingLoanBalance: 0.01 }),
    aRunningLoan({ outstandingLoanBalance: 0 }),
    aRunningLoan({ outstandingLoanBalance: 0, requestStatus: 'CLOSED' }),
  ];
  expect(loans.map(takesRepayment)).toEqual([false, false, true, false, false]);
  expect(loans.map(isFullyRepaid)).toEqual([false, false, false, true, true]);
});

describe('guarantors', () => {
  const subject = { loanReferenceNumber: 'LN-1', guarantor: 'COOP0002' };

  it.for([
    ['ACCEPTED', 'Guarantee accepted.'],
    ['REFUSED', 'Guarantee refused.'],
  ])('guarantorAnswer sends %s', async ([status, success]) => {
    const form = open(guarantorAnswer, inPortal(ada), { ...subject, status });
    form.submit();
    expect(await form.outcomeOf('loans.answer')).toEqual({
      sent: ['LN-1', 'COOP0002', status],
      failure: 'An error occurred.',
      success,
    });
  });

  it('replaceGuarantor needs a code, and sends it', async () => {
    const form = open(replaceGuarantor, inOffice(admin), subject);
    expect(form.refuses({ membershipCode: ' ' })).toEqual({ membershipCode: 'Membership Code is required.' });
    form.submit({ membershipCode: 'coop0003 ' });
    expect(await form.outcomeOf('loans.replaceGuarantor')).toEqual({
      sent: ['LN-1', 'COOP0002', 'COOP0003'],
      failure: 'An error occurred while updating.',
      success: 'The new guarantor has been asked.',
    });
  });

  it("are managed with loans:update, on a pending loan that is not the officer's own", () => {
    const managesGuarantors = (viewer, loan) =>
      ['answer', 'replace'].some((name) => offers(loanDetails, viewer, name, { loan }));
    const own = aLoan({ loanRequester: admin.members[0] });
    expect([aLoan(), aRunningLoan(), own].map((loan) => managesGuarantors(inOffice(admin), loan))).toEqual([
      true,
      false,
      false,
    ]);
    expect(managesGuarantors(inOffice(secretary), aLoan())).toBe(false);
  });
});

it('loanList keeps its search under a status, and drops both for another sort', () => {
  const list = open(loanList, inOffice(admin), { status: 'PENDING' });
  const filter = (filters: object) => list.actor.send({ type: 'filter.change', filters });
  filter({ sort: 'loanReferenceNumber' });
  list.actor.send({ type: 'search.change', search: 'ada' });
  filter({ status: 'CLOSED' });
  expect(list.sent('loans.page').flat()).toEqual([
    { page: 1, per_page: 10, sort: 'loanReferenceNumber', status: 'PENDING' },
    { page: 1, per_page: 10, sort: 'loanReferenceNumber' },
    { page: 1, per_page: 10, sort: 'loanReferenceNumber', search: 'ada', status: 'CLOSED' },
  ]);
});
