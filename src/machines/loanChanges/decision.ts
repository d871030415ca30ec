import type { LoanChange } from '../../contract/loanChanges';
import { VERB } from '../../domain/statuses';
import { signedIn } from '../env';
import { decision } from '../kit/decision';
import { canDecide, type Decidable } from '../staff/deciding';

export const decidableChange = ({ membershipCode, status, requestedBy, kind, review }: LoanChange): Decidable => ({
  permission: 'loans:update',
  membershipCode,
  status,
  requestedBy,
  review,
  isPayout: kind === 'TOP_UP',
  isChange: true,
});

export const changeDecision = decision<LoanChange>({
  allows: (change, verdict, env) =>
    canDecide(signedIn(env), decidableChange(change), verdict) && !(verdict === 'APPROVED' && change.obstacle),
  send: (env, { request, verdict, comment, key }) =>
    env.api.loanChanges.decide(request.id, { status: verdict, comment, expectedTotal: request.amount }, key),
  reread: async ({ api }, change, signal) =>
    (await api.loanChanges.of(change.loanReferenceNumber, signal)).find(({ id }) => id === change.id),
  success: (verdict) => `Change ${verdict.toLowerCase()}.`,
  failure: (verdict) => `Failed to ${VERB[verdict]} the change.`,
});
