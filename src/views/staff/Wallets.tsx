import { Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { WalletTransaction } from '../../contract/wallets';
import { plural } from '../../domain/text';
import { staffWallets } from '../../machines/staff/wallets';
import type { ViewOf } from '../kit/actors';
import { Cards } from '../kit/Card';
import { Groups } from '../kit/Groups';
import { List, ListFilters, Total } from '../kit/List';
import { Page } from '../kit/Page';
import { TwoLines } from '../kit/Person';
import { RowButton } from '../kit/RowButton';
import { useScreen } from '../kit/useScreen';
import { payerOf } from '../records/requests';
import { WalletCard } from '../records/WalletCard';
import { PendingOnly } from './Queue';
import { TransactionDecision } from './TransactionDecision';

const SORTS = { firstName: 'Member Name', membershipCode: 'Membership ID', name: 'Wallet Name', walletID: 'Wallet ID' };

export default function Wallets({ actor }: ViewOf<typeof staffWallets>): ReactNode {
  const { parts, dialogs } = useScreen(actor);
  const actionsOf = (request: WalletTransaction): ReactNode => (
    <RowButton
      about={`of ${request.referenceNumber}`}
      onClick={() => actor.send(staffWallets.open('transaction', { request }))}
    >
      View Details
    </RowButton>
  );
  return (
    <Page title="Wallet Management" subtitle={<Total actor={parts.list} />} action={<PendingOnly actor={parts.list} />}>
      <ListFilters actor={parts.list} placeholder="Member or wallet" sorts={SORTS} />
      <List actor={parts.list} empty="No wallets found.">
        {(rows) => (
          <Cards>
            <Groups
              rows={rows}
              by={(wallet) => wallet.memberId}
              title={(group) => (
                <TwoLines
                  first={payerOf(group[0])}
                  second={[group[0].membershipCode, plural(group.length, 'wallet')].filter(Boolean).join(' · ')}
                />
              )}
            >
              {(group) => (
                <Stack gap="3">
                  {group.map((wallet) => (
                    <WalletCard key={wallet.id} wallet={wallet} histories={parts.histories} actions={actionsOf} />
                  ))}
                </Stack>
              )}
            </Groups>
          </Cards>
        )}
      </List>
      {dialogs.transaction && <TransactionDecision actor={dialogs.transaction} />}
    </Page>
  );
}
