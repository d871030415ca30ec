import type { ReactNode } from 'react';
import type { Withdrawal } from '../../contract/withdrawals';
import { toKobo } from '../../domain/money';
import { memberWithdrawals } from '../../machines/member/withdrawals';
import type { ViewOf } from '../kit/actors';
import { DataTable, type Column } from '../kit/DataTable';
import { List } from '../kit/List';
import { Loaded } from '../kit/Loaded';
import { CARD, Page, Section } from '../kit/Page';
import { useScreen } from '../kit/useScreen';
import { AvailableSavings } from '../records/AvailableSavings';
import { Reference } from '../records/requests';
import { WITHDRAWAL_COLUMNS } from '../records/withdrawals';
import { NewRequestButton } from './MemberButton';
import { TakeBack, TakeBackButton } from './TakeBack';
import { WithdrawalForm } from './WithdrawalForm';

export default function Withdrawals({ actor }: ViewOf<typeof memberWithdrawals>): ReactNode {
  const { parts, dialogs } = useScreen(actor);
  const columns: Column<Withdrawal>[] = [
    {
      header: 'Reference',
      kind: 'title',
      cell: (row) => (
        <Reference reference={row.withdrawalReferenceNumber} detail={row.source === 'PROFIT' && 'From profit'} />
      ),
    },
    ...WITHDRAWAL_COLUMNS,
    {
      header: 'Action',
      kind: 'actions',
      cell: ({ withdrawalReferenceNumber, requestAmount, requestStatus }) => (
        <TakeBackButton
          screen={actor}
          noun="withdrawal request"
          reference={withdrawalReferenceNumber}
          amount={toKobo(requestAmount)}
          status={requestStatus}
        />
      ),
    },
  ];
  const request = (
    <NewRequestButton screen={actor} opens={(member) => memberWithdrawals.open('request', { member })}>
      Request Withdrawal
    </NewRequestButton>
  );
  return (
    <Page title="Withdrawals" action={request}>
      <Section title="What You Can Withdraw" {...CARD} maxW="xl">
        <Loaded actor={parts.profile}>{(member) => <AvailableSavings member={member} />}</Loaded>
      </Section>
      <Section title="History">
        <List actor={parts.history} empty="You have no withdrawal history.">
          {(rows) => <DataTable label="Withdrawal history" columns={columns} rows={rows} />}
        </List>
      </Section>
      {dialogs.request && <WithdrawalForm actor={dialogs.request} />}
      {dialogs.takeBack && <TakeBack actor={dialogs.takeBack} />}
    </Page>
  );
}
