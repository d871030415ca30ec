import { requestLifecycle } from '../../../src/machines/lifecycles/request';
import type { Model } from '../harness/model';
import { at } from '../harness/steps';

export const model: Model = {
  machine: requestLifecycle,
  starts: [{ name: 'A member makes a request', outcome: { state: 'PENDING', result: 'It is Pending.' } }],
  steps: [
    {
      name: 'An officer approves it',
      event: { type: 'approve' },
      when: at('PENDING'),
      outcome: { state: 'APPROVED', result: 'It is Approved, and offers neither Approve nor Decline.' },
    },
    {
      name: 'An officer declines it',
      event: { type: 'decline' },
      when: at('PENDING'),
      outcome: { state: 'DECLINED', result: 'It is Declined, and offers neither Approve nor Decline.' },
    },
    {
      name: 'The member takes it back',
      event: { type: 'takeBack' },
      when: at('PENDING'),
      outcome: { state: 'DECLINED', result: 'It is Declined, with a comment that says it was taken back.' },
    },
    {
      name: 'A guarantor answers, or is replaced',
      event: { type: 'guarantee' },
      when: at('PENDING'),
      outcome: { result: 'The loan is still Pending.' },
    },
    {
      name: 'The member repays part of the loan',
      event: { type: 'repay' },
      when: at('APPROVED'),
      outcome: { result: 'It is still Approved, and offers Make Repayment.' },
    },
    {
      name: 'An officer approves the last repayment',
      event: { type: 'settle' },
      when: at('APPROVED'),
      outcome: { state: 'CLOSED', result: 'It is Closed, and shows "Loan Fully Repaid".' },
    },
  ],
};
