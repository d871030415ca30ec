import type { ButtonProps } from '@chakra-ui/react';
import { Download as Icon } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Download } from '../../machines/kit/download';
import { useSnapshot, type ViewOf } from './actors';
import { QuietButton } from './QuietButton';

interface Props<Values extends object, Subject> extends ViewOf<Download<Values, Subject>>, ButtonProps {
  /** Which file it wants. Several buttons may share one actor, and only the one that was pressed spins. */
  values: Values;
}

export function DownloadButton<Values extends object, Subject>(props: Props<Values, Subject>): ReactNode {
  const { actor, values, children, ...rest } = props;
  const snapshot = useSnapshot(actor);
  const isOwn = Object.entries(values).every(
    ([name, value]) => JSON.stringify(snapshot.context.values[name as keyof Values]) === JSON.stringify(value),
  );
  return (
    <QuietButton
      bg="bg"
      loading={snapshot.matches('generating') && isOwn}
      loadingText={children}
      onClick={() => actor.send({ type: 'download', values })}
      {...rest}
    >
      <Icon /> {children}
    </QuietButton>
  );
}
