import type { Withdrawal } from '../../contract/withdrawals';
import { activeMember } from '../env';
import { pagedList } from '../kit/pagedList';
import { screen } from '../kit/screen';
import { canMoveMoney, ownProfile } from './ownProfile';
import { takeBack } from './takeBack';
import { withdrawalForm } from './withdrawalForm';

export const withdrawalHistory = pagedList<Withdrawal>({
  load: ({ env }, request, signal) => env.api.withdrawals.pageOf(activeMember(env).membershipCode, request, signal),
  failure: 'Failed to fetch withdrawal history.',
});

export const memberWithdrawals = screen({
  parts: { profile: ownProfile, history: withdrawalHistory },
  dialogs: { request: withdrawalForm, takeBack },
  offers: { request: canMoveMoney },
});
