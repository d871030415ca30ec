import type { ReactNode } from 'react';
import type { LoanDetails } from '../../../contract/loans';
import { fullName, listSome } from '../../../domain/text';
import { guarantorsYetToAccept, type loanDecision } from '../../../machines/staff/loanDecision';
import { useSnapshot, type ViewOf } from '../../kit/actors';
import { DecisionDialog } from '../../kit/DecisionDialog';
import { Facts } from '../../kit/Facts';
import { Money } from '../../kit/Money';
import { Notice } from '../../kit/Notice';
import { AccountWarning } from '../../records/AccountFields';
import { Guarantors, kindFacts } from '../../records/loans';
import { accountFacts, nameAndCode, Outcome } from '../../records/requests';
import { PayoutFlags, standingFacts } from '../PayoutReview';

/** What an officer weighs. A server without the added `applicant` gives none of it. */
export const positionFacts = ({ applicant }: LoanDetails): Record<string, ReactNode> =>
  applicant && {
    Savings: <Money naira={applicant.savingsBalance} />,
    'Free Savings': applicant.freeSavings !== applicant.savingsBalance && <Money naira={applicant.freeSavings} />,
    'Owed on Loans': <Money naira={applicant.outstandingLoanBalance} />,
  };

export function LoanSummary({ loan }: { loan: LoanDetails }): ReactNode {
  const isPending = loan.requestStatus === 'PENDING';
  const waiting = isPending ? guarantorsYetToAccept(loan).map(fullName) : [];
  return (
    <>
      <PayoutFlags review={loan.review} />
      <Facts
        facts={{
          ...kindFacts(loan),
          'Amount Applied': <Money naira={loan.requestAmount} fontWeight="bold" />,
          'Amount Approved': loan.approvedLoanAmount > 0 && <Money naira={loan.approvedLoanAmount} />,
          Status: !isPending && (
            <Outcome status={loan.requestStatus} comment={loan.processingComment} interests={loan.interests} />
          ),
          ...(loan.accountInfo && accountFacts(loan.accountInfo)),
          ...standingFacts(loan.review),
          ...positionFacts(loan),
        }}
      />
      <Guarantors loan={loan} />
      {waiting.length > 0 && <Notice tone="warning">Approval waits for {listSome(waiting)} to accept.</Notice>}
      {isPending && loan.goods?.isInStock === false && (
        <Notice tone="warning">There is not enough in stock. Buy it first, under Goods.</Notice>
      )}
      <AccountWarning account={loan.accountInfo} />
    </>
  );
}

export const approvalOf = ({ goods }: LoanDetails): string | undefined => goods && 'Deliver';

export function LoanDecision({ actor }: ViewOf<typeof loanDecision>): ReactNode {
  const { request } = useSnapshot(actor).context.subject;
  return (
    <DecisionDialog
      actor={actor}
      noun={() => (request.goods ? 'Order' : 'Loan')}
      approve={approvalOf(request)}
      about={(loan) => `${loan.loanReferenceNumber} · ${nameAndCode(loan.loanRequester)}`}
      takesAmount={!request.goods}
    >
      {(loan) => <LoanSummary loan={loan} />}
    </DecisionDialog>
  );
}
