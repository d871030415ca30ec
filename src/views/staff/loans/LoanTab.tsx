import type { ReactNode } from 'react';
import type { Guarantor, LoanDetails } from '../../../contract/loans';
import { formatDay } from '../../../domain/days';
import { CONSENTS } from '../../../domain/loans';
import { markedName } from '../../../domain/members';
import { toKobo } from '../../../domain/money';
import { showsDueDates } from '../../../machines/installments';
import type { Open } from '../../../machines/kit/screen';
import { decidableChange } from '../../../machines/loanChanges/decision';
import { loanDetails } from '../../../machines/staff/loans';
import { ANSWERS } from '../../GuarantorAnswer';
import type { ViewOf } from '../../kit/actors';
import { Collapsible } from '../../kit/Collapsible';
import { OpenVerdicts } from '../../kit/DecisionDialog';
import { Facts } from '../../kit/Facts';
import { Money } from '../../kit/Money';
import { OpenButton } from '../../kit/OpenButton';
import { StatusBadge } from '../../kit/StatusBadge';
import { useScreen } from '../../kit/useScreen';
import { Changes } from '../../loanChanges/Changes';
import { AccountWarning } from '../../records/AccountFields';
import { DueDates } from '../../records/DueDates';
import {
  claimFacts,
  Guarantors,
  InstallmentPlan,
  kindFacts,
  loanStatus,
  nextDue,
  RepaymentEvidence,
  RepaymentHistory,
  termFacts,
} from '../../records/loans';
import { contactFacts } from '../../records/people';
import { ReceiptButton } from '../../records/ReceiptButton';
import { accountFacts, inWords } from '../../records/requests';
import { LeftToAnother } from '../Queue';
import { positionFacts } from './LoanDecision';

type Props = ViewOf<typeof loanDetails> & { loan: LoanDetails };

function Request({ actor, loan }: Props): ReactNode {
  function actionsOf({ membershipCode: guarantor, status: answered }: Guarantor): ReactNode {
    const subject = { loanReferenceNumber: loan.loanReferenceNumber, guarantor, loan };
    const button = (label: string, opens: Open): ReactNode => (
      <OpenButton key={label} screen={actor} opens={opens} about={`for ${guarantor}`}>
        {label}
      </OpenButton>
    );
    return [
      ...CONSENTS.filter((status) => status !== answered).map((status) =>
        button(ANSWERS[status], loanDetails.open('answer', { ...subject, status })),
      ),
      button('Replace', loanDetails.open('replace', subject)),
    ];
  }
  return (
    <>
      <Facts
        facts={{
          ...kindFacts(loan),
          'Amount Applied': <Money naira={loan.requestAmount} fontWeight="bold" />,
          'Owed When Uploaded': Boolean(loan.importedBalance) && <Money naira={loan.importedBalance ?? undefined} />,
          'Requested Date': formatDay(loan.requestDate),
          ...termFacts(loan),
          Priority: loan.priority && inWords(loan.priority),
          Comment: loan.request?.comment,
        }}
      />
      <Guarantors loan={loan} actions={actionsOf} />
    </>
  );
}

function Status({ actor, loan }: Props): ReactNode {
  const { env, parts } = useScreen(actor);
  const paidOut = loan.approvedLoanAmount > 0;
  return (
    <>
      <Facts
        facts={{
          Status: <StatusBadge status={loanStatus(loan)} />,
          'Approved Amount': paidOut && <Money naira={loan.approvedLoanAmount} />,
          'Approved On': loan.approvedDate ? formatDay(loan.approvedDate) : false,
          'Outstanding Balance': paidOut && loan.outstandingLoanBalance !== undefined && (
            <Money naira={loan.outstandingLoanBalance} fontWeight="bold" />
          ),
          'Next Due': nextDue(loan),
          ...claimFacts(loan),
          Comment: loan.processingComment,
        }}
      />
      {loan.installments?.length > 0 && (
        <Collapsible title="Installment Plan" closed>
          {paidOut && showsDueDates(env) ? (
            <DueDates actor={parts.installments} />
          ) : (
            <InstallmentPlan
              plan={loan.installments.map(({ dueDate, amount }) => ({ dueDate, amount: toKobo(amount) }))}
            />
          )}
        </Collapsible>
      )}
    </>
  );
}

function LoanChanges({ actor, loan }: Props): ReactNode {
  const { parts } = useScreen(actor);
  const { loanReferenceNumber } = loan;
  return (
    <Changes
      actor={parts.changes}
      actions={(change) => (
        <>
          <LeftToAnother request={decidableChange(change)} />
          <OpenVerdicts
            screen={actor}
            about={change.reference}
            opens={(verdict) => loanDetails.open('changeDecision', { request: change, verdict })}
          />
        </>
      )}
      answers={(change, { membershipCode: guarantor, status: answered }) =>
        CONSENTS.filter((status) => change.status === 'PENDING' && status !== answered).map((status) => (
          <OpenButton
            key={status}
            screen={actor}
            about={`for ${guarantor}`}
            opens={loanDetails.open('answer', { loanReferenceNumber, guarantor, loan, status, changeId: change.id })}
          >
            {ANSWERS[status]}
          </OpenButton>
        ))
      }
    />
  );
}

/** The open tab of Loan Details. */
export function LoanTab({ actor, loan }: Props): ReactNode {
  const { parts, tab } = useScreen(actor);
  const { loanRequester: person, accountInfo } = loan;
  switch (tab) {
    case 'Applicant':
      return (
        <Facts
          facts={{
            Name: markedName(person),
            'Membership Code': person.membershipCode,
            ...contactFacts(person),
            'Months Contributed': loan.applicant?.monthsContributed,
            ...positionFacts(loan),
          }}
        />
      );
    case 'Disbursement':
      return (
        <>
          {accountInfo && <Facts facts={accountFacts(accountInfo)} />}
          <AccountWarning account={accountInfo} />
        </>
      );
    case 'Status':
      return <Status actor={actor} loan={loan} />;
    case 'Changes':
      return <LoanChanges actor={actor} loan={loan} />;
    case 'Repayments':
      return (
        <RepaymentHistory
          actor={parts.repayments}
          actions={(record) => (
            <>
              <RepaymentEvidence record={record} onView={(proof) => actor.send(loanDetails.open('proof', proof))} />
              <ReceiptButton actor={parts.receipt} reference={record.referenceNumber} status={record.repaymentStatus} />
            </>
          )}
        />
      );
    default:
      return <Request actor={actor} loan={loan} />;
  }
}
