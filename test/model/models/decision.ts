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
    reread: ({ api }, _, signal) => api.loans.get('CTB1-000001', signal),
    success: (verdict) => success[verdict],
    failure: (verdict) => failure[verdict],
  }),
  record: (change) => ({ requestStatus: 'PENDING', ...change }),
  reference: 'CTB1-000001',
  call: 'contributions.decide',
  reread: [['loans.get', 'CTB1-000001'], (record) => record],
  body: (...decided) => decided,
  success,
  failure,
});
