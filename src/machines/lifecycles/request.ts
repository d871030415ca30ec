import { setup } from 'xstate';

type LoanStep = 'repay' | 'change' | 'settle' | 'writeOff' | 'repayAfterwards' | 'reopen';
type Step = 'approve' | 'decline' | 'takeBack' | 'guarantee' | 'reverse' | LoanStep;

/** Anything that a member asks for and an officer decides. An order of goods is a loan, and its approval is the delivery. */
export const requestLifecycle = setup({
  types: { events: {} as { type: Step } },
}).createMachine({
  id: 'requestLifecycle',
  initial: 'PENDING',
  states: {
    // `guarantee` is a guarantor's answer, or a change of guarantor.
    PENDING: { on: { approve: 'APPROVED', decline: 'DECLINED', takeBack: 'TAKEN_BACK', guarantee: 'PENDING' } },
    // `settle` is the approval of the repayment that leaves nothing owed.
    APPROVED: {
      on: { repay: 'APPROVED', change: 'APPROVED', settle: 'CLOSED', writeOff: 'WRITTEN_OFF', reverse: 'REVERSED' },
    },
    DECLINED: { type: 'final' },
    // The API reports these two states as DECLINED, with the name in `endedAs`.
    TAKEN_BACK: { type: 'final' },
    REVERSED: { type: 'final' },
    // `reopen` is the reversal of what ended it. `repayAfterwards` pays its guarantors back, or what was written off.
    CLOSED: { on: { reopen: 'APPROVED', repayAfterwards: 'CLOSED' } },
    // The API reports this state as CLOSED, with the amount in `writtenOff`.
    WRITTEN_OFF: { on: { reopen: 'APPROVED', repayAfterwards: 'WRITTEN_OFF' } },
  },
});
