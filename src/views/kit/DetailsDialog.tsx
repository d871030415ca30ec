import { Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Dialog } from './Dialog';
import { QuietButton } from './QuietButton';

interface Props {
  actor: { send: (event: { type: 'dismiss' }) => void };
  title: string;
  subtitle: ReactNode;
  size?: 'md' | 'lg';
  /** Buttons after Close. */
  actions?: ReactNode;
  children: ReactNode;
}

/** A screen that is opened as a dialog, to read one record. */
export function DetailsDialog({ actor, title, subtitle, size = 'lg', actions, children }: Props): ReactNode {
  const close = (): void => actor.send({ type: 'dismiss' });
  const footer = (
    <>
      <QuietButton onClick={close}>Close</QuietButton>
      {actions}
    </>
  );
  return (
    <Dialog title={title} subtitle={subtitle} size={size} onClose={close} footer={footer}>
      <Stack gap="3">{children}</Stack>
    </Dialog>
  );
}
