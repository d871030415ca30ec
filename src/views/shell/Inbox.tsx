import { Box, Center, HStack, Text } from '@chakra-ui/react';
import { Bell } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatInstant } from '../../domain/days';
import { routeTo } from '../../domain/pages';
import type { inbox } from '../../machines/inbox';
import { useSnapshot, type ViewOf } from '../kit/actors';
import { Dialog } from '../kit/Dialog';
import { Empty, Skeletons } from '../kit/Loaded';
import { Failure } from '../kit/Notice';
import { QuietButton } from '../kit/QuietButton';
import { StatusBadge } from '../kit/StatusBadge';
import { Entry } from './Entry';

function Notifications({ actor }: ViewOf<typeof inbox>): ReactNode {
  const snapshot = useSnapshot(actor);
  const { notifications } = snapshot.context;
  if (snapshot.matches({ open: 'loading' })) return <Skeletons />;
  if (snapshot.matches({ open: 'failed' })) {
    return (
      <Failure failure={{ message: 'Could not load notifications.' }} onRetry={() => actor.send({ type: 'retry' })} />
    );
  }
  if (notifications.length === 0) return <Empty text="You have no notifications." />;
  return (
    <Box as="ul" mx="-3">
      {notifications.map(({ id, title, body, read, createdAt, target }) => (
        <Entry key={id} onClick={target && (() => actor.send({ type: 'follow', route: routeTo(target) }))}>
          <HStack justify="space-between" fontWeight="semibold">
            {title} {!read && <StatusBadge status="New" palette="green" />}
          </HStack>
          <Text whiteSpace="pre-line">{body}</Text>
          <Text color="fg.muted" textStyle="xs">
            {formatInstant(createdAt)}
          </Text>
        </Entry>
      ))}
    </Box>
  );
}

export function Inbox({ actor }: ViewOf<typeof inbox>): ReactNode {
  const snapshot = useSnapshot(actor);
  const { unread } = snapshot.context;
  return (
    <>
      <QuietButton
        variant="ghost"
        px="0"
        aria-label={`Show notifications, ${unread} unread`}
        onClick={() => actor.send({ type: 'open' })}
      >
        <Bell />
        {unread > 0 && (
          <Center
            position="absolute"
            top="1"
            right="0.5"
            minW="4.5"
            h="4.5"
            px="1"
            bg="red.700"
            color="white"
            textStyle="2xs"
            borderRadius="full"
          >
            {unread > 99 ? '99+' : unread}
          </Center>
        )}
      </QuietButton>
      {snapshot.matches('open') && (
        <Dialog title="Your Notifications" onClose={() => actor.send({ type: 'dismiss' })}>
          <Notifications actor={actor} />
        </Dialog>
      )}
    </>
  );
}
