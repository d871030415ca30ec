import type { Loan, LoanDetails } from '../../contract/loans';
import type { PageRequest } from '../../contract/paging';
import type { PageParams } from '../../domain/pages';
import { codeKey } from '../../domain/text';
import { holds, signedIn, type Opened } from '../env';
import { guarantorAnswer, takesAnswers, type Answer } from '../guarantorAnswer';
import { loanInstallments } from '../installments';
import { form } from '../kit/form';
import { pagedList } from '../kit/pagedList';
import { proofViewer } from '../kit/proofViewer';
import { required } from '../kit/required';
import { resource } from '../kit/resource';
import { screen } from '../kit/screen';
import { loanChange } from '../loanChanges/ask';
import { changeDecision } from '../loanChanges/decision';
import { changeHistory } from '../loanChanges/history';
import { payBack } from '../member/payBack';
import { receipt } from '../receipt';
import { repaymentHistory } from '../repaymentHistory';
import { ownsProfile } from '../viewer';
import { canDecide } from './deciding';
import { decidableLoan, loanDecision } from './loanDecision';

/** While the list is sorted by status, a choice of status takes the place of the text filter. */
export const filtersByStatus = ({ sort }: PageRequest): boolean => sort === 'requestStatus';

const widen = (change: Partial<PageRequest>): Partial<PageRequest> =>
  change.sort ? { ...change, status: undefined, search: undefined } : change;

export const loanList = pagedList<LoanDetails, PageParams>({
  defaults: { sort: 'loanReferenceNumber' },
  opening: ({ status, search }) => ({ status, search }),
  widen,
  load: ({ env }, request, signal) => env.api.loans.page(request, signal),
  failure: 'Failed to fetch loans.',
});

export const loanRecord = resource<LoanDetails, Loan>({
  load: ({ env, subject }, signal) => env.api.loans.get(subject.loanReferenceNumber, signal),
  failure: 'Could not load loan details.',
});

const managesGuarantors = ({ env, subject: { loan, changeId } }: Opened<Pick<Answer, 'loan' | 'changeId'>>): boolean =>
  loan !== undefined &&
  holds(env, 'loans:update') &&
  (changeId !== undefined || (takesAnswers(loan) && !loan.importedBalance)) &&
  !ownsProfile(signedIn(env), loan.loanRequester.membershipCode);

export const replaceGuarantor = form<{ membershipCode: string }, Omit<Answer, 'status'>>({
  initial: () => ({ membershipCode: '' }),
  validate: ({ values }) => required(values, { membershipCode: 'Membership Code' }),
  submit: ({ env, subject, values, key }) =>
    env.api.loans.replaceGuarantor(subject.loanReferenceNumber, subject.guarantor, codeKey(values.membershipCode), key),
  success: 'The new guarantor has been asked.',
  failure: 'An error occurred while updating.',
});

export const loanDetails = screen({
  parts: {
    loan: loanRecord,
    repayments: repaymentHistory,
    installments: loanInstallments,
    changes: changeHistory,
    receipt,
  },
  dialogs: {
    decision: loanDecision,
    answer: guarantorAnswer,
    replace: replaceGuarantor,
    proof: proofViewer,
    change: loanChange,
    changeDecision,
    payBack,
  },
  offers: { answer: managesGuarantors, replace: managesGuarantors },
  tabs: {
    Request: [],
    Applicant: [],
    Disbursement: [],
    Status: ['installments'],
    Repayments: ['repayments'],
    Changes: ['changes'],
  },
});

export const staffLoans = screen({
  parts: { list: loanList },
  dialogs: { details: loanDetails, decision: loanDecision },
  offers: { decision: ({ env, subject }) => canDecide(signedIn(env), decidableLoan(subject.request)) },
});
