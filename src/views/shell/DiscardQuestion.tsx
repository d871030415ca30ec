import { Button, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { chartWithUnsavedWork } from '../../machines/app';
import { useApp, useSnapshot } from '../kit/actors';
import { Dialog } from '../kit/Dialog';
import { QuietButton } from '../kit/QuietButton';

const WORK: Record<string, string> = { contributionWizard: 'this contribution', bulkUpload: 'this upload' };

/** Asked before anything with unsaved work is left, by whatever way. */
export function DiscardQuestion(): ReactNode {
  const app = useApp();
  const snapshot = useSnapshot(app);
  if (!snapshot.matches({ writes: 'askingToDiscard' })) return null;
  const keep = (): void => app.send({ type: 'discard.cancel' });
  const footer = (
    <>
      <QuietButton data-autofocus onClick={keep}>
        Keep Editing
      </QuietButton>
      <Button colorPalette="red" onClick={() => app.send({ type: 'discard.confirm' })}>
        Discard
      </Button>
    </>
  );
  return (
    <Dialog
      title={`Discard ${WORK[chartWithUnsavedWork(snapshot.context) ?? ''] ?? 'your changes'}?`}
      size="sm"
      onClose={keep}
      footer={footer}
    >
      <Text>What you have entered here will be lost.</Text>
    </Dialog>
  );
}
