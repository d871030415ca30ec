import { Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { Payout } from '../../../contract/payouts';
import { formatDay } from '../../../domain/days';
import { formatMoney, toKobo } from '../../../domain/money';
import { PAYOUT_KINDS } from '../../../domain/payouts';
import { payouts } from '../../../machines/staff/payouts';
import type { ViewOf } from '../../kit/actors';
import { DataTable, type Column } from '../../kit/DataTable';
import { List, ListFilters } from '../../kit/List';
import { Money } from '../../kit/Money';
import { OpenButton } from '../../kit/OpenButton';
import { Page } from '../../kit/Page';
import { TwoLines } from '../../kit/Person';
import { Tabs } from '../../kit/Tabs';
import { useScreen } from '../../kit/useScreen';
import { Outcome, Reference } from '../../records/requests';
import { CorrectAccount, MarkFailed, MarkPaid, payeeName, payTo } from './PayoutForms';
import { NewRun } from './RunForms';
import { Runs } from './Runs';

const STATUSES = {
  DUE: 'Due',
  SENT: 'Sent',
  PAID: 'Paid',
  FAILED: 'Failed',
  OVERPAID: 'Gone, then Reversed',
  '': 'All',
};

function remarksOn({ status, paidOn, bankReference, run, failure, reversed, overpaid }: Payout): string {
  const remarks = [
    paidOn && [formatDay(paidOn), bankReference].filter(Boolean).join(', '),
    run && `In ${run}`,
    status === 'FAILED' && failure,
    reversed && 'Its request was reversed',
    overpaid > 0 && `${formatMoney(toKobo(overpaid))} counts toward the member's next payout`,
  ];
  return remarks.filter(Boolean).join('. ');
}

const COLUMNS: Column<Payout>[] = [
  {
    header: 'Payout',
    kind: 'title',
    cell: (row) => (
      <Reference
        reference={payeeName(row)}
        detail={`${PAYOUT_KINDS[row.kind]} ${row.reference} · ${formatDay(row.dueOn)}`}
      />
    ),
  },
  {
    header: 'Pay To',
    cell: (row) => (
      <TwoLines first={payTo(row)} second={row.accountInfo && !row.bankCode && 'No code is known for this bank'} />
    ),
  },
  {
    header: 'Amount',
    kind: 'amount',
    cell: ({ amount, setOff }) => (
      <TwoLines
        first={<Money naira={amount} fontWeight="semibold" />}
        second={setOff > 0 && `${formatMoney(toKobo(setOff))} paid earlier`}
      />
    ),
  },
  { header: 'Status', cell: (row) => <Outcome status={row.status} comment={remarksOn(row)} /> },
];

const ACTIONS = { markPaid: 'Mark Paid', markFailed: 'Mark Failed', correctAccount: 'Correct Account' } as const;

export default function Payouts({ actor }: ViewOf<typeof payouts>): ReactNode {
  const { parts, dialogs, tab, tabbing } = useScreen(actor);
  const action: Column<Payout> = {
    header: 'Action',
    kind: 'actions',
    cell: (row) =>
      (Object.keys(ACTIONS) as (keyof typeof ACTIONS)[]).map((dialog) => (
        <OpenButton key={dialog} screen={actor} opens={payouts.open(dialog, row)} about={row.reference}>
          {ACTIONS[dialog]}
        </OpenButton>
      )),
  };
  const newRun = (
    <OpenButton screen={actor} opens={payouts.open('newRun', undefined)}>
      New Run
    </OpenButton>
  );
  return (
    <Page title="Payouts" action={newRun}>
      <Tabs label="Payouts" {...tabbing}>
        {tab === 'Runs' ? (
          <Runs actor={actor} />
        ) : (
          <Stack gap="4">
            <ListFilters actor={parts.list} placeholder="Name, code or reference" statuses={STATUSES} />
            <List actor={parts.list} empty="No payouts found.">
              {(rows) => <DataTable label="Payouts" columns={[...COLUMNS, action]} rows={rows} />}
            </List>
          </Stack>
        )}
      </Tabs>
      {dialogs.markPaid && <MarkPaid actor={dialogs.markPaid} />}
      {dialogs.markFailed && <MarkFailed actor={dialogs.markFailed} />}
      {dialogs.correctAccount && <CorrectAccount actor={dialogs.correctAccount} />}
      {dialogs.newRun && <NewRun actor={dialogs.newRun} />}
    </Page>
  );
}
