import type { Withdrawal } from '../../contract/withdrawals';
import { toKobo, toNaira } from '../../domain/money';
import type { PageParams } from '../../domain/pages';
import { VERB } from '../../domain/statuses';
import { signedIn } from '../env';
import { decision } from '../kit/decision';
import { pagedList } from '../kit/pagedList';
import { screen } from '../kit/screen';
import { canDecide, foundAgain, type Decidable } from './deciding';

export const decidableWithdrawal = ({ membershipCode, requestStatus, requestedBy, review }: Withdrawal): Decidable => ({
  permission: 'withdraws:update',
  membershipCode,
  status: requestStatus,
  requestedBy,
  isPayout: true,
  review,
});

export const withdrawalList = pagedList<Withdrawal, PageParams>({
  defaults: { sort: 'withdrawalReferenceNumber' },
  opening: ({ status, search }) => ({ status, search }),
  load: ({ env }, request, signal) => env.api.withdrawals.page(request, signal),
  failure: 'Failed to fetch withdrawal requests.',
});

export const withdrawalDecision = decision<Withdrawal>({
  id: 'withdrawalDecision',
  allows: (withdrawal, verdict, env) => canDecide(signedIn(env), decidableWithdrawal(withdrawal), verdict),
  requestedAmount: (withdrawal) => toKobo(withdrawal.requestAmount),
  send: (env, { request: { withdrawalReferenceNumber }, verdict, amount, comment, key }) =>
    env.api.withdrawals.decide(
      { withdrawalReferenceNumber, approvedAmount: toNaira(amount), comment, requestStatus: verdict },
      key,
    ),
  reread: foundAgain(({ api }) => api.withdrawals, 'withdrawalReferenceNumber'),
  success: (verdict) => `Withdrawal ${verdict.toLowerCase()}.`,
  failure: (verdict) => `Failed to ${VERB[verdict]} withdrawal request.`,
});

export const staffWithdrawals = screen({ parts: { list: withdrawalList }, dialogs: { decision: withdrawalDecision } });
