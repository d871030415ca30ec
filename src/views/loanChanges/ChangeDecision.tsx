import { Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { LoanChange } from '../../contract/loanChanges';
import type { changeDecision } from '../../machines/loanChanges/decision';
import type { ViewOf } from '../kit/actors';
import { DecisionDialog } from '../kit/DecisionDialog';
import { Facts } from '../kit/Facts';
import { StatusBadge } from '../kit/StatusBadge';
import { accountFacts, nameAndCode } from '../records/requests';
import { PayoutFlags, standingFacts } from '../staff/PayoutReview';
import { ChangeSummary } from './Changes';

export function ChangeToDecide({ change }: { change: LoanChange }): ReactNode {
  const { review, accountInfo, status } = change;
  return (
    <>
      <Text fontWeight="semibold">{change.summary}</Text>
      <PayoutFlags review={review} />
      <ChangeSummary change={change} />
      <Facts
        facts={{
          Status: status !== 'PENDING' && <StatusBadge status={status} />,
          ...(accountInfo && accountFacts(accountInfo)),
          ...standingFacts(review),
        }}
      />
    </>
  );
}

export function ChangeDecision({ actor }: ViewOf<typeof changeDecision>): ReactNode {
  return (
    <DecisionDialog
      actor={actor}
      noun={() => 'Change'}
      about={(change) => `${change.loanReferenceNumber} · ${nameAndCode(change.member)}`}
    >
      {(change) => <ChangeToDecide change={change} />}
    </DecisionDialog>
  );
}
