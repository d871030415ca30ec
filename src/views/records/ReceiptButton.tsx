import type { ReactNode } from 'react';
import { showsStatements, type receipt } from '../../machines/receipt';
import { useSnapshot, type ViewOf } from '../kit/actors';
import { DownloadButton } from '../kit/DownloadButton';

interface Props extends ViewOf<typeof receipt> {
  reference: string;
  /** Only an approved payment has one. */
  status?: string;
  label?: string;
}

export function ReceiptButton({ actor, reference, status = 'APPROVED', label = 'Receipt' }: Props): ReactNode {
  const { env } = useSnapshot(actor).context;
  if (status !== 'APPROVED' || !showsStatements(env)) return null;
  return (
    <DownloadButton actor={actor} values={{ reference }} size="sm" aria-label={`${label} for ${reference}`}>
      {label}
    </DownloadButton>
  );
}
