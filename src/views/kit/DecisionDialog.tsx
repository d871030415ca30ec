import { Button, Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { VERB, VERDICTS, type Verdict } from '../../domain/statuses';
import { capitalise } from '../../domain/text';
import { booksLate, type Decision } from '../../machines/kit/decision';
import { BOOKING_LATE } from './BookLate';
import { useSnapshot, type ViewOf } from './actors';
import { Dialog } from './Dialog';
import { AmountField, TextField } from './Field';
import { ignoreSecondTap } from './Form';
import { Notice, SlowWrite } from './Notice';
import { QuietButton } from './QuietButton';

const PALETTES = { APPROVED: 'green', DECLINED: 'red' };
const labelOf = (verdict: Verdict): string => capitalise(VERB[verdict]);

interface ButtonsProps {
  onChoose: (verdict: Verdict) => void;
  /** What a screen reader hears after the verb, where a list has many such buttons. */
  about?: string;
  /** Of the selected rows, for a bulk action. */
  count?: number;
  size?: 'sm' | 'md';
}

export function VerdictButtons({ onChoose, about, count, size = 'sm' }: ButtonsProps): ReactNode {
  return VERDICTS.map((verdict) => (
    <Button
      key={verdict}
      size={size}
      variant={verdict === 'APPROVED' ? 'surface' : 'outline'}
      colorPalette={PALETTES[verdict]}
      aria-label={about && `${labelOf(verdict)} ${about}`}
      disabled={count === 0}
      onClick={() => onChoose(verdict)}
    >
      {count === undefined ? labelOf(verdict) : `${labelOf(verdict)} (${count})`}
    </Button>
  ));
}

interface Props<Request> extends ViewOf<Decision<Request>> {
  /** What is being decided, as the title names it. */
  noun: (request: Request) => string;
  about?: (request: Request) => string;
  takesAmount?: boolean;
  /** Who reads the comment. */
  reader?: string;
  children: (request: Request) => ReactNode;
}

export function DecisionDialog<Request>(props: Props<Request>): ReactNode {
  const { actor, noun, about, takesAmount, reader = 'The member', children } = props;
  const snapshot = useSnapshot(actor);
  const { subject, verdict, amount, amountProblem, comment, failure } = snapshot.context;
  const reviewing = snapshot.matches('reviewing');
  const writing = snapshot.hasTag('writing');
  const confirm = booksLate(snapshot.context) ? 'Approve and Book Late' : labelOf(verdict);
  const leave = (): void => actor.send({ type: reviewing ? 'close' : 'cancel' });

  const actions = reviewing ? (
    snapshot.can({ type: 'approve' }) && (
      <VerdictButtons size="md" onChoose={(chosen) => actor.send({ type: VERB[chosen] })} />
    )
  ) : (
    <Button
      type="submit"
      data-autofocus
      onClick={ignoreSecondTap}
      colorPalette={PALETTES[verdict]}
      loading={writing}
      loadingText={confirm}
    >
      {confirm}
    </Button>
  );

  return (
    <Dialog
      title={reviewing ? noun(subject.request) : `${labelOf(verdict)} ${noun(subject.request)}`}
      subtitle={about?.(subject.request)}
      busy={writing}
      onClose={leave}
      onSubmit={() => actor.send({ type: 'confirm' })}
      footer={
        <>
          <QuietButton disabled={writing} onClick={leave}>
            {reviewing ? 'Close' : 'Cancel'}
          </QuietButton>
          {actions}
        </>
      }
    >
      <Stack gap="4">
        {children(subject.request)}
        {!reviewing && booksLate(snapshot.context) && (
          <Notice tone="warning" title="This is dated in a locked month.">
            {BOOKING_LATE}
          </Notice>
        )}
        {takesAmount && !reviewing && verdict === 'APPROVED' && (
          <AmountField
            label="Approved Amount"
            value={amount}
            problem={amountProblem}
            onChange={(typed) => actor.send({ type: 'amount.change', amount: typed })}
          />
        )}
        {!reviewing && (
          <TextField
            label={verdict === 'APPROVED' ? 'Comment (Optional)' : 'Comment (Required)'}
            hint={`${reader} sees this.`}
            autoComplete="off"
            value={comment}
            onChange={(typed) => actor.send({ type: 'comment.change', comment: typed })}
          />
        )}
        {failure && <Notice tone="error">{failure}</Notice>}
        {snapshot.hasTag('slow') && <SlowWrite onRetry={() => actor.send({ type: 'retry' })} />}
      </Stack>
    </Dialog>
  );
}
