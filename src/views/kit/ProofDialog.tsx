import { Button, chakra } from '@chakra-ui/react';
import { ExternalLink, FileText } from 'lucide-react';
import type { ReactNode } from 'react';
import type { proofViewer } from '../../machines/kit/proofViewer';
import { useSnapshot, type ViewOf } from './actors';
import { Dialog } from './Dialog';
import { Placeholder } from './Placeholder';
import { QuietButton } from './QuietButton';

export function ProofDialog({ actor }: ViewOf<typeof proofViewer>): ReactNode {
  const snapshot = useSnapshot(actor);
  const { url, caption } = snapshot.context;
  const close = (): void => actor.send({ type: 'dismiss' });
  return (
    <Dialog
      title="Proof of Payment"
      subtitle={caption}
      size="lg"
      onClose={close}
      footer={
        <>
          <QuietButton onClick={close}>Close</QuietButton>
          <Button asChild>
            <a href={url} target="_blank" rel="noreferrer">
              <ExternalLink /> Open in New Tab
            </a>
          </Button>
        </>
      }
    >
      {snapshot.matches('picture') ? (
        <chakra.img
          src={url}
          alt={`Proof of payment for ${caption}`}
          onError={() => actor.send({ type: 'picture.failed' })}
          mx="auto"
          maxH="60dvh"
          borderWidth="1px"
          borderRadius="l2"
        />
      ) : (
        <Placeholder Icon={FileText} text="This proof cannot be shown here. Open it in a new tab to read it." />
      )}
    </Dialog>
  );
}
