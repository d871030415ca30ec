import { Box, Button, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { SnapshotFrom } from 'xstate';
import { planMonths, totalsOf } from '../../../domain/contributionPlan';
import { plural } from '../../../domain/text';
import { changeSinceLeaving, type contributionWizard } from '../../../machines/member/contributionWizard';
import { useNavigate, useSnapshot, useViewer, type ViewOf } from '../../kit/actors';
import { Dialog } from '../../kit/Dialog';
import { ignoreSecondTap } from '../../kit/Form';
import { Loading } from '../../kit/Loading';
import { Money } from '../../kit/Money';
import { Notice } from '../../kit/Notice';
import { QuietButton } from '../../kit/QuietButton';
import { RepeatQuestion, RESUMED } from '../../kit/WriteNotice';
import { nameAndCode } from '../../records/requests';
import { Months } from './Months';
import { PaymentSource } from './PaymentSource';
import { Review, Sending } from './Review';

type Wizard = typeof contributionWizard;

interface Step {
  title: string;
  body: ReactNode;
  footer?: ReactNode;
  /** What Enter sends. */
  submit?: 'review' | 'confirm';
}

const NO_MANDATE = {
  own: 'You need an approved mandate before you can contribute.',
  officer: 'This member has no approved mandate.',
};

const MANDATE_PENDING = {
  own: 'Your mandate is pending approval. You can contribute once an officer has approved it.',
  officer: "This member's mandate is pending approval.",
};

function stepOf(
  snapshot: SnapshotFrom<Wizard>,
  actor: ViewOf<Wizard>['actor'],
  openMandates: (() => void) | undefined,
): Step {
  const { drafts, failure, left } = snapshot.context;
  const sends = (type: 'back' | 'retry') => ({ onClick: () => actor.send({ type }) });
  const writing = snapshot.hasTag('writing');

  if (snapshot.matches('editing')) {
    const change = changeSinceLeaving(snapshot.context);
    const footer = (
      <>
        <Box me="auto">
          <Text textStyle="xs" color="fg.muted">
            Total for {plural(drafts.length, 'month')}
          </Text>
          <Money kobo={totalsOf(planMonths(snapshot.context)).total} textStyle="lg" fontWeight="bold" />
        </Box>
        <Button type="submit">Review</Button>
      </>
    );
    const body = (
      <Stack gap="4">
        {left && (
          <Notice tone={change ? 'warning' : 'info'}>
            {RESUMED} {change}
          </Notice>
        )}
        <PaymentSource actor={actor} />
        <Months actor={actor} />
      </Stack>
    );
    return { title: 'Make Contribution', body, footer, submit: 'review' };
  }
  const hasNewTotal = snapshot.matches('reviewingNewTotal');
  const asksAboutRepeat = snapshot.matches('askingAboutRepeat');
  if (snapshot.matches('reviewing') || hasNewTotal || asksAboutRepeat || writing) {
    const footer = (
      <>
        {writing && <Sending actor={actor} />}
        <QuietButton disabled={writing} {...sends('back')}>
          Back to Edit
        </QuietButton>
        <Button type="submit" onClick={ignoreSecondTap} loading={writing} loadingText="Confirm & Send">
          {asksAboutRepeat ? 'Send Another' : 'Confirm & Send'}
        </Button>
      </>
    );
    const body = (
      <Stack gap="3">
        {hasNewTotal && (
          <Notice tone="warning" title="The total has changed, so nothing was recorded.">
            {failure}
          </Notice>
        )}
        {asksAboutRepeat && <RepeatQuestion>{failure}</RepeatQuestion>}
        {left && snapshot.matches('reviewing') && <Notice tone="info">{RESUMED}</Notice>}
        <Review actor={actor} />
      </Stack>
    );
    return { title: 'Review Contribution', body, footer, submit: 'confirm' };
  }
  if (snapshot.matches('failed') || snapshot.matches('unavailable')) {
    const canRetry = snapshot.can({ type: 'retry' });
    const body = (
      <Notice tone="error" title={failure}>
        {canRetry && 'Everything that you entered has been kept.'}
      </Notice>
    );
    const footer = (
      <>
        <QuietButton {...sends('back')}>Back to Edit</QuietButton>
        {canRetry && <Button {...sends('retry')}>Try Again</Button>}
      </>
    );
    return { title: 'Contribution Failed', body, footer };
  }
  if (snapshot.matches('noMandate') || snapshot.matches('mandatePending')) {
    const texts = snapshot.matches('noMandate') ? NO_MANDATE : MANDATE_PENDING;
    const body = <Notice tone="info">{openMandates ? texts.own : texts.officer}</Notice>;
    return {
      title: 'Make Contribution',
      body,
      footer: openMandates && <Button onClick={openMandates}>Go to Mandates</Button>,
    };
  }
  return { title: 'Make Contribution', body: <Loading /> };
}

export function ContributionWizard({ actor }: ViewOf<Wizard>): ReactNode {
  const snapshot = useSnapshot(actor);
  const navigate = useNavigate();
  const inPortal = useViewer().area === 'member';
  const { subject } = snapshot.context;
  const { title, body, footer, submit } = stepOf(snapshot, actor, inPortal ? () => navigate('mandates') : undefined);
  return (
    <Dialog
      title={title}
      subtitle={nameAndCode(subject.member)}
      size="lg"
      busy={snapshot.hasTag('writing')}
      onClose={() => actor.send({ type: 'dismiss' })}
      onSubmit={() => submit && actor.send({ type: submit })}
      footer={footer}
    >
      {body}
    </Dialog>
  );
}
