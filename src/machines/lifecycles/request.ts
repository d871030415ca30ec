import { setup } from 'xstate';

/** Anything that a member asks for and an officer decides. */
export const requestLifecycle = setup({
  types: { events: {} as { type: 'approve' } | { type: 'decline' } },
}).createMachine({
  id: 'requestLifecycle',
  initial: 'PENDING',
  states: {
    PENDING: { on: { approve: 'APPROVED', decline: 'DECLINED' } },
    APPROVED: { type: 'final' },
    DECLINED: { type: 'final' },
  },
});
