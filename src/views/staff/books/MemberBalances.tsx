import { Flex, Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { ScheduleRow } from '../../../contract/books';
import { MEMBER_BALANCES } from '../../../domain/books';
import { parseDay } from '../../../domain/days';
import { markedName } from '../../../domain/members';
import type { books } from '../../../machines/staff/books';
import { todayInOffice } from '../../../machines/today';
import { useSnapshot, type ViewOf } from '../../kit/actors';
import { DataTable, type Column } from '../../kit/DataTable';
import { TextField } from '../../kit/Field';
import { Figures } from '../../kit/Figures';
import { List, SearchInput } from '../../kit/List';
import { Money } from '../../kit/Money';
import { CARD } from '../../kit/Page';
import { useScreen } from '../../kit/useScreen';
import { BALANCE_KEYS, balancesByName } from '../../records/balances';
import { Reference } from '../../records/requests';
import { BookFile } from './BookFile';

const COLUMNS: Column<ScheduleRow>[] = [
  {
    header: 'Member',
    kind: 'title',
    cell: ({ member }) => <Reference reference={markedName(member)} detail={member.membershipCode} />,
  },
  ...BALANCE_KEYS.map((key): Column<ScheduleRow> => ({
    header: MEMBER_BALANCES[key],
    kind: 'amount',
    cell: (row) => <Money naira={row[key]} />,
  })),
];

export function MemberBalances({ actor }: ViewOf<typeof books>): ReactNode {
  const { env, parts } = useScreen(actor);
  const list = parts.memberBalances;
  const { request, result } = useSnapshot(list).context;
  const date = request.date ?? todayInOffice(env);
  return (
    <Stack gap="4">
      <Flex {...CARD} gap="3" wrap="wrap" align="flex-end" justify="space-between">
        <TextField
          label="At the Close of"
          type="date"
          value={date}
          onChange={(typed) => list.send({ type: 'filter.change', filters: { date: typed } })}
        />
        <BookFile actor={parts.file} book="member-balances" query={{ date: parseDay(date) }} />
      </Flex>
      {result?.totals && <Figures figures={balancesByName(result.totals)} />}
      <SearchInput actor={list} label="Search the members" placeholder="Name or code" />
      <List actor={list} empty="No members found.">
        {(rows) => <DataTable label="Members’ balances" columns={COLUMNS} rows={rows} />}
      </List>
    </Stack>
  );
}
