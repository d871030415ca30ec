import { Box, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { Wallet, WalletTransaction } from '../../contract/wallets';
import { formatDay } from '../../domain/days';
import { formatMoney, toKobo } from '../../domain/money';
import { plural } from '../../domain/text';
import { spendableIn } from '../../machines/member/figures';
import type { walletHistories } from '../../machines/walletHistory';
import { AccordionRow } from '../kit/Accordion';
import type { ViewOf } from '../kit/actors';
import { Actions, Card } from '../kit/Card';
import { Line, Lines } from '../kit/Lines';
import { List } from '../kit/List';
import { Money } from '../kit/Money';
import { StatusBadge } from '../kit/StatusBadge';
import { inWords, payoutInWords } from './requests';

export function kindOf({ entryType, paysFor, closure }: WalletTransaction): string {
  if (closure) return 'Closing Payout';
  if (paysFor) return inWords(paysFor);
  return entryType === 'CREDIT' ? 'Deposit' : 'Withdrawal';
}

function notesOn(wallet: Wallet): string {
  const notes = [
    spendableIn(wallet) < toKobo(wallet.balance) && `${formatMoney(spendableIn(wallet))} available`,
    wallet.pendingTransactions > 0 && `${plural(wallet.pendingTransactions, 'transaction')} pending`,
    wallet.expectedEndDate && `Until ${formatDay(wallet.expectedEndDate)}`,
  ];
  return notes.filter(Boolean).join(' · ');
}

interface Props {
  wallet: Wallet;
  histories: ViewOf<typeof walletHistories>['actor'];
  /** The buttons of one transaction. */
  actions: (transaction: WalletTransaction) => ReactNode;
  /** The buttons of the wallet. */
  children?: ReactNode;
}

export function WalletCard({ wallet, histories, actions, children }: Props): ReactNode {
  const lineOf = (each: WalletTransaction): ReactNode => (
    <Line
      key={each.id}
      title={kindOf(each)}
      detail={[each.referenceNumber, formatDay(each.transactionDate), payoutInWords(each.payout)]
        .filter(Boolean)
        .join(' · ')}
      amount={
        <span>
          {each.entryType === 'CREDIT' ? '+' : '−'} <Money naira={each.paymentAmount} />
        </span>
      }
      status={<StatusBadge status={each.transactionStatus} />}
      comment={each.processingComment}
    >
      {actions(each)}
    </Line>
  );
  return (
    <Card
      title={wallet.name}
      subtitle={[wallet.walletID, wallet.purpose].filter(Boolean).join(' · ')}
      status={wallet.active ? 'Active' : 'Inactive'}
    >
      <Box>
        <Money naira={wallet.balance} textStyle="2xl" fontWeight="bold" letterSpacing="tight" />
        <Text color="fg.muted" textStyle="xs">
          {notesOn(wallet)}
        </Text>
      </Box>
      <Actions>{children}</Actions>
      <AccordionRow actor={histories} row={wallet} title="History" about={wallet.name}>
        {(history) => (
          <List actor={history} empty="No transactions found for this wallet.">
            {(transactions) => <Lines label="Transactions">{transactions.map(lineOf)}</Lines>}
          </List>
        )}
      </AccordionRow>
    </Card>
  );
}
