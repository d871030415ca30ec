import { Skeleton, Stack } from '@chakra-ui/react';
import { Inbox } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Resource } from '../../machines/kit/resource';
import { useSnapshot, type ViewOf } from './actors';
import { Failure } from './Notice';
import { Placeholder } from './Placeholder';

export function Skeletons(): ReactNode {
  return (
    <Stack role="status" aria-label="Loading" gap="3">
      {[1, 2, 3, 4].map((row) => (
        <Skeleton key={row} h="14" borderRadius="l3" />
      ))}
    </Stack>
  );
}

export function Empty({ text }: { text: string }): ReactNode {
  return <Placeholder Icon={Inbox} text={text} />;
}

interface Props<Data, Subject> extends ViewOf<Resource<Data, Subject>> {
  children: (data: Data) => ReactNode;
}

/** A resource's skeleton, its failure with Retry, or what it loaded. */
export function Loaded<Data, Subject>({ actor, children }: Props<Data, Subject>): ReactNode {
  const { data, failure } = useSnapshot(actor).context;
  if (failure) return <Failure failure={failure} onRetry={() => actor.send({ type: 'retry' })} />;
  return data === undefined ? <Skeletons /> : children(data);
}
