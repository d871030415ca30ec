import type { ReactNode } from 'react';
import { capitalise } from '../../../domain/text';
import type { bulkUploads } from '../../../machines/staff/batches';
import { useSnapshot, type ViewOf } from '../../kit/actors';
import { Page } from '../../kit/Page';
import { Tabs } from '../../kit/Tabs';
import { useScreen } from '../../kit/useScreen';
import { Batches } from './Batches';
import { Payroll } from './Payroll';
import { Wizard } from './Wizard';

export default function BulkUploads({ actor }: ViewOf<typeof bulkUploads>): ReactNode {
  const { parts, tab, tabbing } = useScreen(actor);
  const writing = useSnapshot(parts.wizard).hasTag('writing');
  const tabs = tabbing.tabs.map(({ value }) => ({
    value,
    label: capitalise(value),
    disabled: writing && value !== tab,
  }));
  const hasBatches = tabs.some(({ value }) => value === 'batches');
  const wizard = (
    <Wizard actor={parts.wizard} onReviewBatch={hasBatches ? () => tabbing.onChange('batches') : undefined} />
  );
  return (
    <Page title="Bulk Data Upload">
      {hasBatches ? (
        <Tabs label="Bulk uploads" {...tabbing} tabs={tabs}>
          {tab === 'upload' && wizard}
          {tab === 'batches' && <Batches actor={actor} />}
          {tab === 'payroll' && <Payroll actor={actor} />}
        </Tabs>
      ) : (
        wizard
      )}
    </Page>
  );
}
