import { requestLifecycle } from '../../../src/machines/lifecycles/request';
import type { Model } from '../../../tools/harness/model';
import { change } from '../harness/steps';

export const model: Model = {
  machine: requestLifecycle,
  starts: [{ name: 'A member makes a request', outcome: { state: 'PENDING', result: 'It is Pending.' } }],
  steps: [
    change(
      'An officer approves it',
      'approve',
      'PENDING',
      'APPROVED',
      'It is Approved, and offers neither Approve nor Decline.',
    ),
    change(
      'An officer declines it',
      'decline',
      'PENDING',
      'DECLINED',
      'It is Declined, and offers neither Approve nor Decline.',
    ),
    change(
      'The member takes it back',
      'takeBack',
      'PENDING',
      'TAKEN_BACK',
      'It is Declined, with a comment that says it was taken back.',
    ),
    change('A guarantor answers, or is replaced', 'guarantee', 'PENDING', 'PENDING', 'The loan is still Pending.'),
    change(
      'The member repays part of the loan',
      'repay',
      'APPROVED',
      'APPROVED',
      'It is still Approved, and offers Make Repayment.',
    ),
    change(
      'An officer approves the last repayment',
      'settle',
      'APPROVED',
      'CLOSED',
      'It is Closed, and shows "Loan Fully Repaid".',
    ),
    change(
      'Its entry is reversed',
      'reverse',
      'APPROVED',
      'REVERSED',
      'It is Declined, with a comment that gives the reason.',
    ),
    change(
      'A repayment of the closed loan is reversed',
      'reopen',
      'CLOSED',
      'APPROVED',
      'It is Approved again, and offers Make Repayment.',
    ),
    change(
      'A change to the loan is approved',
      'change',
      'APPROVED',
      'APPROVED',
      'It is still Approved, on its new terms.',
    ),
    change(
      'A write-off is approved',
      'writeOff',
      'APPROVED',
      'WRITTEN_OFF',
      'It is Written Off, and is not called fully repaid.',
    ),
    change(
      'The borrower pays back what a guarantor paid',
      'repayAfterwards',
      'CLOSED',
      'CLOSED',
      'It is still Closed.',
    ),
    change(
      'Money comes in after the write-off',
      'repayAfterwards',
      'WRITTEN_OFF',
      'WRITTEN_OFF',
      'It is still Written Off.',
    ),
    change(
      'The write-off is reversed',
      'reopen',
      'WRITTEN_OFF',
      'APPROVED',
      'It is Approved again, and offers Make Repayment.',
    ),
  ],
};
