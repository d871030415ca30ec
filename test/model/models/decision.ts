import { kobo } from '../../../src/domain/money';
import { decision } from '../../../src/machines/kit/decision';
import { decisionModel } from '../steps/decision';

const success = { APPROVED: 'Approved.', DECLINED: 'Declined.' };
const failure = { APPROVED: 'Could not approve.', DECLINED: 'Could not decline.' };

export const model = decisionModel({
  machine: decision<{ requestStatus: string }>({
    allows: ({ requestStatus }) => requestStatus === 'PENDING',
    requestedAmount: () => kobo(100_000_00),
    send: (env, { verdict, amount, comment, key }) =>
      env.api.contributions.decide([verdict, amount / 100, comment] as never, key),
    success: (verdict) => success[verdict],
    failure: (verdict) => failure[verdict],
  }),
  record: (change) => ({ requestStatus: 'PENDING', ...change }),
  reference: 'CTB1-000001',
  call: 'contributions.decide',
  body: (...decided) => decided,
  success,
  failure,
});
