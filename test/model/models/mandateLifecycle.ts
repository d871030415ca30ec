import { mandateLifecycle } from '../../../src/machines/lifecycles/mandate';
import type { Model } from '../harness/model';
import { at } from '../harness/steps';

export const model: Model = {
  machine: mandateLifecycle,
  starts: [{ name: 'A member sets a mandate', outcome: { state: 'PENDING', result: 'It shows "Pending Approval".' } }],
  steps: [
    {
      name: 'An officer approves the mandate',
      event: { type: 'approve' },
      when: at('PENDING'),
      outcome: { state: 'APPROVED', result: 'It shows "Active".' },
    },
    {
      name: 'An officer declines the mandate',
      event: { type: 'decline' },
      when: at('PENDING'),
      outcome: { state: 'DECLINED', result: 'It shows "Declined".' },
    },
    {
      name: 'The member takes it back',
      event: { type: 'takeBack' },
      when: at('PENDING'),
      outcome: { state: 'DECLINED', result: 'It shows "Declined".' },
    },
    {
      name: 'The member edits it',
      event: { type: 'edit' },
      when: at('PENDING', 'APPROVED'),
      outcome: { result: 'Its status stays as it is.' },
    },
    {
      name: 'A later mandate takes over',
      event: { type: 'supersede' },
      when: at('APPROVED'),
      outcome: { state: 'SUPERSEDED', result: 'It shows its discontinued date.' },
    },
  ],
};
