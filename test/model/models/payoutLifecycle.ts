import { payoutLifecycle } from '../../../src/machines/lifecycles/payout';
import type { Model } from '../../../tools/harness/model';
import { change } from '../harness/steps';
import { PURPOSES } from '../purposes/payoutLifecycle';

const PAID = 'The member sees that it is paid.';
const CANCELLED = 'It is cancelled, and nobody is paid.';
const DUE_AGAIN = 'It has failed, and is due again.';

export const model: Model = {
  machine: payoutLifecycle,
  who: 'an admin',
  purposes: PURPOSES,
  starts: [{ name: 'Approve a withdrawal', outcome: { state: 'DUE', result: 'Its payout is due.' } }],
  steps: [
    change('Release its run', 'release', 'DUE', 'SENT', 'It is with the bank.'),
    change('Mark it as paid outside a run', 'pay', 'DUE', 'PAID', PAID),
    change('Correct its account', 'correct', 'DUE', 'DUE', 'It is due to the new account.'),
    change('Reverse its request', 'cancel', 'DUE', 'CANCELLED', CANCELLED),
    change("Match the statement's debit", 'pay', 'SENT', 'PAID', PAID),
    change('The bank refuses it', 'fail', 'SENT', 'FAILED', DUE_AGAIN),
    change('The bank sends it back', 'fail', 'PAID', 'FAILED', DUE_AGAIN),
    change('Release it in another run', 'release', 'FAILED', 'SENT', 'It is with the bank.'),
    change('Mark the failed payout as paid', 'pay', 'FAILED', 'PAID', PAID),
    change("Correct the failed payout's account", 'correct', 'FAILED', 'DUE', 'It is due to the new account.'),
    change("Reverse the failed payout's request", 'cancel', 'FAILED', 'CANCELLED', CANCELLED),
  ],
};
