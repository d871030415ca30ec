import { Box, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { BankLine } from '../../../contract/bank';
import { formatDay } from '../../../domain/days';
import { formatMoney, toKobo } from '../../../domain/money';
import { listSome, plural } from '../../../domain/text';
import { bank } from '../../../machines/staff/bank';
import { useSnapshot, type ViewOf } from '../../kit/actors';
import { Actions } from '../../kit/Card';
import { DataTable, type Column } from '../../kit/DataTable';
import { List, ListFilters } from '../../kit/List';
import { Money } from '../../kit/Money';
import { Failure, Notice } from '../../kit/Notice';
import { OpenButton } from '../../kit/OpenButton';
import { TwoLines } from '../../kit/Person';
import { StatusBadge } from '../../kit/StatusBadge';
import { useScreen } from '../../kit/useScreen';
import { inWords } from '../../records/requests';
import { AcceptSure, EnterCharges, UndoMatch } from './LineForms';
import { LineMatching } from './LineMatching';

const STATUSES = { OPEN: 'To Match', MATCHED: 'Matched', '': 'All' };

function Standing({ line: { status, suggestion, matchedTo, unmatched } }: { line: BankLine }): ReactNode {
  const left = status === 'PARTLY_MATCHED' && `${formatMoney(toKobo(unmatched))} is left.`;
  const words = [matchedTo.length > 0 && `${listSome(matchedTo, 3)}.`, left, suggestion?.reason];
  return (
    <Box maxW={{ md: '80' }}>
      <TwoLines
        first={<StatusBadge status={suggestion?.sure ? 'Sure match' : inWords(status)} />}
        second={words.filter(Boolean).join(' ')}
      />
    </Box>
  );
}

const COLUMNS: Column<BankLine>[] = [
  {
    header: 'Line',
    kind: 'title',
    cell: ({ narration, date, account }) => (
      <TwoLines
        first={<Text fontWeight="medium">{narration || 'No narration'}</Text>}
        second={[formatDay(date), account].filter(Boolean).join(' · ')}
      />
    ),
  },
  { header: 'Amount', kind: 'amount', cell: ({ amount }) => <Money naira={amount} fontWeight="semibold" /> },
  { header: 'Status', cell: (line) => <Standing line={line} /> },
];

function ManyAtOnce({ actor }: ViewOf<typeof bank>): ReactNode {
  const { parts } = useScreen(actor);
  const { data: work, failure } = useSnapshot(parts.work).context;
  if (failure) return <Failure failure={failure} onRetry={() => parts.work.send({ type: 'retry' })} />;
  if (!work) return null;
  return (
    <>
      <Actions>
        <OpenButton screen={actor} opens={bank.open('acceptSure', work)}>
          Accept Sure Matches ({work.sure.length})
        </OpenButton>
        <OpenButton quiet bg="bg" screen={actor} opens={bank.open('enterCharges', work)}>
          Enter Charges ({work.charges.length})
        </OpenButton>
        <OpenButton quiet bg="bg" screen={actor} opens={bank.open('matching', work.rest)}>
          Work Through the Rest ({work.rest.length})
        </OpenButton>
      </Actions>
      {work.leftToAnother > 0 && (
        <Notice tone="info">
          Another officer must accept {plural(work.leftToAnother, 'sure line')}, whose payments you cannot approve.
        </Notice>
      )}
    </>
  );
}

export function BankLines({ actor }: ViewOf<typeof bank>): ReactNode {
  const { parts, dialogs } = useScreen(actor);
  const action: Column<BankLine> = {
    header: 'Action',
    kind: 'actions',
    cell(line) {
      const about = `${formatMoney(toKobo(line.amount))} of ${formatDay(line.date)}`;
      return (
        <>
          <OpenButton
            screen={actor}
            opens={bank.open('matching', line.status === 'MATCHED' ? [] : [line.id])}
            about={about}
          >
            Match
          </OpenButton>
          <OpenButton screen={actor} opens={bank.open('undoMatch', line)} about={about}>
            Undo
          </OpenButton>
        </>
      );
    },
  };
  return (
    <Stack gap="4">
      <ManyAtOnce actor={actor} />
      <ListFilters actor={parts.lines} placeholder="Narration or amount" statuses={STATUSES} />
      <List actor={parts.lines} empty="No lines found.">
        {(rows) => <DataTable label="Lines" columns={[...COLUMNS, action]} rows={rows} />}
      </List>
      {dialogs.matching && <LineMatching actor={dialogs.matching} />}
      {dialogs.acceptSure && <AcceptSure actor={dialogs.acceptSure} />}
      {dialogs.enterCharges && <EnterCharges actor={dialogs.enterCharges} />}
      {dialogs.undoMatch && <UndoMatch actor={dialogs.undoMatch} />}
    </Stack>
  );
}
