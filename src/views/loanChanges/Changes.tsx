import { Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { LoanChange } from '../../contract/loanChanges';
import { formatInstant } from '../../domain/days';
import { markedName } from '../../domain/members';
import type { changeHistory } from '../../machines/loanChanges/history';
import type { ViewOf } from '../kit/actors';
import { Actions, Card } from '../kit/Card';
import { Comment, Line, Lines } from '../kit/Lines';
import { Loaded } from '../kit/Loaded';
import { Notice } from '../kit/Notice';
import { StatusBadge } from '../kit/StatusBadge';
import { inWords, payoutInWords } from '../records/requests';
import { BeforeAndAfter } from './BeforeAndAfter';

type Consent = LoanChange['consents'][number];

export function ChangeSummary({
  change,
  answers,
}: {
  change: LoanChange;
  answers?: (consent: Consent) => ReactNode;
}): ReactNode {
  const { reason, consents, obstacle, payout, processingComment } = change;
  return (
    <>
      {reason && <Text textStyle="sm">Reason: {reason}</Text>}
      <BeforeAndAfter preview={change.preview} />
      {payout && <Text textStyle="sm">{payoutInWords(payout)}</Text>}
      {consents.length > 0 && (
        <Lines label="Consent">
          {consents.map((each) => (
            <Line
              key={each.id}
              title={markedName(each)}
              detail={each.membershipCode}
              status={<StatusBadge status={each.status} />}
            >
              {answers?.(each)}
            </Line>
          ))}
        </Lines>
      )}
      {obstacle && <Notice tone="warning">{obstacle}</Notice>}
      {processingComment && <Comment>{processingComment}</Comment>}
    </>
  );
}

interface Props extends ViewOf<typeof changeHistory> {
  actions: (change: LoanChange) => ReactNode;
  answers?: (change: LoanChange, consent: Consent) => ReactNode;
}

/** A loan's changes, newest first. */
export function Changes({ actor, actions, answers }: Props): ReactNode {
  return (
    <Loaded actor={actor}>
      {(changes) => (
        <Stack gap="3">
          {changes.map((change) => (
            <Card
              key={change.id}
              level="h3"
              title={change.summary}
              subtitle={`${change.reference} · ${formatInstant(change.requestedAt)}`}
              status={inWords(change.endedAs ?? change.status)}
            >
              <ChangeSummary change={change} answers={(consent) => answers?.(change, consent)} />
              <Actions>{actions(change)}</Actions>
            </Card>
          ))}
        </Stack>
      )}
    </Loaded>
  );
}
