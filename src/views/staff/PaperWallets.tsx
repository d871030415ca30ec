import { Button } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { paperWallets } from '../../machines/staff/paperWallets';
import type { ViewOf } from '../kit/actors';
import { DetailsDialog } from '../kit/DetailsDialog';
import { Line, Lines } from '../kit/Lines';
import { Empty, Loaded } from '../kit/Loaded';
import { Money } from '../kit/Money';
import { RowButton } from '../kit/RowButton';
import { useScreen } from '../kit/useScreen';
import { DebitForm, DepositForm, WalletForm } from '../member/wallets/WalletForms';
import { nameAndCode } from '../records/requests';

const FORMS = [
  ['deposit', 'Deposit', 'to'],
  ['debit', 'Withdraw', 'from'],
] as const;

export function PaperWallets({ actor }: ViewOf<typeof paperWallets>): ReactNode {
  const { subject, parts, dialogs } = useScreen(actor);
  const create = <Button onClick={() => actor.send(paperWallets.open('create', subject))}>Create New Wallet</Button>;
  return (
    <>
      <DetailsDialog actor={actor} title="Wallets" subtitle={nameAndCode(subject.member)} actions={create}>
        <Loaded actor={parts.wallets}>
          {(wallets) =>
            wallets.length === 0 ? (
              <Empty text="No wallets found." />
            ) : (
              <Lines label="Wallets">
                {wallets.map((wallet) => (
                  <Line
                    key={wallet.id}
                    title={wallet.name}
                    detail={wallet.walletID}
                    amount={<Money naira={wallet.balance} />}
                  >
                    {wallet.active &&
                      FORMS.map(([form, label, way]) => (
                        <RowButton
                          key={form}
                          about={`${way} ${wallet.name}`}
                          onClick={() => actor.send(paperWallets.open(form, { ...subject, wallet }))}
                        >
                          {label}
                        </RowButton>
                      ))}
                  </Line>
                ))}
              </Lines>
            )
          }
        </Loaded>
      </DetailsDialog>
      {dialogs.create && <WalletForm actor={dialogs.create} />}
      {dialogs.deposit && <DepositForm actor={dialogs.deposit} />}
      {dialogs.debit && <DebitForm actor={dialogs.debit} />}
    </>
  );
}
