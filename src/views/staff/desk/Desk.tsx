import { Button, Flex, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { DeskReply } from '../../../contract/desk';
import { formatInstant } from '../../../domain/days';
import { DESK_KINDS } from '../../../domain/desk';
import type { desk } from '../../../machines/staff/desk';
import { useSnapshot, type ViewOf } from '../../kit/actors';
import { Line, Lines } from '../../kit/Lines';
import { Empty, Skeletons } from '../../kit/Loaded';
import { Money } from '../../kit/Money';
import { Failure } from '../../kit/Notice';
import { CARD, Page, Section } from '../../kit/Page';
import { QuietButton } from '../../kit/QuietButton';
import { RowButton } from '../../kit/RowButton';
import { StatusBadge } from '../../kit/StatusBadge';
import { Walk } from './Walk';

const SHOWN_OF_A_KIND = 10;

function Listing({ actor, data: { waiting, items } }: ViewOf<typeof desk> & { data: DeskReply }): ReactNode {
  if (items.length === 0) return <Empty text="Nothing awaits you." />;
  return waiting.map(({ kind, count }) => {
    const own = items.filter((item) => item.kind === kind);
    return (
      own.length > 0 && (
        <Section key={kind} title={`${DESK_KINDS[kind]} (${count})`} {...CARD} gap="1">
          <Lines label={DESK_KINDS[kind]}>
            {own.slice(0, SHOWN_OF_A_KIND).map(({ id, title, since, amount, isUrgent }) => (
              <Line
                key={id}
                title={title}
                detail={`Since ${formatInstant(since)}`}
                amount={amount > 0 && <Money naira={amount} />}
                status={isUrgent && <StatusBadge status="Urgent" palette="red" />}
              >
                <RowButton about={`with ${title}`} onClick={() => actor.send({ type: 'start', id })}>
                  Start
                </RowButton>
              </Line>
            ))}
          </Lines>
          {own.length > SHOWN_OF_A_KIND && (
            <Text textStyle="sm" color="fg.muted">
              And {count - SHOWN_OF_A_KIND} more, which follow these.
            </Text>
          )}
        </Section>
      )
    );
  });
}

export default function Desk({ actor }: ViewOf<typeof desk>): ReactNode {
  const snapshot = useSnapshot(actor);
  const { data, failure } = snapshot.context;
  const isListing = snapshot.matches({ walk: 'listing' });
  const action = (
    <Flex gap="2">
      <QuietButton bg="bg" onClick={() => actor.send({ type: 'reload' })}>
        Refresh
      </QuietButton>
      {snapshot.can({ type: 'start' }) && <Button onClick={() => actor.send({ type: 'start' })}>Go Through All</Button>}
    </Flex>
  );
  return (
    <Page title="Desk" subtitle="Everything that awaits you, the urgent and the oldest first." action={action}>
      {failure && <Failure failure={failure} onRetry={() => actor.send({ type: 'retry' })} />}
      {!data && !failure && <Skeletons />}
      {data && (isListing ? <Listing actor={actor} data={data} /> : <Walk actor={actor} />)}
    </Page>
  );
}
