import type { Loan } from '../contract/loans';
import type { Consent } from '../domain/loans';
import { confirmation } from './kit/confirmation';
import { allows } from './lifecycles/lifecycle';
import { requestLifecycle } from './lifecycles/request';

export interface Answer {
  loanReferenceNumber: string;
  /** The guarantor's membership code. */
  guarantor: string;
  status: Consent;
  /** Given where an officer records the answer. */
  loan?: Loan;
  /** What the guarantor should know before accepting. */
  warning?: string;
  /** Given where the answer is to a change to a running loan. */
  changeId?: number;
}

export const takesAnswers = ({ requestStatus }: { requestStatus: string }): boolean =>
  allows(requestLifecycle, requestStatus, 'guarantee');

/** Confirms a guarantor's answer: their own in the portal, or one on paper that an officer records. */
export const guarantorAnswer = confirmation<Answer>({
  submit: ({ env: { api }, subject: { loanReferenceNumber, guarantor, status, changeId }, key }) =>
    changeId
      ? api.loanChanges.answer(loanReferenceNumber, guarantor, { status, changeId }, key)
      : api.loans.answer(loanReferenceNumber, guarantor, status, key),
  success: ({ status }) => (status === 'ACCEPTED' ? 'Guarantee accepted.' : 'Guarantee refused.'),
  failure: 'An error occurred.',
});
