import { describe, expect, it } from 'vitest';
import { quoteFor, repaymentForm } from '../../../src/machines/member/repaymentForm';
import { repaymentDecision, repaymentList } from '../../../src/machines/staff/repayments';
import { aRepayment, aRunningLoan } from '../../support/requests';
import {
  ada,
  admin,
  aMember,
  inOffice,
  inPortal,
  officerWith,
  OFFLINE,
  pageOf,
  refusal,
  secretary,
  UNREACHABLE,
} from '../../support/samples';
import { open } from '../harness/configuration';

describe('repaymentForm', () => {
  const CALL = 'repayments.submit';

  async function start(change = {}, viewer = inPortal(ada)) {
    const form = open(repaymentForm, viewer, { member: aMember(), loan: aRunningLoan() });
    await form.answer('loans.outstandingOf', [aRunningLoan({ loanReferenceNumber: 'LN-0' }), aRunningLoan(change)]);
    return form;
  }

  it.for([
    ['1', {}, 33_333_33],
    ['3', {}, 100_000_00],
    ['1', { outstandingLoanBalance: 90_000 }, 23_333_33],
    ['1', { pendingRepaymentAmount: 10_000 }, 23_333_33],
    ['1', { outstandingLoanBalance: 33_333.34 }, 33_333_34],
    ['2', { installments: undefined, pendingRepaymentAmount: undefined }, 66_666_66],
  ] as const)('totals %s of three installments on 100,000 with %o', async ([numberOfRepayment, change, total]) => {
    const form = await start(change);
    form.actor.send({ type: 'change', values: { numberOfRepayment } });
    expect(quoteFor(form.context()).total).toBe(total);
  });

  it.for([
    [{ numberOfRepayment: '0' }, 0, { numberOfRepayment: 'Please enter at least 1 installment.' }],
    [{ numberOfRepayment: '1.5' }, 0, { numberOfRepayment: 'Please enter at least 1 installment.' }],
    [{ numberOfRepayment: '4' }, 0, { numberOfRepayment: 'This loan has only 3 installments left.' }],
    [{ numberOfRepayment: '2' }, 70_000, { numberOfRepayment: 'This loan has only 1 installment left.' }],
    [{ by: 'amount', amount: '' }, 0, { amount: 'Please enter a valid amount.' }],
    [{ by: 'amount', amount: '30,000.01' }, 70_000, { amount: 'Only ₦30,000.00 is left to repay.' }],
    [{}, 100_000, { form: 'There is nothing left to repay, counting repayments that are under review.' }],
  ] as const)(
    'Overpayment and bad input: refuses %o with %i under review',
    async ([values, pendingRepaymentAmount, problems]) => {
      const form = await start({ pendingRepaymentAmount });
      form.attach();
      expect(form.refuses(values)).toEqual(problems);
    },
  );

  it("needs the member's evidence, and sends it with the count", async () => {
    const form = await start();
    expect(form.refuses({ numberOfRepayment: '2' })).toEqual({ attachment: 'Please upload your evidence of payment.' });
    form.attach();
    form.submit();
    await form.answer('uploads.image', '/v1/files/teller');
    expect(await form.outcomeOf(CALL)).toEqual({
      sent: [
        {
          membershipCode: 'COOP0001',
          loanReferenceNumber: 'LN-1',
          numberOfRepayment: 2,
          expectedTotal: 66_666.66,
          evidenceOfPaymentUrl: '/v1/files/teller',
        },
      ],
      failure: 'An error occurred.',
      success: 'Repayment submitted successfully for review!',
    });
  });

  it('shows the new total when the server refuses the one that was shown, and keeps what was typed', async () => {
    const changed = 'This repayment now comes to ₦66,666.66, not the ₦56,666.66 that you confirmed.';
    const form = await start({ pendingRepaymentAmount: 10_000 }, inOffice(secretary));
    form.submit({ numberOfRepayment: '2' });
    await form.fail(CALL, refusal(409, changed, 'expectedTotal'));
    await form.answer('loans.outstandingOf', [aRunningLoan()]);
    expect([form.context().problems, quoteFor(form.context()).total]).toEqual([{ form: changed }, 66_666_66]);
    form.submit();
    expect(form.sent(CALL).map(([{ expectedTotal }]) => expectedTotal)).toEqual([56_666.66, 66_666.66]);
  });

  it('lets an officer enter any amount on any outstanding loan, without evidence', async () => {
    const form = open(repaymentForm, inOffice(secretary), { member: aMember() });
    await form.fail('loans.outstandingOf', OFFLINE);
    expect(form.context().loadFailure).toEqual({ message: 'Failed to fetch loans.', detail: UNREACHABLE });
    form.actor.send({ type: 'retry' });
    await form.answer('loans.outstandingOf', [aRunningLoan(), aRunningLoan({ loanReferenceNumber: 'LN-2' })]);
    expect(form.context().values.loanReferenceNumber).toBe('LN-1');
    form.submit({ loanReferenceNumber: 'LN-2', by: 'amount', amount: '100,000' });
    expect(form.sent(CALL)).toEqual([
      [
        { membershipCode: 'COOP0001', loanReferenceNumber: 'LN-2', amount: 100_000, evidenceOfPaymentUrl: null },
        'key-1',
      ],
    ]);
  });

  it('needs evidence of an officer who repays their own loan', async () => {
    const form = await start({}, inOffice({ ...admin, members: ada.members }));
    expect(Object.keys(form.refuses())).toEqual(['attachment']);
  });
});

describe('deciding repayments', () => {
  const pending = [aRepayment(), aRepayment({ id: 2, referenceNumber: 'REP-2' })];
  const others = [
    aRepayment({ id: 3, repaymentStatus: 'APPROVED' }),
    aRepayment({ id: 4, membershipCode: 'COOP0005' }),
  ];

  it.for([
    ['APPROVED', 'approve', '2 repayments approved.'],
    ['DECLINED', 'decline', '2 repayments declined.'],
  ])('sends every row as %s in one request', async ([repaymentStatus, verb, success]) => {
    const dialog = open(repaymentDecision, inOffice(secretary), { request: pending, verdict: repaymentStatus });
    dialog.actor.send({ type: 'confirm' });
    expect(await dialog.outcomeOf('repayments.decide')).toEqual({
      sent: [
        ['REP-1', 'REP-2'].map((repayReferenceNumber) => ({ repayReferenceNumber, repaymentStatus, comment: '' })),
      ],
      failure: `Could not ${verb} the selected repayments. Please try again.`,
      success,
    });
  });

  it.for([
    ['nothing', []],
    ['a decided row', [...pending, others[0]]],
    ["the officer's own row", [...pending, others[1]]],
  ] as const)('offers no verdict on a selection with %s', ([, request]) => {
    expect(open(repaymentDecision, inOffice(admin), { request, verdict: 'APPROVED' }).verdicts()).toEqual([]);
  });

  it.for([
    ['the pending rows of others', admin, pending],
    ['nothing without loanrepays:update', officerWith('loanrepays:view'), []],
  ] as const)('selects %s', async ([, user, selectable]) => {
    const list = open(repaymentList, inOffice(user));
    await list.answer('repayments.page', pageOf([...pending, ...others]));
    expect(list.context().selectable).toEqual(selectable);
  });
});
