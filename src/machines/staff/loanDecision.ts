import type { Loan, LoanDetails } from '../../contract/loans';
import { toKobo, toNaira } from '../../domain/money';
import { signedIn } from '../env';
import { decision } from '../kit/decision';
import { canDecide, type Decidable } from './deciding';

export const decidableLoan = (loan: Loan & Pick<LoanDetails, 'review'>): Decidable => ({
  permission: 'loans:update',
  membershipCode: loan.loanRequester.membershipCode,
  status: loan.requestStatus,
  requestedBy: loan.requestedBy,
  isPayout: true,
  review: loan.review,
  imported: Boolean(loan.importedBalance),
});

/** The loan cannot be approved until these guarantors accept. */
export const guarantorsYetToAccept = ({ guarantors = [] }: Partial<Loan>): Loan['guarantors'] =>
  guarantors.filter(({ status }) => status !== 'ACCEPTED');

export const loanDecision = decision<LoanDetails>({
  id: 'loanDecision',
  allows: (loan, verdict, env) =>
    canDecide(signedIn(env), decidableLoan(loan), verdict) &&
    !(verdict === 'APPROVED' && loan.goods?.isInStock === false),
  guarantorsAccepted: (loan) => guarantorsYetToAccept(loan).length === 0,
  requestedAmount: (loan) => toKobo(loan.requestAmount),
  send: (env, { request: { loanReferenceNumber }, verdict, amount, comment, key }) =>
    env.api.loans.decide(
      { loanReferenceNumber, approvedAmount: toNaira(amount), comment, requestStatus: verdict },
      key,
    ),
  reread: ({ api }, loan, signal) => api.loans.get(loan.loanReferenceNumber, signal),
  success: (verdict, { goods }) =>
    goods ? `Order ${verdict === 'APPROVED' ? 'delivered' : 'declined'}.` : `Loan ${verdict.toLowerCase()}.`,
  failure: (verdict) => (verdict === 'APPROVED' ? 'Failed to approve loan.' : 'Failed to decline loan.'),
});
