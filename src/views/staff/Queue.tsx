// What every list of requests gives an officer.
import { Button } from '@chakra-ui/react';
import { Clock } from 'lucide-react';
import type { ReactNode } from 'react';
import type { PagedList } from '../../machines/kit/pagedList';
import { leftToAnother, type Decidable } from '../../machines/staff/deciding';
import { useSnapshot, useViewer, type ViewOf } from '../kit/actors';
import { Notice } from '../kit/Notice';

export function PendingOnly<Row extends { id: number | string }, Subject>({
  actor,
}: ViewOf<PagedList<Row, Subject>>): ReactNode {
  const on = useSnapshot(actor).context.request.status === 'PENDING';
  return (
    <Button
      variant={on ? 'solid' : 'outline'}
      bg={on ? undefined : 'bg'}
      aria-pressed={on}
      onClick={() => actor.send({ type: 'filter.change', filters: { status: on ? undefined : 'PENDING' } })}
    >
      <Clock /> Pending Only
    </Button>
  );
}

export function LeftToAnother({ request }: { request: Decidable }): ReactNode {
  const reason = leftToAnother(useViewer(), request);
  return reason && <Notice tone="info">{reason}</Notice>;
}
