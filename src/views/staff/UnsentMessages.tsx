import { Box, Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { UnsentMessage } from '../../contract/messages';
import { formatInstant } from '../../domain/days';
import type { unsentMessages } from '../../machines/staff/audit';
import type { ViewOf } from '../kit/actors';
import { DataTable, type Column } from '../kit/DataTable';
import { List, ListFilters } from '../kit/List';
import { TwoLines } from '../kit/Person';
import { StatusBadge } from '../kit/StatusBadge';
import { nameAndCode, Reference } from '../records/requests';

const STATUSES = { '': 'All', RETRYING: 'Retrying', GIVEN_UP: 'Given Up' };
const CHANNELS = { MAIL: 'Mail', SMS: 'SMS' };

const COLUMNS: Column<UnsentMessage>[] = [
  {
    header: 'To',
    kind: 'title',
    cell: ({ recipient, member }) => <Reference reference={recipient} detail={member && nameAndCode(member)} />,
  },
  {
    header: 'Message',
    cell: ({ channel, subject }) => (
      <Box overflowWrap="anywhere">{[CHANNELS[channel], subject].filter(Boolean).join(': ')}</Box>
    ),
  },
  {
    header: 'Why',
    cell: ({ reason, failedAt, attempts }) => (
      <TwoLines first={reason} second={failedAt && `Try ${attempts}, ${formatInstant(failedAt)}`} />
    ),
  },
  {
    header: 'Status',
    cell: ({ status, nextTryAt }) => (
      <TwoLines
        first={<StatusBadge status={STATUSES[status]} palette={status === 'GIVEN_UP' ? 'red' : 'yellow'} />}
        second={nextTryAt && `Next try ${formatInstant(nextTryAt)}`}
      />
    ),
  },
];

export function UnsentMessages({ actor }: ViewOf<typeof unsentMessages>): ReactNode {
  return (
    <Stack gap="4">
      <ListFilters actor={actor} placeholder="Name, email or phone" statuses={STATUSES} />
      <List actor={actor} empty="No unsent mail or SMS found.">
        {(rows) => <DataTable label="Unsent messages" columns={COLUMNS} rows={rows} />}
      </List>
    </Stack>
  );
}
