import type { Loan } from '../../contract/loans';
import { costOfNext } from '../../domain/installments';
import { formatMoney, parseAmount, toNaira, ZERO, type Kobo } from '../../domain/money';
import { mustExist } from '../../domain/mustExist';
import { plural } from '../../domain/text';
import { signedIn } from '../env';
import { drafts } from '../kit/drafts';
import { nairaOf } from '../kit/typed';
import { form } from '../kit/form';
import type { Filled, Problems } from '../kit/formSetup';
import { ownsProfile } from '../viewer';
import { leftToPay } from './figures';
import type { ForMember } from './ownProfile';

interface Values {
  loanReferenceNumber: string;
  by: 'installments' | 'amount';
  numberOfRepayment: string;
  amount: string;
}

export interface RepaymentSubject extends ForMember {
  /** Without a loan, the form offers each outstanding one, oldest first. */
  loan?: Loan;
  /** How many installments the form starts with. Otherwise one. */
  installments?: number;
}

type RepaymentForm = Filled<Values, RepaymentSubject, Loan[]>;

export interface RepaymentQuote {
  loan: Loan | undefined;
  installmentsLeft: number;
  /** What is owed, less the repayments that are waiting. */
  payable: Kobo;
  total: Kobo;
  takesAnyAmount: boolean;
}

const countOf = ({ numberOfRepayment }: Values): number =>
  /^\s*\d+\s*$/.test(numberOfRepayment) ? Number(numberOfRepayment) : 0;

export function quoteFor({ env, data, values }: RepaymentForm): RepaymentQuote {
  const loan = data?.find((each) => each.loanReferenceNumber === values.loanReferenceNumber);
  const left = loan ? leftToPay(loan) : [];
  return {
    loan,
    installmentsLeft: left.length,
    payable: costOfNext(left, left.length),
    total: values.by === 'amount' ? (parseAmount(values.amount).amount ?? ZERO) : costOfNext(left, countOf(values)),
    takesAnyAmount: env.api.offers('repayment-amounts'),
  };
}

function amountProblems(
  { values }: RepaymentForm,
  { payable, installmentsLeft, total }: RepaymentQuote,
): Problems<Values> {
  if (payable === 0) return { form: 'There is nothing left to repay, counting repayments that are under review.' };
  if (values.by === 'amount') {
    if (total === 0) return { amount: 'Please enter a valid amount.' };
    return total > payable ? { amount: `Only ${formatMoney(payable)} is left to repay.` } : {};
  }
  if (countOf(values) < 1) return { numberOfRepayment: 'Please enter at least 1 installment.' };
  if (countOf(values) <= installmentsLeft) return {};
  return { numberOfRepayment: `This loan has only ${plural(installmentsLeft, 'installment')} left.` };
}

export const repaymentForm = form<Values, RepaymentSubject, Loan[]>({
  drafts: drafts('repayment', ({ member, loan }) => loan?.loanReferenceNumber ?? member.membershipCode),
  load: {
    // Read afresh, since what an installment costs depends on the repayments made and decided so far.
    async run({ env, subject: { member, loan } }, signal) {
      // The base API's list of outstanding loans promises only their references.
      if (loan && !env.api.offers('confirmed-totals')) return [loan];
      const loans = await env.api.loans.outstandingOf(member.membershipCode, signal);
      return loans.filter((each) => !loan || each.loanReferenceNumber === loan.loanReferenceNumber);
    },
    failure: 'Failed to fetch loans.',
    isPreview: true,
  },
  initial: ({ subject }, loans) => ({
    loanReferenceNumber: loans?.[0]?.loanReferenceNumber ?? '',
    by: 'installments',
    numberOfRepayment: String(subject.installments ?? 1),
    amount: '',
  }),
  validate(filled) {
    const lacksEvidence = !filled.attachment && ownsProfile(signedIn(filled.env), filled.subject.member.membershipCode);
    return {
      ...amountProblems(filled, quoteFor(filled)),
      ...(lacksEvidence && { attachment: 'Please upload your evidence of payment.' }),
    };
  },
  submit(filled) {
    const { env, subject, values, attachment, key } = filled;
    return env.api.repayments.submit(
      {
        membershipCode: subject.member.membershipCode,
        loanReferenceNumber: values.loanReferenceNumber,
        ...(values.by === 'amount'
          ? { amount: nairaOf(values.amount) }
          : { numberOfRepayment: countOf(values), expectedTotal: toNaira(quoteFor(filled).total) }),
        evidenceOfPaymentUrl: attachment && mustExist(attachment.url),
      },
      key,
    );
  },
  success: 'Repayment submitted successfully for review!',
  failure: 'An error occurred.',
});
