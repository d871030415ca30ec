import { describe, expect, it } from 'vitest';
import { guarantorAnswer } from '../../../src/machines/guarantorAnswer';
import { loanChange } from '../../../src/machines/loanChanges/ask';
import { changeDecision } from '../../../src/machines/loanChanges/decision';
import { kindsOpenTo } from '../../../src/machines/loanChanges/terms';
import { holdWarning, isFullyRepaid, memberLoans } from '../../../src/machines/member/loans';
import { payBack } from '../../../src/machines/member/payBack';
import { loanDetails } from '../../../src/machines/staff/loans';
import { createWorld } from '../../../tools/harness/world';
import { aChange, anOrder } from '../../support/credit';
import { STANDINGS } from '../../support/office';
import { aGuarantee, aGuarantor, aLoan, aRunningLoan, aSaver } from '../../support/requests';
import { ada, admin, aMember, aUser, inOffice, inPortal, officerWith, refusal, secretary } from '../../support/samples';
import { offers, open } from '../harness/configuration';

const [borrower, officer] = [inPortal(ada), inOffice(admin)];
const debtor = inPortal(aUser({ members: [aMember(STANDINGS.debtor)] }));

describe('asking for a change', () => {
  const guarantors = [aGuarantor()];

  it.for([
    ['a borrower', borrower, aRunningLoan(), ['REPAY_FROM_SAVINGS', 'RESCHEDULE', 'TOP_UP']],
    [
      'a borrower with a guarantor',
      borrower,
      aRunningLoan({ guarantors }),
      ['REPAY_FROM_SAVINGS', 'RESCHEDULE', 'TOP_UP', 'REPLACE_GUARANTOR'],
    ],
    [
      'a buyer of goods, whose debt never grows',
      borrower,
      { ...anOrder(true), requestStatus: 'APPROVED' },
      ['REPAY_FROM_SAVINGS', 'RESCHEDULE'],
    ],
    [
      'one whose loan was written off',
      borrower,
      aRunningLoan({ requestStatus: 'CLOSED', writtenOffLeft: 500 }),
      ['REPAY_FROM_SAVINGS'],
    ],
    ['one whose loan is repaid', borrower, aRunningLoan({ requestStatus: 'CLOSED' }), []],
    [
      'an officer, on their own loan',
      officer,
      aRunningLoan({ membershipCode: 'COOP0005' }),
      ['REPAY_FROM_SAVINGS', 'RESCHEDULE', 'TOP_UP'],
    ],
    [
      "an officer, on a debtor's loan",
      officer,
      aRunningLoan({ loanRequester: { closed: true } }),
      ['REPAY_FROM_SAVINGS', 'RESCHEDULE', 'WRITE_OFF'],
    ],
  ])('offers its kinds to %s', ([, viewer, loan, kinds]) => {
    expect(kindsOpenTo(createWorld().env(viewer), loan)).toEqual(kinds);
  });

  it('is offered on a running loan that has no change pending', () => {
    const loans = [
      aRunningLoan(),
      aRunningLoan({ pendingChange: 'CHG-8' }),
      aLoan(),
      aRunningLoan({ requestStatus: 'CLOSED' }),
    ];
    expect(loans.map((loan) => offers(memberLoans, borrower, 'change', loan))).toEqual([true, false, false, false]);
  });

  it('keeps the message of a field until that field is typed in', () => {
    const form = open(loanChange, borrower, aRunningLoan());
    expect(Object.keys(form.refuses())).toEqual(['amount', 'reason']);
    form.actor.send({ type: 'change', values: { amount: '5' } });
    expect(form.context().problems).toEqual({ reason: 'Reason is required.' });
  });
});

describe('changeDecision', () => {
  const topUp = aChange({ kind: 'TOP_UP', amount: 30_000 });

  it.for([
    ['APPROVED', 'Failed to approve the change.', 'Change approved.'],
    ['DECLINED', 'Failed to decline the change.', 'Change declined.'],
  ])('sends %s with the amount that was shown', async ([status, failure, success]) => {
    const dialog = open(changeDecision, officer, { request: topUp, verdict: status });
    dialog.actor.send({ type: 'comment.change', comment: 'Agreed in committee' });
    dialog.actor.send({ type: 'confirm' });
    expect(await dialog.outcomeOf('loanChanges.decide')).toEqual({
      sent: [8, { status, comment: 'Agreed in committee', expectedTotal: 30_000 }],
      failure,
      success,
    });
  });

  it.for([
    ['another officer', officer, aChange(), ['approve', 'decline']],
    [
      'an officer, while a guarantor has not answered',
      officer,
      aChange({ obstacle: 'COOP0002 has not answered.' }),
      ['decline'],
    ],
    ['the officer who asked', officer, aChange({ requestedBy: admin.id }), ['decline']],
    ['the officer who asked for a top-up, which pays out', officer, { ...topUp, requestedBy: admin.id }, []],
    ['an officer who is the borrower', officer, aChange({ membershipCode: 'COOP0005' }), []],
    ['an officer without loans:update', inOffice(secretary), aChange(), []],
    ['anyone, once it is decided', officer, aChange({ status: 'APPROVED' }), []],
  ])('offers what it should to %s', ([, viewer, request, verdicts]) => {
    expect(open(changeDecision, viewer, { request }).verdicts()).toEqual(verdicts);
  });

  it('after a conflict, shows the change as it now stands', async () => {
    const dialog = open(changeDecision, officer, { request: aChange(), verdict: 'APPROVED' });
    dialog.actor.send({ type: 'confirm' });
    await dialog.fail('loanChanges.decide', refusal(409, 'It has been decided.'));
    expect(dialog.sent('loanChanges.of')).toEqual([['LN-1']]);
    const current = aChange({ status: 'DECLINED' });
    await dialog.answer('loanChanges.of', [aChange({ id: 9 }), current]);
    expect([dialog.context().current, dialog.verdicts()]).toEqual([current, []]);
  });
});

describe("a guarantor's consent to a change", () => {
  it('names the change that was shown', async () => {
    const form = open(guarantorAnswer, borrower, {
      loanReferenceNumber: 'LN-9',
      guarantor: 'COOP0001',
      status: 'ACCEPTED',
      changeId: 8,
    });
    form.submit();
    expect((await form.outcomeOf('loanChanges.answer')).sent).toEqual([
      'LN-9',
      'COOP0001',
      { status: 'ACCEPTED', changeId: 8 },
    ]);
  });

  it('is recorded from paper with loans:update, and never by the borrower', () => {
    const records = (viewer, loan) => offers(loanDetails, viewer, 'answer', { loan, changeId: 8 });
    expect(records(officer, aRunningLoan())).toBe(true);
    expect(records(inOffice(secretary), aRunningLoan())).toBe(false);
    expect(records(officer, aRunningLoan({ loanRequester: admin.members[0] }))).toBe(false);
  });

  it('comes with a warning only if the savings cannot cover what is held besides', () => {
    const env = createWorld().env(inPortal(aUser({ members: [aSaver({ availableSavings: 10_000 })] })));
    const warningAt = (hold: number) => holdWarning(env, aGuarantee({ held: 30_000, change: { hold } }));
    expect(warningAt(40_000)).toBeUndefined();
    expect(warningAt(40_000.01)).toContain('a hold of ₦10,000.01: your available savings are ₦10,000.00.');
  });
});

describe('payBack', () => {
  const ended = { requestStatus: 'CLOSED', outstandingLoanBalance: 0 };
  const owedToGuarantors = [aGuarantor({ amount: 40_000.1 }), aGuarantor({ id: 3, amount: 0.2 })];
  const writtenOff = aRunningLoan({ ...ended, writtenOff: 30_000, writtenOffLeft: 20_000, owedToGuarantors });
  const repayment = { membershipCode: 'COOP0001', loanReferenceNumber: 'LN-1', toGuarantors: true };

  it('is for a loan that was written off, which is never called fully repaid', () => {
    expect([writtenOff, { ...writtenOff, writtenOffLeft: 0 }].map(isFullyRepaid)).toEqual([false, false]);
  });

  it('starts with all that is owed to guarantors and written off, and needs the evidence of a borrower', async () => {
    const form = open(payBack, borrower, writtenOff);
    expect(form.refuses()).toEqual({ attachment: 'Please upload your evidence of payment.' });
    form.attach();
    form.submit();
    await form.answer('uploads.image', '/v1/files/teller');
    expect(await form.outcomeOf('repayments.submit')).toEqual({
      sent: [{ ...repayment, amount: 60_000.3, evidenceOfPaymentUrl: '/v1/files/teller' }],
      failure: 'An error occurred.',
      success: 'Repayment submitted successfully for review!',
    });
  });

  it('takes any amount above zero from an officer, with no evidence', () => {
    const form = open(payBack, inOffice(secretary), writtenOff);
    expect(form.refuses({ amount: '0' })).toEqual({ amount: 'Amount must be greater than zero.' });
    form.submit({ amount: '5,000.15' });
    expect(form.sent('repayments.submit')).toEqual([[{ ...repayment, amount: 5000.15 }, 'key-1']]);
  });

  it.for([
    ['a borrower whose loan still runs', memberLoans, borrower, aRunningLoan({ owedToGuarantors }), true],
    ['a member who has left', memberLoans, debtor, writtenOff, true],
    ['a borrower who owes no guarantor', memberLoans, borrower, aRunningLoan(), false],
    [
      'a borrower who has paid it all',
      memberLoans,
      borrower,
      aRunningLoan({ ...ended, writtenOff: 30_000, writtenOffLeft: 0 }),
      false,
    ],
    ['an officer with loanrepays:update', loanDetails, inOffice(secretary), writtenOff, true],
    ['an officer without it', loanDetails, inOffice(officerWith('loans:view')), writtenOff, false],
  ])('is offered or not to %s', ([, screen, viewer, loan, isOffered]) => {
    expect(offers(screen, viewer, 'payBack', loan)).toBe(isOffered);
  });
});

it('a debtor can repay, and can neither borrow nor change the loan', () => {
  const subject = { member: debtor.member, loan: aRunningLoan() };
  expect(['repay', 'request'].map((dialog) => offers(memberLoans, debtor, dialog, subject))).toEqual([true, false]);
  expect(offers(memberLoans, debtor, 'change', subject.loan)).toBe(false);
});
