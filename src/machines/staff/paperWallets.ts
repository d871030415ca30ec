import type { Wallet } from '../../contract/wallets';
import { resource } from '../kit/resource';
import { screen } from '../kit/screen';
import type { ForMember } from '../member/ownProfile';
import { debitForm, depositForm, walletForm } from '../member/walletForms';

export const walletsOfMember = resource<Wallet[], ForMember>({
  load: ({ env, subject }, signal) => env.api.wallets.of(subject.member.membershipCode, signal),
  failure: 'Failed to fetch wallets.',
});

/** The member's wallet forms, for an officer who enters one from paper. */
export const paperWallets = screen({
  parts: { wallets: walletsOfMember },
  dialogs: { create: walletForm, deposit: depositForm, debit: debitForm },
});
