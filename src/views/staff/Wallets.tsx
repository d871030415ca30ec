import { Button, chakra, Stack } from '@chakra-ui/react';
import { ExternalLink } from 'lucide-react';
import type { ReactNode } from 'react';
import type { WalletTransaction } from '../../contract/wallets';
import { formatDay } from '../../domain/days';
import { fullName, plural } from '../../domain/text';
import { decidableTransaction, staffWallets } from '../../machines/staff/wallets';
import type { ViewOf } from '../kit/actors';
import { Cards } from '../kit/Card';
import { DecisionDialog } from '../kit/DecisionDialog';
import { Facts } from '../kit/Facts';
import { Groups } from '../kit/Groups';
import { List, ListFilters, Total } from '../kit/List';
import { Money } from '../kit/Money';
import { Notice } from '../kit/Notice';
import { Page } from '../kit/Page';
import { TwoLines } from '../kit/Person';
import { RowButton } from '../kit/RowButton';
import { useScreen } from '../kit/useScreen';
import { AccountWarning } from '../records/AccountFields';
import { accountFacts, inWords, Outcome, payerOf } from '../records/requests';
import { kindOf, WalletCard } from '../records/WalletCard';
import { PayoutFlags, standingFacts } from './PayoutReview';
import { LeftToAnother, PendingOnly } from './Queue';

const SORTS = { firstName: 'Member Name', membershipCode: 'Membership ID', name: 'Wallet Name', walletID: 'Wallet ID' };

function Transaction({ transaction }: { transaction: WalletTransaction }): ReactNode {
  const { imageUrl, evidenceType, accountInfo, paysFor, transactionStatus: status } = transaction;
  return (
    <>
      <PayoutFlags review={transaction.review} />
      <Facts
        facts={{
          Type: `${kindOf(transaction)} (${inWords(transaction.entryType)})`,
          Amount: <Money naira={transaction.paymentAmount} fontWeight="bold" />,
          Date: formatDay(transaction.transactionDate),
          'Performed By': transaction.performedBy && fullName(transaction.performedBy),
          ...(accountInfo && accountFacts(accountInfo)),
          ...standingFacts(transaction.review),
          Status: <Outcome status={status} comment={transaction.processingComment} interests={transaction.interests} />,
        }}
      />
      {imageUrl && evidenceType !== 'application/pdf' && (
        <chakra.img
          src={imageUrl}
          alt="Proof of payment"
          alignSelf="center"
          maxH="56"
          borderWidth="1px"
          borderRadius="l2"
        />
      )}
      {imageUrl && (
        <Button asChild variant="outline">
          <a href={imageUrl} target="_blank" rel="noreferrer">
            <ExternalLink /> Open Proof in New Tab
          </a>
        </Button>
      )}
      <AccountWarning account={accountInfo} />
      {!paysFor && <LeftToAnother request={decidableTransaction(transaction)} />}
      {paysFor && status === 'PENDING' && (
        <Notice tone="info">This is decided with the {paysFor.toLowerCase()} that it pays.</Notice>
      )}
    </>
  );
}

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
      {dialogs.transaction && (
        <DecisionDialog
          actor={dialogs.transaction}
          noun={() => 'Transaction'}
          about={(each) => [each.referenceNumber, each.walletID].filter(Boolean).join(' · ')}
        >
          {(transaction) => <Transaction transaction={transaction} />}
        </DecisionDialog>
      )}
    </Page>
  );
}
