import { Box } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { AuditRecord } from '../../contract/audit';
import { formatInstant } from '../../domain/days';
import type { audit } from '../../machines/staff/audit';
import type { ViewOf } from '../kit/actors';
import { DataTable, type Column } from '../kit/DataTable';
import { List, ListFilters, Total } from '../kit/List';
import { Page } from '../kit/Page';
import { useScreen } from '../kit/useScreen';
import { Reference } from '../records/requests';
import { AuditFilters } from './AuditFilters';

const changeInWords = ({ field, from, to }: AuditRecord['changes'][number]): string =>
  from === null ? `${field}: ${to ?? 'none'}` : `${field}: ${from} → ${to ?? 'none'}`;

const COLUMNS: Column<AuditRecord>[] = [
  {
    header: 'What',
    kind: 'title',
    cell: (record) => <Reference reference={record.description} detail={record.subject} />,
  },
  { header: 'Who', cell: (record) => record.actor ?? 'The system' },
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

export default function AuditLog({ actor }: ViewOf<typeof audit>): ReactNode {
  const { list } = useScreen(actor).parts;
  return (
    <Page title="Audit Log" subtitle={<Total actor={list} />}>
      <ListFilters actor={list} placeholder="Name or action" />
      <AuditFilters actor={actor} />
      <List actor={list} empty="No records to display.">
        {(rows) => <DataTable label="Audit log" columns={COLUMNS} rows={rows} />}
      </List>
    </Page>
  );
}
