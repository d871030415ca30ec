import type { ReactNode } from 'react';
import type { Banner as BannerMachine } from '../../machines/kit/banner';
import { useSnapshot, type ViewOf } from './actors';
import { Notice } from './Notice';

export function Banner({ actor }: ViewOf<BannerMachine>): ReactNode {
  const snapshot = useSnapshot(actor);
  if (!snapshot.matches({ display: 'shown' })) return null;
  return (
    <Notice
      tone="warning"
      action={{ label: 'View', onClick: () => actor.send({ type: 'view' }) }}
      onDismiss={() => actor.send({ type: 'dismiss' })}
    >
      {snapshot.context.message}
    </Notice>
  );
}
