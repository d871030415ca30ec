import { mandateLifecycle } from '../../../src/machines/lifecycles/mandate';
import type { Model } from '../../../tools/harness/model';
import { at, change } from '../harness/steps';

export const model: Model = {
  machine: mandateLifecycle,
  starts: [{ name: 'A member sets a mandate', outcome: { state: 'PENDING', result: 'It shows "Pending Approval".' } }],
  steps: [
    change('An officer approves the mandate', 'approve', 'PENDING', 'APPROVED', 'It shows "Active".'),
    change('An officer declines the mandate', 'decline', 'PENDING', 'DECLINED', 'It shows "Declined".'),
    change('The member takes it back', 'takeBack', 'PENDING', 'TAKEN_BACK', 'It shows "Declined".'),
    {
      name: 'The member edits it',
      event: { type: 'edit' },
      when: at('PENDING', 'APPROVED'),
      outcome: { result: 'Its status stays as it is.' },
    },
    change('A later mandate takes over', 'supersede', 'APPROVED', 'SUPERSEDED', 'It shows its discontinued date.'),
  ],
};
