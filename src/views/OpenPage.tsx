import { Button } from '@chakra-ui/react';
import { Ban, Compass, Lock, UserX, WifiOff } from 'lucide-react';
import type { ComponentType, ReactNode } from 'react';
import type { AnyActorRef } from 'xstate';
import type { navigation } from '../machines/navigation';
import { useNavigate, useSnapshot, type ViewOf } from './kit/actors';
import { CrashGuard } from './kit/CrashGuard';
import { Loading } from './kit/Loading';
import { Placeholder } from './kit/Placeholder';

const BARRED = {
  forbidden: { Icon: Lock, title: '403', text: 'You do not have permission to view this page.' },
  fallback: { Icon: Compass, title: 'Page Not Found', text: 'There is no such page.' },
};

const CLOSED_TO_PROFILE = {
  suspended: {
    Icon: Ban,
    title: 'Account Suspended',
    text: 'Your account is currently suspended. Most actions are disabled. Please contact an administrator for assistance.',
  },
  noProfile: { Icon: UserX, title: 'No Membership', text: 'No membership profiles found for this user.' },
};

/** Stands in for a script that failed to load, or for a sign-in that could not be restored. */
export function Unavailable({
  title = 'Could not load this page',
  onRetry,
}: {
  title?: string;
  onRetry: () => void;
}): ReactNode {
  return (
    <Placeholder Icon={WifiOff} title={title} text="Check your connection, then try again.">
      <Button onClick={onRetry}>Retry</Button>
    </Placeholder>
  );
}

/** The open page's view, or what the guards put in its place. */
export function OpenPage({ actor }: ViewOf<typeof navigation>): ReactNode {
  const { value, context } = useSnapshot(actor);
  const navigate = useNavigate();
  const state = typeof value === 'string' ? value : value.browsing;

  if (context.page) {
    const View = context.page.view as ComponentType<{ actor: AnyActorRef }>;
    return (
      <CrashGuard key={context.page.actor.sessionId}>
        <View actor={context.page.actor} />
      </CrashGuard>
    );
  }
  switch (state) {
    case 'forbidden':
    case 'fallback':
      return (
        <Placeholder {...BARRED[state]}>
          <Button onClick={() => navigate('dashboard')}>Go to Dashboard</Button>
        </Placeholder>
      );
    case 'suspended':
    case 'noProfile':
      return <Placeholder {...CLOSED_TO_PROFILE[state]} />;
    case 'unavailable':
      return <Unavailable onRetry={() => actor.send({ type: 'retry' })} />;
    default:
      return <Loading />;
  }
}
