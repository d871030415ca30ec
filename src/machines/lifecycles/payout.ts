import { setup } from 'xstate';

export type PayoutStep = 'release' | 'pay' | 'fail' | 'correct' | 'cancel';

/** Money that the books have paid out, on its way to the member. `cancel` is the reversal of its request. */
export const payoutLifecycle = setup({
  types: { events: {} as { type: PayoutStep } },
}).createMachine({
  id: 'payoutLifecycle',
  initial: 'DUE',
  states: {
    DUE: {
      description: 'It is approved and in the books, and the member has yet to be paid.',
      on: { release: 'SENT', pay: 'PAID', correct: 'DUE', cancel: 'CANCELLED' },
    },
    SENT: { description: 'Its run is released, and is with the bank.', on: { pay: 'PAID', fail: 'FAILED' } },
    PAID: {
      description: 'The statement or an officer says so. A bank can still send it back.',
      on: { fail: 'FAILED' },
    },
    FAILED: {
      description: 'The money did not arrive, so it is due again.',
      on: { release: 'SENT', pay: 'PAID', correct: 'DUE', cancel: 'CANCELLED' },
    },
    CANCELLED: { description: 'Its request was reversed before any money left.', type: 'final' },
  },
});
