import type { ReactNode } from 'react';
import type { Wallet, WalletTransaction } from '../../../contract/wallets';
import { toKobo } from '../../../domain/money';
import { memberWallets } from '../../../machines/member/wallets';
import type { ViewOf } from '../../kit/actors';
import { Cards } from '../../kit/Card';
import { Empty, Loaded } from '../../kit/Loaded';
import { Page } from '../../kit/Page';
import { ProofDialog } from '../../kit/ProofDialog';
import { useScreen } from '../../kit/useScreen';
import { ReceiptButton } from '../../records/ReceiptButton';
import { captionOf, EvidenceButton } from '../../records/requests';
import { kindOf, WalletCard } from '../../records/WalletCard';
import { MemberButton, NewRequestButton } from '../MemberButton';
import { TakeBack, TakeBackButton } from '../TakeBack';
import { DebitForm, DepositForm, WalletForm } from './WalletForms';

export default function Wallets({ actor }: ViewOf<typeof memberWallets>): ReactNode {
  const { parts, dialogs } = useScreen(actor);

  function actionsOf(transaction: WalletTransaction): ReactNode {
    const { referenceNumber: reference, imageUrl, evidenceType, transactionStatus } = transaction;
    const amount = toKobo(transaction.paymentAmount);
    return (
      <>
        <EvidenceButton
          url={imageUrl}
          type={evidenceType}
          about={reference}
          caption={captionOf(reference, transaction.paymentAmount)}
          onView={(proof) => actor.send(memberWallets.open('proof', proof))}
        />
        {transaction.entryType === 'CREDIT' && (
          <ReceiptButton actor={parts.receipt} reference={reference} status={transactionStatus} />
        )}
        <TakeBackButton
          screen={actor}
          noun={kindOf(transaction).toLowerCase()}
          reference={reference}
          amount={amount}
          status={transactionStatus}
        />
      </>
    );
  }

  const cardOf = (wallet: Wallet): ReactNode => (
    <WalletCard key={wallet.id} wallet={wallet} histories={parts.histories} actions={actionsOf}>
      <MemberButton screen={actor} opens={(member) => memberWallets.open('deposit', { member, wallet })}>
        Deposit
      </MemberButton>
      <MemberButton
        variant="outline"
        screen={actor}
        opens={(member) => memberWallets.open('debit', { member, wallet })}
      >
        Withdraw
      </MemberButton>
    </WalletCard>
  );

  const create = (
    <NewRequestButton screen={actor} opens={(member) => memberWallets.open('create', { member })}>
      Create New Wallet
    </NewRequestButton>
  );
  return (
    <Page title="Wallets" subtitle="Put money aside for a purpose, or to pay contributions from." action={create}>
      <Loaded actor={parts.wallets}>
        {(wallets) =>
          wallets.length > 0 ? (
            <Cards>{wallets.map(cardOf)}</Cards>
          ) : (
            <Empty text="You have not created any wallets yet." />
          )
        }
      </Loaded>
      {dialogs.create && <WalletForm actor={dialogs.create} />}
      {dialogs.deposit && <DepositForm actor={dialogs.deposit} />}
      {dialogs.debit && <DebitForm actor={dialogs.debit} />}
      {dialogs.takeBack && <TakeBack actor={dialogs.takeBack} />}
      {dialogs.proof && <ProofDialog actor={dialogs.proof} />}
    </Page>
  );
}
