import { loanStatus } from '../../records/loans';
import { Button } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { Guarantee } from '../../../contract/loans';
import { formatDay } from '../../../domain/days';
import { CONSENTS, type Consent } from '../../../domain/loans';
import { markedName } from '../../../domain/members';
import { plural } from '../../../domain/text';
import { takesAnswers } from '../../../machines/guarantorAnswer';
import { ANSWERS } from '../../GuarantorAnswer';
import { Actions, Card } from '../../kit/Card';
import { Facts } from '../../kit/Facts';
import { Money } from '../../kit/Money';
import { Notice } from '../../kit/Notice';
import { StatusBadge } from '../../kit/StatusBadge';

export function GuaranteeCard({
  guarantee,
  warning,
  onAnswer,
}: {
  guarantee: Guarantee;
  warning: string | undefined;
  onAnswer: (status: Consent) => void;
}): ReactNode {
  const { borrower, loanReferenceNumber, requestStatus, change, owedToYou } = guarantee;
  const { status } = change ?? guarantee;
  const open = takesAnswers(guarantee) || change !== undefined;
  const running = requestStatus === 'APPROVED';
  return (
    <Card title={markedName(borrower)} subtitle={`${loanReferenceNumber} · ${formatDay(guarantee.requestDate)}`}>
      <Facts
        facts={{
          Loan: <StatusBadge status={loanStatus(guarantee)} />,
          Amount: <Money naira={guarantee.approvedLoanAmount || guarantee.requestAmount} />,
          Tenor: plural(guarantee.tenorOfLoan, 'month'),
          'Still Owed': running && <Money naira={guarantee.outstandingLoanBalance} />,
          'Change Asked For': change?.summary ?? false,
          'Your Answer': <StatusBadge status={status} />,
          'Held If Approved': open && <Money naira={change?.hold ?? guarantee.expectedHold} fontWeight="bold" />,
          'Held of Your Savings': running && <Money naira={guarantee.held} fontWeight="bold" />,
          'The Borrower Owes You': Boolean(owedToYou) && <Money naira={owedToYou} fontWeight="bold" />,
        }}
      />
      {warning && status !== 'REFUSED' && <Notice tone="warning">{warning}</Notice>}
      <Actions>
        {CONSENTS.filter((answer) => open && answer !== status).map((answer) => (
          <Button
            key={answer}
            {...(answer === 'REFUSED' && { variant: 'outline', colorPalette: 'red' })}
            aria-label={`${ANSWERS[answer]} ${loanReferenceNumber}`}
            onClick={() => onAnswer(answer)}
          >
            {ANSWERS[answer]}
          </Button>
        ))}
      </Actions>
    </Card>
  );
}
