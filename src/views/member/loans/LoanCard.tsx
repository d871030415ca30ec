import type { ReactNode } from 'react';
import type { Loan } from '../../../contract/loans';
import { formatDay } from '../../../domain/days';
import { toKobo } from '../../../domain/money';
import { showsDueDates } from '../../../machines/installments';
import { isFullyRepaid, isOverdue, memberLoans, takesRepayment } from '../../../machines/member/loans';
import { AccordionRow } from '../../kit/Accordion';
import type { ViewOf } from '../../kit/actors';
import { Actions, Card } from '../../kit/Card';
import { Facts } from '../../kit/Facts';
import { Comment } from '../../kit/Lines';
import { Money } from '../../kit/Money';
import { Notice } from '../../kit/Notice';
import { OpenButton } from '../../kit/OpenButton';
import { ProgressBar } from '../../kit/ProgressBar';
import { useScreen } from '../../kit/useScreen';
import { Changes } from '../../loanChanges/Changes';
import { DueDates } from '../../records/DueDates';
import {
  claimFacts,
  Guarantors,
  kindFacts,
  loanStatus,
  nextDue,
  RepaymentEvidence,
  RepaymentHistory,
  termFacts,
} from '../../records/loans';
import { ReceiptButton } from '../../records/ReceiptButton';
import { payoutInWords } from '../../records/requests';
import { MemberButton } from '../MemberButton';
import { TakeBackButton } from '../TakeBack';

export function LoanCard({ actor, loan }: ViewOf<typeof memberLoans> & { loan: Loan }): ReactNode {
  const { env, parts } = useScreen(actor);
  const { loanReferenceNumber: reference, requestStatus: status } = loan;
  const [running, repaid] = [takesRepayment(loan), isFullyRepaid(loan)];
  const paidOut = running || repaid || Boolean(loan.writtenOff);
  return (
    <Card title={reference} subtitle={`Requested ${formatDay(loan.requestDate)}`} status={loanStatus(loan)}>
      <Facts
        facts={{
          ...kindFacts(loan),
          'Amount Requested': loan.requestAmount > loan.approvedLoanAmount && <Money naira={loan.requestAmount} />,
          'Loan Amount': paidOut && <Money naira={loan.approvedLoanAmount} />,
          Payout: payoutInWords(loan.payout) ?? false,
          Balance: paidOut && !loan.writtenOff && <Money naira={loan.outstandingLoanBalance} fontWeight="bold" />,
          'Under Review': Boolean(loan.pendingRepaymentAmount) && <Money naira={loan.pendingRepaymentAmount} />,
          ...termFacts(loan),
          [isOverdue(env, loan) ? 'Overdue' : 'Next Due']: nextDue(loan),
          ...claimFacts(loan),
          Delivery: Boolean(loan.goods) && status === 'PENDING' && 'Nothing is owed until it is delivered',
        }}
      />
      {running && (
        <ProgressBar label="Repaid so far" fraction={1 - loan.outstandingLoanBalance / loan.approvedLoanAmount} />
      )}
      {repaid && <Notice tone="success" title="Loan Fully Repaid" />}
      {loan.processingComment && <Comment>{loan.processingComment}</Comment>}
      {!repaid && <Guarantors loan={loan} />}
      <Actions>
        {running && (
          <MemberButton mt="1" screen={actor} opens={(member) => memberLoans.open('repay', { member, loan })}>
            Make Repayment
          </MemberButton>
        )}
        <OpenButton mt="1" screen={actor} opens={memberLoans.open('change', loan)} quiet>
          Change This Loan
        </OpenButton>
        <OpenButton mt="1" screen={actor} opens={memberLoans.open('payBack', loan)} quiet={running}>
          Pay Back
        </OpenButton>
        {!loan.importedBalance && (
          <TakeBackButton
            screen={actor}
            noun={loan.goods ? 'order' : 'loan request'}
            reference={reference}
            amount={toKobo(loan.requestAmount)}
            status={status}
          />
        )}
      </Actions>
      {loan.changeCount && (
        <AccordionRow
          actor={parts.changes}
          row={loan}
          title={loan.pendingChange ? 'Changes: One Is Pending' : 'Changes'}
          about={reference}
        >
          {(history) => (
            <Changes
              actor={history}
              actions={(change) => (
                <TakeBackButton
                  screen={actor}
                  noun="change"
                  reference={change.reference}
                  amount={toKobo(change.amount)}
                  status={change.status}
                />
              )}
            />
          )}
        </AccordionRow>
      )}
      {running && showsDueDates(env) && (
        <AccordionRow actor={parts.dueDates} row={loan} title="Due Dates" about={reference}>
          {(installments) => <DueDates actor={installments} />}
        </AccordionRow>
      )}
      {paidOut && (
        <AccordionRow actor={parts.histories} row={loan} title="Repayment History" about={reference}>
          {(history) => (
            <RepaymentHistory
              actor={history}
              actions={(record) => (
                <>
                  <RepaymentEvidence record={record} onView={(proof) => actor.send(memberLoans.open('proof', proof))} />
                  <ReceiptButton
                    actor={parts.receipt}
                    reference={record.referenceNumber}
                    status={record.repaymentStatus}
                  />
                  <TakeBackButton
                    screen={actor}
                    noun="repayment"
                    reference={record.referenceNumber}
                    amount={toKobo(record.paymentAmount)}
                    status={record.repaymentStatus}
                  />
                </>
              )}
            />
          )}
        </AccordionRow>
      )}
    </Card>
  );
}
