import type { ReactNode } from 'react';
import { formatInstant } from '../../domain/days';
import { NOT_SURE } from '../../domain/failure';
import type { lostWrite } from '../../machines/lostWrite';
import { useSnapshot, type ViewOf } from '../kit/actors';
import { Notice } from '../kit/Notice';

/** What became of a write whose reply never came. */
export function LostWrite({ actor }: ViewOf<typeof lostWrite>): ReactNode {
  const snapshot = useSnapshot(actor);
  if (snapshot.matches('idle')) return null;
  const { noun, at } = snapshot.context;
  const sent = `It was sent on ${formatInstant(at)}.`;
  const dismiss = (): void => actor.send({ type: 'dismiss' });
  if (snapshot.matches('saved')) {
    return (
      <Notice tone="success" title={`Your ${noun} was saved.`} onDismiss={dismiss}>
        {sent} Do not send it again.
      </Notice>
    );
  }
  if (snapshot.matches('notSaved')) {
    const resume = { label: 'Continue', onClick: () => actor.send({ type: 'resume' }) };
    const action = snapshot.can({ type: 'resume' }) ? resume : undefined;
    return (
      <Notice tone="warning" title={`Your ${noun} was not saved.`} action={action} onDismiss={dismiss}>
        You can send it again.
      </Notice>
    );
  }
  return (
    <Notice tone="warning" title={NOT_SURE}>
      Your {noun} of {formatInstant(at)} got no reply. Please do not send it again. We are finding out.
    </Notice>
  );
}
