import type { Wallet } from '../../contract/wallets';
import { activeMember, type Opened } from '../env';
import { proofViewer } from '../kit/proofViewer';
import { resource } from '../kit/resource';
import { screen } from '../kit/screen';
import { receipt } from '../receipt';
import { walletHistories } from '../walletHistory';
import { canMoveMoney } from './ownProfile';
import { takeBack } from './takeBack';
import { debitForm, depositForm, walletForm } from './walletForms';

export const ownWallets = resource<Wallet[]>({
  load: ({ env }, signal) => env.api.wallets.of(activeMember(env).membershipCode, signal),
  failure: 'Failed to fetch wallets.',
});

const takesMoney = (opened: Opened<{ wallet: Wallet }>): boolean =>
  canMoveMoney(opened) && opened.subject.wallet.active;

export const memberWallets = screen({
  parts: { wallets: ownWallets, histories: walletHistories, receipt },
  dialogs: { create: walletForm, deposit: depositForm, debit: debitForm, takeBack, proof: proofViewer },
  offers: { create: canMoveMoney, deposit: takesMoney, debit: takesMoney },
});
