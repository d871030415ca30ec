import { Box, Flex, Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { Entry } from '../../../contract/books';
import { ACCOUNT_NAMES } from '../../../domain/books';
import { formatDay } from '../../../domain/days';
import { formatMoney, toKobo } from '../../../domain/money';
import type { accountDetails, books } from '../../../machines/staff/books';
import { useSnapshot, type ViewOf } from '../../kit/actors';
import { DataTable, type Column } from '../../kit/DataTable';
import { DetailsDialog } from '../../kit/DetailsDialog';
import { Line, Lines } from '../../kit/Lines';
import { List, SearchInput } from '../../kit/List';
import { Money } from '../../kit/Money';
import { TwoLines } from '../../kit/Person';
import { useScreen } from '../../kit/useScreen';
import { DayCell, Interests, nameAndCode, Reference } from '../../records/requests';
import { BookFile } from './BookFile';
import { ReversalForm, ReverseButton } from './CorrectionForms';

const SEARCH = { label: 'Search the entries', placeholder: 'Reference, description or member' };
const EMPTY = 'No entries found.';

const detailOf = ({ reference, member, bookedOn, valueDay, reversedBy }: Entry): string =>
  [
    reference,
    member && nameAndCode(member),
    valueDay < bookedOn && `Booked late, for ${formatDay(valueDay)}`,
    reversedBy && `Reversed by ${reversedBy}`,
  ]
    .filter(Boolean)
    .join(' · ');

export function Postings({ lines }: Pick<Entry, 'lines'>): ReactNode {
  return (
    <Box textStyle="xs">
      {lines.map(({ debit, credit, amount }) => (
        <Box key={debit + credit}>
          Dr {debit}, Cr {credit}
          {lines.length > 1 && `: ${formatMoney(toKobo(amount))}`}
        </Box>
      ))}
    </Box>
  );
}

const COLUMNS: Column<Entry>[] = [
  {
    header: 'Entry',
    kind: 'title',
    cell: (row) => (
      <>
        <Reference reference={row.description} detail={detailOf(row)} />
        <Interests interests={row.interests} />
      </>
    ),
  },
  { header: 'Date', cell: (row) => <DayCell day={row.bookedOn} /> },
  { header: 'Accounts', cell: (row) => <Postings lines={row.lines} /> },
  { header: 'Amount', kind: 'amount', cell: (row) => <Money naira={row.amount} fontWeight="semibold" /> },
];

export function Journal({ actor }: ViewOf<typeof books>): ReactNode {
  const { parts } = useScreen(actor);
  const { search } = useSnapshot(parts.journal).context.request;
  const reverse: Column<Entry> = {
    header: 'Action',
    kind: 'actions',
    cell: (entry) => entry.reversible && <ReverseButton screen={actor} of={entry} />,
  };
  return (
    <Stack gap="4">
      <Flex gap="2">
        <SearchInput actor={parts.journal} {...SEARCH} />
        <BookFile actor={parts.file} book="journal" query={{ search }} />
      </Flex>
      <List actor={parts.journal} empty={EMPTY}>
        {(rows) => <DataTable label="Journal" columns={[...COLUMNS, reverse]} rows={rows} />}
      </List>
    </Stack>
  );
}

export function AccountDetails({ actor }: ViewOf<typeof accountDetails>): ReactNode {
  const { subject, parts, dialogs } = useScreen(actor);
  const { search } = useSnapshot(parts.entries).context.request;
  return (
    <>
      <DetailsDialog
        actor={actor}
        title={ACCOUNT_NAMES[subject.account]}
        subtitle={`Entries up to ${formatDay(subject.date)}, newest first`}
        actions={<BookFile actor={parts.file} book="journal" query={{ ...subject, search }} />}
      >
        <SearchInput actor={parts.entries} {...SEARCH} />
        <List actor={parts.entries} empty={EMPTY}>
          {(entries) => (
            <Lines label="Entries">
              {entries.map((entry) => (
                <Line
                  key={entry.id}
                  title={entry.description}
                  detail={`${formatDay(entry.bookedOn)} · ${detailOf(entry)}`}
                  amount={(['debit', 'credit'] as const).map(
                    (side) =>
                      entry[side] > 0 && (
                        <Box key={side} textAlign="end">
                          <TwoLines first={<Money naira={entry[side]} />} second={side} />
                        </Box>
                      ),
                  )}
                >
                  {entry.reversible && <ReverseButton screen={actor} of={entry} />}
                </Line>
              ))}
            </Lines>
          )}
        </List>
      </DetailsDialog>
      {dialogs.reversal && <ReversalForm actor={dialogs.reversal} />}
    </>
  );
}
