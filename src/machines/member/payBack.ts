import type { Loan } from '../../contract/loans';
import { formatPlain, sum, toKobo, type Kobo } from '../../domain/money';
import { holds, signedIn, type Opened } from '../env';
import { drafts } from '../kit/drafts';
import { form } from '../kit/form';
import { nairaOf, positiveProblem } from '../kit/typed';
import { ownsProfile, portalCanAct } from '../viewer';

/** What outlasts a loan: the debt to guarantors who paid, and what was written off. */
export const leftToPayBack = ({ owedToGuarantors = [], writtenOffLeft }: Loan): Kobo =>
  sum([...owedToGuarantors.map(({ amount }) => amount), ...(writtenOffLeft ? [writtenOffLeft] : [])].map(toKobo));

export const mayRepay = ({ env }: Opened): boolean => portalCanAct(env.viewer, ['closed']);

export const payBack = form<{ amount: string }, Loan>({
  drafts: drafts('payBack', (loan) => loan.loanReferenceNumber),
  isOffered: (opened) =>
    leftToPayBack(opened.subject) > 0 &&
    (mayRepay(opened) || (signedIn(opened.env).area === 'staff' && holds(opened.env, 'loanrepays:update'))),
  initial: ({ subject }) => ({ amount: formatPlain(leftToPayBack(subject)) }),
  validate: ({ env, subject, values, attachment }) => ({
    amount: positiveProblem('Amount', values.amount),
    attachment:
      !attachment && ownsProfile(signedIn(env), subject.membershipCode)
        ? 'Please upload your evidence of payment.'
        : undefined,
  }),
  submit: ({ env, subject: { membershipCode, loanReferenceNumber }, values, attachment, key }) =>
    env.api.repayments.submit(
      {
        membershipCode,
        loanReferenceNumber,
        amount: nairaOf(values.amount),
        toGuarantors: true,
        evidenceOfPaymentUrl: attachment?.url,
      },
      key,
    ),
  success: 'Repayment submitted successfully for review!',
  failure: 'An error occurred.',
});
