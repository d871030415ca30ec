import type { ReactNode } from 'react';
import type { Banner as BannerMachine } from '../../machines/kit/banner';
import { useSnapshot, type ViewOf } from './actors';
import { Notice } from './Notice';

export function Banner({ actor, tone = 'warning' }: ViewOf<BannerMachine> & { tone?: 'warning' | 'info' }): ReactNode {
  const snapshot = useSnapshot(actor);
  if (!snapshot.matches({ display: 'shown' })) return null;
  return (
    <Notice
      tone={tone}
      // Several may stand above a page, which must still be in sight on a phone.
      mdDown={{
        textStyle: 'xs',
        '& > div': { py: '1' },
        '& > div > svg': { display: 'none' },
        '& > button': { ms: '0', px: '1' },
      }}
      action={{ label: 'View', onClick: () => actor.send({ type: 'view' }) }}
      onDismiss={() => actor.send({ type: 'dismiss' })}
    >
      {snapshot.context.message}
    </Notice>
  );
}
