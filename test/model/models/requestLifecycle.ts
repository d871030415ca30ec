import { requestLifecycle } from '../../../src/machines/lifecycles/request';
import type { Model } from '../harness/model';
import { at } from '../harness/steps';

export const model: Model = {
  machine: requestLifecycle,
  starts: [{ name: 'A member makes a request', outcome: { state: 'PENDING', result: 'It is Pending.' } }],
  steps: [
    {
      name: 'An officer approves it',
      event: { type: 'approve' },
      when: at('PENDING'),
      outcome: { state: 'APPROVED', result: 'It is Approved, and offers neither Approve nor Decline.' },
    },
    {
      name: 'An officer declines it',
      event: { type: 'decline' },
      when: at('PENDING'),
      outcome: { state: 'DECLINED', result: 'It is Declined, and offers neither Approve nor Decline.' },
    },
  ],
};
