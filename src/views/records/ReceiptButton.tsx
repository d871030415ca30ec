import type { ReactNode } from 'react';
import type { receipt } from '../../machines/receipt';
import { useSnapshot, type ViewOf } from '../kit/actors';
import { DownloadButton } from '../kit/DownloadButton';

interface Props extends ViewOf<typeof receipt> {
  reference: string;
  /** Only an approved payment has one. */
  status?: string;
  label?: string;
}

export function ReceiptButton({ actor, reference, status = 'APPROVED', label = 'Receipt' }: Props): ReactNode {
  const { api } = useSnapshot(actor).context.env;
  if (status !== 'APPROVED' || !api.offers('statements')) return null;
  return (
    <DownloadButton actor={actor} values={{ reference }} size="sm" aria-label={`${label} for ${reference}`}>
      {label}
    </DownloadButton>
  );
}
