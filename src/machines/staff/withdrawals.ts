import type { Withdrawal } from '../../contract/withdrawals';
import { toKobo, toNaira } from '../../domain/money';
import type { PageParams } from '../../domain/pages';
import { signedIn } from '../env';
import { decision } from '../kit/decision';
import { pagedList } from '../kit/pagedList';
import { screen } from '../kit/screen';
import { canDecide, type Decidable } from './deciding';

export const decidableWithdrawal = ({ membershipCode, requestStatus, requestedBy }: Withdrawal): Decidable => ({
  permission: 'withdraws:update',
  membershipCode,
  status: requestStatus,
  payoutBy: requestedBy,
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
  async reread({ api }, { withdrawalReferenceNumber: search }, signal) {
    const { data } = await api.withdrawals.page({ page: 1, per_page: 10, search }, signal);
    return data.find((each) => each.withdrawalReferenceNumber === search);
  },
  success: (verdict) => `Withdrawal ${verdict.toLowerCase()}.`,
  failure: (verdict) =>
    verdict === 'APPROVED' ? 'Failed to approve withdrawal request.' : 'Failed to decline withdrawal request.',
});

export const staffWithdrawals = screen({ parts: { list: withdrawalList }, dialogs: { decision: withdrawalDecision } });
