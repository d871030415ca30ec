import { setup } from 'xstate';

type Step = 'approve' | 'decline' | 'takeBack' | 'guarantee' | 'repay' | 'settle' | 'reverse' | 'reopen';

/** Anything that a member asks for and an officer decides. Only a loan is guaranteed, repaid and settled. */
export const requestLifecycle = setup({
  types: { events: {} as { type: Step } },
}).createMachine({
  id: 'requestLifecycle',
  initial: 'PENDING',
  states: {
    // `guarantee` is a guarantor's answer, or a change of guarantor.
    PENDING: { on: { approve: 'APPROVED', decline: 'DECLINED', takeBack: 'TAKEN_BACK', guarantee: 'PENDING' } },
    // `settle` is the approval of the repayment that leaves nothing owed.
    APPROVED: { on: { repay: 'APPROVED', settle: 'CLOSED', reverse: 'REVERSED' } },
    DECLINED: { type: 'final' },
    // The API reports these two states as DECLINED, with the name in `endedAs`.
    TAKEN_BACK: { type: 'final' },
    REVERSED: { type: 'final' },
    // `reopen` is the reversal of one of its repayments.
    CLOSED: { on: { reopen: 'APPROVED' } },
  },
});
