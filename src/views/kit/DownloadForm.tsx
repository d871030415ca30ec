import { Button } from '@chakra-ui/react';
import { Download as Icon } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Download } from '../../machines/kit/download';
import { useSnapshot, type ViewOf } from './actors';
import { Problem } from './Field';
import { Submits } from './Form';
import { CARD } from './Page';

interface Props<Values extends object, Subject> extends ViewOf<Download<Values, Subject>> {
  submit: string;
  children: (values: Values, change: (values: Partial<Values>) => void) => ReactNode;
}

/** The choices that make a file, and the button that saves it. */
export function DownloadForm<Values extends object, Subject>(props: Props<Values, Subject>): ReactNode {
  const { actor, submit, children } = props;
  const snapshot = useSnapshot(actor);
  return (
    <Submits {...CARD} maxW="xl" display="grid" gap="4" onSubmit={() => actor.send({ type: 'download' })}>
      {children(snapshot.context.values, (values) => actor.send({ type: 'change', values }))}
      <Problem>{snapshot.context.problem}</Problem>
      <Button type="submit" loading={snapshot.matches('generating')} loadingText="Generating...">
        <Icon /> {submit}
      </Button>
    </Submits>
  );
}
