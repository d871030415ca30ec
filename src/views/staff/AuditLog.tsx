import { Box, Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { AuditRecord } from '../../contract/audit';
import { formatInstant } from '../../domain/days';
import type { audit } from '../../machines/staff/audit';
import type { ViewOf } from '../kit/actors';
import { DataTable, type Column } from '../kit/DataTable';
import { List, ListFilters, Total } from '../kit/List';
import { Page } from '../kit/Page';
import { TwoLines } from '../kit/Person';
import { Tabs } from '../kit/Tabs';
import { useScreen } from '../kit/useScreen';
import { Reference } from '../records/requests';
import { AuditFilters } from './AuditFilters';
import { UnsentMessages } from './UnsentMessages';

const changeInWords = ({ field, from, to }: AuditRecord['changes'][number]): string =>
  from === null ? `${field}: ${to ?? 'none'}` : `${field}: ${from} → ${to ?? 'none'}`;

const subjectOf = ({ subject, subjectUsername, memberClosed }: AuditRecord): string =>
  [subject, subjectUsername, memberClosed && 'Closed member'].filter(Boolean).join(' · ');

const COLUMNS: Column<AuditRecord>[] = [
  {
    header: 'What',
    kind: 'title',
    cell: (record) => <Reference reference={record.description} detail={subjectOf(record)} />,
  },
  { header: 'Who', cell: (record) => <TwoLines first={record.actor ?? 'The system'} second={record.actorUsername} /> },
  { header: 'When', cell: (record) => <Box whiteSpace="nowrap">{formatInstant(record.recordedAt)}</Box> },
  {
    header: 'Details',
    cell: ({ changes }) =>
      changes.length > 0 && (
        <Box as="ul" textStyle="xs" overflowWrap="anywhere">
          {changes.map((change) => (
            <li key={change.field}>{changeInWords(change)}</li>
          ))}
        </Box>
      ),
  },
];

function Records({ actor }: ViewOf<typeof audit>): ReactNode {
  const { list } = useScreen(actor).parts;
  return (
    <Stack gap="4">
      <ListFilters actor={list} placeholder="Name or action" />
      <AuditFilters actor={actor} />
      <List actor={list} empty="No records to display.">
        {(rows) => <DataTable label="Audit log" columns={COLUMNS} rows={rows} />}
      </List>
    </Stack>
  );
}

export default function AuditLog({ actor }: ViewOf<typeof audit>): ReactNode {
  const { parts, tab, tabbing } = useScreen(actor);
  const isLog = tab === 'Actions';
  return (
    <Page title="Audit Log" subtitle={isLog ? <Total actor={parts.list} /> : <Total actor={parts.unsent} />}>
      <Tabs label="Log" {...tabbing}>
        {isLog ? <Records actor={actor} /> : <UnsentMessages actor={parts.unsent} />}
      </Tabs>
    </Page>
  );
}
