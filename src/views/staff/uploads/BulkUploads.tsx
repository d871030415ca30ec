import { Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { capitalise } from '../../../domain/text';
import type { bulkUploads, deductionSheet } from '../../../machines/staff/batches';
import { useSnapshot, type ViewOf } from '../../kit/actors';
import { DownloadForm } from '../../kit/DownloadForm';
import { TextField } from '../../kit/Field';
import { Page } from '../../kit/Page';
import { Tabs } from '../../kit/Tabs';
import { useScreen } from '../../kit/useScreen';
import { Batches } from './Batches';
import { Wizard } from './Wizard';

function Payroll({ actor }: ViewOf<typeof deductionSheet>): ReactNode {
  return (
    <DownloadForm actor={actor} submit="Download Deduction Sheet">
      {({ month }, change) => (
        <>
          <Text color="fg.muted">
            The sheet lists each member’s mandate and the installment due. When payroll returns it with what was really
            deducted, upload the same file as Contributions.
          </Text>
          <TextField
            label="Month"
            type="month"
            placeholder="yyyy-mm"
            value={month}
            onChange={(typed) => change({ month: typed })}
          />
        </>
      )}
    </DownloadForm>
  );
}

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
          {tab === 'payroll' && <Payroll actor={parts.deductions} />}
        </Tabs>
      ) : (
        wizard
      )}
    </Page>
  );
}
