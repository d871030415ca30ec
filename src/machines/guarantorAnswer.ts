import type { Consent } from '../domain/loans';
import { form } from './kit/form';
import { allows } from './lifecycles/lifecycle';
import { requestLifecycle } from './lifecycles/request';

export interface Answer {
  loanReferenceNumber: string;
  /** The guarantor's membership code. */
  guarantor: string;
  status: Consent;
}

export const takesAnswers = ({ requestStatus }: { requestStatus: string }): boolean =>
  allows(requestLifecycle, requestStatus, 'guarantee');

/** Confirms a guarantor's answer: their own in the portal, or one on paper that an officer records. */
export const guarantorAnswer = form<object, Answer>({
  initial: () => ({}),
  submit: ({ env, subject, key }) =>
    env.api.loans.answer(subject.loanReferenceNumber, subject.guarantor, subject.status, key),
  success: ({ status }) => (status === 'ACCEPTED' ? 'Guarantee accepted.' : 'Guarantee refused.'),
  failure: 'An error occurred.',
});
