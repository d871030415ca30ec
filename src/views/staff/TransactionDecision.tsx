import { Button, chakra } from '@chakra-ui/react';
import { ExternalLink } from 'lucide-react';
import type { ReactNode } from 'react';
import type { WalletTransaction } from '../../contract/wallets';
import { formatDay } from '../../domain/days';
import { fullName } from '../../domain/text';
import { decidableTransaction, type transactionDecision } from '../../machines/staff/wallets';
import type { ViewOf } from '../kit/actors';
import { DecisionDialog } from '../kit/DecisionDialog';
import { Facts } from '../kit/Facts';
import { Money } from '../kit/Money';
import { Notice } from '../kit/Notice';
import { AccountWarning } from '../records/AccountFields';
import { accountFacts, cautionsOn, inWords, Outcome } from '../records/requests';
import { kindOf } from '../records/WalletCard';
import { PayoutFlags, standingFacts } from './PayoutReview';
import { LeftToAnother } from './Queue';

export function TransactionSummary({ transaction }: { transaction: WalletTransaction }): ReactNode {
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
          Status: (
            <Outcome
              status={status}
              comment={transaction.processingComment}
              interests={cautionsOn(transaction)}
              payout={transaction.payout}
            />
          ),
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

export function TransactionDecision({ actor }: ViewOf<typeof transactionDecision>): ReactNode {
  return (
    <DecisionDialog
      actor={actor}
      noun={() => 'Transaction'}
      about={(each) => [each.referenceNumber, each.walletID].filter(Boolean).join(' · ')}
    >
      {(transaction) => <TransactionSummary transaction={transaction} />}
    </DecisionDialog>
  );
}
