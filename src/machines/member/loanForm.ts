import type { LoanKindReply } from '../../contract/cooperatives';
import type { Member } from '../../contract/members';
import type { LoanPolicy, RepaymentOption } from '../../domain/configuration';
import { planInstallments, type Installment } from '../../domain/installments';
import {
  capProblem,
  guarantorsNeeded,
  limitProblem,
  missingGuarantors,
  mostLoanable,
  mostWithoutGuarantors,
  policyFor,
  type Priority,
} from '../../domain/loans';
import { kobo, parseAmount, toKobo, ZERO, type Kobo } from '../../domain/money';
import { mustExist } from '../../domain/mustExist';
import { codeKey } from '../../domain/text';
import { drafts, ofMember } from '../kit/drafts';
import { form } from '../kit/form';
import type { Filled, Problems } from '../kit/formSetup';
import { nairaOf } from '../kit/typed';
import { todayFor } from '../today';
import { borrowerOf, configurationOf } from './figures';
import { LOAD_MEMBER, type ForMember } from './ownProfile';
import { accountOf, accountProblems, initialAccount, type AccountValues } from './payoutAccount';

interface Values extends AccountValues {
  requestAmount: string;
  /** Both are empty unless chosen: the loan policy, and the most months that the kind allows. */
  kindId: string;
  months: string;
  repaymentOption: RepaymentOption;
  priority: Priority;
  comment: string;
  guanratorMemberCodes: string[];
}

type LoanForm = Filled<Values, ForMember, Member>;

/** What the loan rules require for the amount typed so far. */
export interface LoanOffer {
  /** The kinds on offer beside the loan policy, and the one that is chosen. */
  kinds: LoanKindReply[];
  kind: LoanKindReply | undefined;
  policy: LoanPolicy;
  months: number;
  choosesMonths: boolean;
  limit: Kobo;
  withoutGuarantors: Kobo;
  /** One for each guarantor that this amount needs, as typed. */
  guarantors: string[];
  /** The installments if the loan were approved today. Empty until there is an amount. */
  plan: Installment[];
}

export function offerFor({ env, subject, data: member = subject.member, values }: LoanForm): LoanOffer | undefined {
  const { loanPolicy, loanKinds = [] } = configurationOf(env, member) ?? {};
  if (!loanPolicy) return undefined;
  const kinds = loanKinds.filter(({ isOffered }) => isOffered);
  const kind = kinds.find(({ id }) => String(id) === values.kindId);
  const policy = policyFor(loanPolicy, kind);
  const months = Math.min(Number(values.months) || Infinity, policy.tenorOfLoan);
  const borrower = borrowerOf(member);
  const { amount = ZERO } = parseAmount(values.requestAmount);
  const terms = { amount, tenor: months, option: values.repaymentOption };
  const length = guarantorsNeeded(amount, borrower, policy);
  return {
    kinds,
    kind,
    policy,
    months,
    choosesMonths: env.api.offers('loan-kinds'),
    limit: kobo(Math.min(mostLoanable(borrower, policy), kind ? toKobo(kind.cap) : Infinity)),
    withoutGuarantors: mostWithoutGuarantors(borrower, policy),
    guarantors: Array.from({ length }, (_, index) => values.guanratorMemberCodes[index] ?? ''),
    plan: amount > 0 ? planInstallments(terms, todayFor(env, member)) : [],
  };
}

function guarantorProblem(codes: string[], borrower: Member): string | undefined {
  if (codes.includes('')) return missingGuarantors(codes.length);
  if (codes.includes(borrower.membershipCode)) return 'A borrower cannot be their own guarantor.';
  const twice = codes.find((code, index) => codes.indexOf(code) < index);
  return twice && `${twice} is named twice. Each guarantor must be a different member.`;
}

function validate(filled: LoanForm): Problems<Values> {
  const { values, data: member = filled.subject.member } = filled;
  const { amount } = parseAmount(values.requestAmount);
  if (!amount) return { requestAmount: 'Please enter a valid loan amount.' };
  const offer = offerFor(filled);
  const overCap = offer?.kind && capProblem(amount, { name: offer.kind.name, cap: toKobo(offer.kind.cap) }, ZERO);
  const overLimit = overCap ?? (offer && limitProblem(amount, borrowerOf(member), offer.policy));
  if (overLimit) return { requestAmount: overLimit };
  const guarantors = offer && guarantorProblem(offer.guarantors.map(codeKey), member);
  return {
    ...(guarantors && { guanratorMemberCodes: guarantors }),
    ...accountProblems(values, 'Please provide all bank account details for the loan disbursement.'),
  };
}

export const loanForm = form<Values, ForMember, Member>({
  drafts: drafts<ForMember>('loan', ofMember),
  load: LOAD_MEMBER,
  initial: ({ env, subject }, member = subject.member) => ({
    requestAmount: '',
    kindId: '',
    months: '',
    repaymentOption: configurationOf(env, member)?.loanPolicy?.repaymentOptions[0] ?? 'MONTHLY',
    priority: 'MEDIUM',
    comment: '',
    guanratorMemberCodes: [],
    ...initialAccount(member),
  }),
  validate,
  submit(filled) {
    const { env, values, data, key } = filled;
    const offer = offerFor(filled);
    const request = {
      membershipCode: mustExist(data).membershipCode,
      requestAmount: nairaOf(values.requestAmount),
      priority: values.priority,
      comment: values.comment.trim(),
      repaymentOption: values.repaymentOption,
      guanratorMemberCodes: offer?.guarantors.map(codeKey) ?? [],
      ...(offer?.kind && { kindId: offer.kind.id }),
      ...(offer && values.months && { months: offer.months }),
      accountInfo: accountOf(values, data),
    };
    return env.api.loans.request(request, key);
  },
  success: 'Loan request submitted successfully for review!',
  failure: 'An error occurred while submitting the request.',
});
