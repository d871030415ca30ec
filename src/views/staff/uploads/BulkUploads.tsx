import { Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { can } from '../../../domain/permissions';
import type { bulkUploads, deductionSheet } from '../../../machines/staff/batches';
import { useSnapshot, useViewer, type ViewOf } from '../../kit/actors';
import { DownloadForm } from '../../kit/DownloadForm';
import { TextField } from '../../kit/Field';
import { Page } from '../../kit/Page';
import { Tabs } from '../../kit/Tabs';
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
  const { env, parts, tab } = useSnapshot(actor).context;
  const { user } = useViewer();
  const writing = useSnapshot(parts.wizard).hasTag('writing');
  const select = (chosen: typeof tab & string): void => actor.send({ type: 'tab.select', tab: chosen });
  const hasBatches = env.api.offers('batches');
  const wizard = <Wizard actor={parts.wizard} onReviewBatch={hasBatches ? () => select('batches') : undefined} />;
  const tabs = [
    { value: 'upload', label: 'Upload', shown: true },
    { value: 'batches', label: 'Batches', shown: true, disabled: writing },
    {
      value: 'payroll',
      label: 'Payroll',
      shown: env.api.offers('deduction-sheet') && can(user, 'contributions:update'),
      disabled: writing,
    },
  ] as const;
  return (
    <Page title="Bulk Data Upload">
      {hasBatches ? (
        <Tabs label="Bulk uploads" tabs={tabs.filter(({ shown }) => shown)} value={tab} onChange={select}>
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
