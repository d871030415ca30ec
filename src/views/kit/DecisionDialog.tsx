import { Button, Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { AnyActorRef } from 'xstate';
import { VERB, VERDICTS, type Verdict } from '../../domain/statuses';
import { capitalise } from '../../domain/text';
import type { Decision } from '../../machines/kit/decision';
import type { Open } from '../../machines/kit/screen';
import { BOOKING_LATE } from './BookLate';
import { useSnapshot, type ViewOf } from './actors';
import { Dialog } from './Dialog';
import { AmountField, TextField } from './Field';
import { ignoreSecondTap } from './Form';
import { Notice } from './Notice';
import { QuietButton } from './QuietButton';
import { useOffer } from './useScreen';
import { WriteNotice } from './WriteNotice';

const PALETTES = { APPROVED: 'green', DECLINED: 'red' };
const labelOf = (verdict: Verdict, approve?: string): string =>
  (verdict === 'APPROVED' && approve) || capitalise(VERB[verdict]);

interface ButtonsProps {
  onChoose: (verdict: Verdict) => void;
  /** What a screen reader hears after the verb, where a list has many such buttons. */
  about?: string;
  /** Of the selected rows, for a bulk action. */
  count?: number;
  size?: 'sm' | 'md';
  verdicts?: readonly Verdict[];
  /** In place of the word Approve. */
  approve?: string;
}

export function VerdictButtons({
  onChoose,
  about,
  count,
  size = 'sm',
  verdicts = VERDICTS,
  approve,
}: ButtonsProps): ReactNode {
  return verdicts.map((verdict) => (
    <Button
      key={verdict}
      size={size}
      variant={verdict === 'APPROVED' ? 'surface' : 'outline'}
      colorPalette={PALETTES[verdict]}
      aria-label={about && `${labelOf(verdict, approve)} ${about}`}
      disabled={count === 0}
      onClick={() => onChoose(verdict)}
    >
      {count === undefined ? labelOf(verdict, approve) : `${labelOf(verdict, approve)} (${count})`}
    </Button>
  ));
}

/** The verdicts with which a screen would open its decision. */
export function OpenVerdicts(
  props: { screen: AnyActorRef; opens: (verdict: Verdict) => Open } & Pick<ButtonsProps, 'about' | 'size' | 'approve'>,
): ReactNode {
  const { screen, opens, ...rest } = props;
  const offer = useOffer(screen);
  const verdicts = VERDICTS.filter((verdict) => offer(opens(verdict)));
  return <VerdictButtons verdicts={verdicts} onChoose={(verdict) => screen.send(opens(verdict))} {...rest} />;
}

interface Props<Request> extends ViewOf<Decision<Request>>, Pick<ButtonsProps, 'approve'> {
  /** What is being decided, as the title names it. */
  noun: (request: Request) => string;
  about?: (request: Request) => string;
  takesAmount?: boolean;
  /** Who reads the comment. */
  reader?: string;
  children: (request: Request) => ReactNode;
}

export function DecisionDialog<Request>(props: Props<Request>): ReactNode {
  const { actor, noun, about, takesAmount, approve, reader = 'The member', children } = props;
  const snapshot = useSnapshot(actor);
  const { subject, current, isLocked, amount, amountProblem, comment, failure } = snapshot.context;
  const approving = snapshot.matches('approving');
  const confirming = approving || snapshot.matches('declining');
  const verdict = approving ? 'APPROVED' : 'DECLINED';
  const shown = snapshot.matches('overtaken') ? current : subject.request;
  const writing = snapshot.hasTag('writing');
  const confirm = approving && isLocked ? 'Approve and Book Late' : labelOf(verdict, approve);
  const leave = (): void => actor.send({ type: 'dismiss' });

  const actions = confirming ? (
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
  ) : (
    <VerdictButtons
      size="md"
      approve={approve}
      verdicts={VERDICTS.filter((each) => snapshot.can({ type: VERB[each] }))}
      onChoose={(chosen) => actor.send({ type: VERB[chosen] })}
    />
  );

  return (
    <Dialog
      title={confirming ? `${labelOf(verdict, approve)} ${noun(subject.request)}` : noun(subject.request)}
      subtitle={about?.(subject.request)}
      busy={writing}
      onClose={leave}
      onSubmit={() => actor.send({ type: 'confirm' })}
      footer={
        <>
          <QuietButton disabled={writing} onClick={leave}>
            {confirming ? 'Cancel' : 'Close'}
          </QuietButton>
          {actions}
        </>
      }
    >
      <Stack gap="4">
        {shown && children(shown)}
        {approving && isLocked && (
          <Notice tone="warning" title="This is dated in a locked month.">
            {BOOKING_LATE}
          </Notice>
        )}
        {takesAmount && approving && (
          <AmountField
            label="Approved Amount"
            value={amount}
            problem={amountProblem}
            onChange={(typed) => actor.send({ type: 'amount.change', amount: typed })}
          />
        )}
        {confirming && (
          <TextField
            label={approving ? 'Comment (Optional)' : 'Comment (Required)'}
            hint={`${reader} sees this.`}
            autoComplete="off"
            value={comment}
            onChange={(typed) => actor.send({ type: 'comment.change', comment: typed })}
          />
        )}
        {failure && <Notice tone="error">{failure}</Notice>}
        <WriteNotice state={snapshot} send={actor.send} />
      </Stack>
    </Dialog>
  );
}
