import { memberLifecycle } from '../../../src/machines/lifecycles/member';
import type { Model, Step } from '../../../tools/harness/model';
import { at } from '../harness/steps';
import { PURPOSES } from '../purposes/memberLifecycle';

export interface Facts {
  state: string;
  /** The officer on screen recorded the death, and so cannot confirm it. */
  isOwnRecord?: boolean;
}

const step = (name: string, type: string, from: string, state: string, result: string): Step<Facts> => ({
  name,
  event: { type },
  when: at(from),
  outcome: { state, result },
});

const OPEN = 'Suspend and Request Account Closure are offered.';

const DECEASED = 'The status is Deceased, and Settle and Pay Nominees and Undo Death are offered.';
const DEBTOR = 'The status is Debtor, and only Record a Death is offered.';
const REPAID = "The debtor's last repayment is approved";
const REVERSED = 'That repayment is reversed';

const isDebtor = ({ state }: Facts): boolean => state.startsWith('debtor');

const recordsDeath = (name: string, isOwnRecord: boolean, offered: string): Step<Facts> => ({
  name,
  event: { type: 'recordDeath' },
  when: at('open', 'suspended', 'closureRequested', 'debtor'),
  outcome: (facts) => ({
    state: isDebtor(facts) ? 'debtorDeathRecorded' : 'deathRecorded',
    isOwnRecord,
    result: `The status is Death Recorded, and ${offered} offered.`,
  }),
});

const confirmsDeath = (name: string, isOwnRecord: boolean): Step<Facts> => ({
  name,
  event: { type: 'confirmDeath' },
  when: (facts) => facts.isOwnRecord === isOwnRecord,
  outcome: (facts) => ({
    isOwnRecord: undefined,
    ...(isDebtor(facts)
      ? { state: 'debtorDeceased', result: 'The status is Deceased, and only Undo Death is offered.' }
      : { state: 'deceased', result: DECEASED }),
  }),
});

export const model: Model<Facts> = {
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
    step('Confirm Closure, and keep them as a debtor', 'confirmAsDebtor', 'closureRequested', 'debtor', DEBTOR),
    step(REPAID, 'clearDebt', 'debtor', 'closed', 'The status is Closed, and Reopen is offered.'),
    step(REVERSED, 'oweAgain', 'closed', 'debtor', DEBTOR),
    recordsDeath('Record a Death', true, 'only Undo Death is'),
    recordsDeath('Another officer records the death', false, 'Confirm Death and Undo Death are'),
    confirmsDeath('Confirm Death', false),
    confirmsDeath('Another officer confirms the death', true),
    {
      name: 'Undo Death',
      event: { type: 'undoDeath' },
      when: at('deathRecorded', 'deceased', 'debtorDeathRecorded', 'debtorDeceased'),
      outcome: (facts) => ({
        isOwnRecord: undefined,
        ...(isDebtor(facts) ? { state: 'debtor', result: DEBTOR } : { state: 'open', result: OPEN }),
      }),
    },
    step(
      'Settle and Pay Nominees',
      'confirmClosure',
      'deceased',
      'estateSettled',
      'Each nominee has a payout. Nothing is offered.',
    ),
    step(
      'Settle and Pay Nominees, and delete the account',
      'confirmDeletion',
      'deceased',
      'deleted',
      'Nothing is offered.',
    ),
  ],
  canTake: (name, _, earlier) => name !== REVERSED || earlier.includes(REPAID),
};
