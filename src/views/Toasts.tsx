import { Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { toasts } from '../machines/toasts';
import { useSnapshot, type ViewOf } from './kit/actors';
import { Notice } from './kit/Notice';

const TONES = { success: 'success', error: 'error', blank: 'info', loading: 'info' } as const;

export function Toasts({ actor }: ViewOf<typeof toasts>): ReactNode {
  const { shown } = useSnapshot(actor).context;
  return (
    // An open dialog hides the rest of the page from screen readers, but spares a live region.
    <Stack
      as="section"
      aria-label="Notifications"
      aria-live="polite"
      position="fixed"
      top="3"
      left="50%"
      transform="translateX(-50%)"
      w="calc(100% - 1.5rem)"
      maxW="350px"
      zIndex="toast"
      pointerEvents="auto"
    >
      {shown.map(({ id, kind, message, detail }) => (
        <Notice
          key={id}
          tone={TONES[kind]}
          title={message}
          shadow="lg"
          animation="slide-from-top 0.2s, fade-in 0.2s"
          onDismiss={() => actor.send({ type: 'toast.dismiss', id })}
        >
          {detail}
        </Notice>
      ))}
    </Stack>
  );
}
