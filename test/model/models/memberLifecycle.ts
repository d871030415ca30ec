import { memberLifecycle } from '../../../src/machines/lifecycles/member';
import type { Facts, Model, Step } from '../../../tools/harness/model';
import { at } from '../harness/steps';
import { PURPOSES } from '../purposes/memberLifecycle';

const step = (name: string, type: string, from: string, state: string, result: string): Step<Facts> => ({
  name,
  event: { type },
  when: at(from),
  outcome: { state, result },
});

const OPEN = 'Suspend and Request Account Closure are offered.';

export const model: Model = {
  machine: memberLifecycle,
  who: 'an officer who manages members',
  purposes: PURPOSES,
  starts: [{ name: 'Open the Actions tab of an active member', outcome: { state: 'open', result: OPEN } }],
  steps: [
    step('Suspend', 'suspend', 'open', 'suspended', 'The status is Suspended, and only Unsuspend is offered.'),
    step('Unsuspend', 'unsuspend', 'suspended', 'open', OPEN),
    step('Request Account Closure', 'requestClosure', 'open', 'closureRequested', 'The status is Closure Requested.'),
    step(
      'Confirm Closure',
      'confirmClosure',
      'closureRequested',
      'closed',
      'The status is Closed, and Reopen is offered.',
    ),
    step(
      'Confirm Closure, and delete the account',
      'confirmDeletion',
      'closureRequested',
      'deleted',
      'Nothing is offered.',
    ),
    step('Decline Closure', 'declineClosure', 'closureRequested', 'open', `The status is Cancelled Request. ${OPEN}`),
    step('Reopen', 'requestReopening', 'closed', 'reopeningRequested', 'The status is Re-open Requested.'),
    step('Confirm Reopening', 'confirmReopening', 'reopeningRequested', 'open', `The status is Active. ${OPEN}`),
    step(
      'Decline Reopening',
      'declineReopening',
      'reopeningRequested',
      'closed',
      'The status is Cancelled Request, and Reopen is offered.',
    ),
  ],
};
