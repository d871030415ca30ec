import type { Loan } from '../contract/loans';
import type { Repayment } from '../contract/repayments';
import { resource } from './kit/resource';

export const repaymentHistory = resource<Repayment[], Loan>({
  load: ({ env, subject }, signal) => env.api.repayments.ofLoan(subject.loanReferenceNumber, signal),
  failure: 'Could not load repayment history.',
});
