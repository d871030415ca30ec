import { setup } from 'xstate';

/** A month's deduction sheet. `return` and `reverse` are what becomes of the batch that payroll sent back. */
export const payrollLifecycle = setup({
  types: { events: {} as { type: 'send' | 'withdraw' | 'return' | 'reverse' } },
}).createMachine({
  id: 'payrollLifecycle',
  initial: 'UNSENT',
  states: {
    UNSENT: { description: 'Members owe the month themselves.', on: { send: 'SENT' } },
    SENT: {
      description: 'Those on the sheet are not asked for it, and its installments are not in arrears.',
      on: { withdraw: 'UNSENT', return: 'RETURNED' },
    },
    RETURNED: {
      description: 'Whoever was missing owes the month, and an unpaid installment is in arrears.',
      on: { reverse: 'SENT' },
    },
  },
});
