import type { LoanKindReply } from '../../contract/cooperatives';
import { LIMITS } from '../../domain/limits';
import { formatPlain, toKobo } from '../../domain/money';
import { holds, signedIn } from '../env';
import { form } from '../kit/form';
import { required } from '../kit/required';
import { resource } from '../kit/resource';
import { screen } from '../kit/screen';
import { countProblem, nairaOf, positiveProblem } from '../kit/typed';
export const loanKindList = resource<LoanKindReply[]>({
  load: async ({ env }, signal) => (await env.api.office.settings(signal))?.loanKinds ?? [],
  failure: 'Could not load the kinds of loan.',
});

export const KIND_LABELS = {
  name: 'Name',
  cap: 'Cap',
  tenorOfLoan: 'Most Months',
  eligibleContributionPeriod: 'Months of Contributions Needed',
  noOfGuarantorRequired: 'Guarantors',
  fromPercentSavingsRequiresGuarantor: 'Guarantors Needed Above (% of Savings)',
};

type Values = Record<keyof typeof KIND_LABELS, string> & { isOffered: boolean };

/** A new kind starts from the loan policy. */
export const loanKindForm = form<Values, { kind?: LoanKindReply }>({
  isOffered: ({ env }) => holds(env, 'configurations:update'),
  initial({ env, subject: { kind } }) {
    const terms = kind ?? signedIn(env).user.configuration.loanPolicy;
    return {
      name: kind?.name ?? '',
      cap: kind ? formatPlain(toKobo(kind.cap)) : '',
      tenorOfLoan: String(terms.tenorOfLoan),
      eligibleContributionPeriod: String(terms.eligibleContributionPeriod),
      noOfGuarantorRequired: String(terms.noOfGuarantorRequired),
      fromPercentSavingsRequiresGuarantor: String(terms.fromPercentSavingsRequiresGuarantor),
      isOffered: kind?.isOffered ?? true,
    };
  },
  validate: ({ values }) => ({
    cap: positiveProblem(KIND_LABELS.cap, values.cap),
    tenorOfLoan: countProblem(KIND_LABELS.tenorOfLoan, values.tenorOfLoan, LIMITS.loanMonths),
    eligibleContributionPeriod: countProblem(
      KIND_LABELS.eligibleContributionPeriod,
      values.eligibleContributionPeriod,
      LIMITS.loanMonths,
      0,
    ),
    noOfGuarantorRequired: countProblem(
      KIND_LABELS.noOfGuarantorRequired,
      values.noOfGuarantorRequired,
      LIMITS.guarantors,
      0,
    ),
    fromPercentSavingsRequiresGuarantor:
      Number(values.fromPercentSavingsRequiresGuarantor) >= 0 ? undefined : 'Give a percentage, such as 100.',
    ...required(values, KIND_LABELS),
  }),
  submit: ({ env, subject, values, key }) =>
    env.api.office.saveLoanKind(
      subject.kind?.id,
      {
        name: values.name.trim(),
        cap: nairaOf(values.cap),
        tenorOfLoan: Number(values.tenorOfLoan),
        eligibleContributionPeriod: Number(values.eligibleContributionPeriod),
        noOfGuarantorRequired: Number(values.noOfGuarantorRequired),
        fromPercentSavingsRequiresGuarantor: Number(values.fromPercentSavingsRequiresGuarantor),
        isOffered: values.isOffered,
      },
      key,
    ),
  success: 'The kind of loan is saved.',
  failure: 'Could not save the kind of loan.',
});

export const loanKinds = screen({ parts: { list: loanKindList }, dialogs: { edit: loanKindForm } });
