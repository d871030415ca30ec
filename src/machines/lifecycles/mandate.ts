import { setup } from 'xstate';
import type { RequestStatus } from '../../domain/statuses';

export const mandateLifecycle = setup({
  types: { events: {} as { type: 'approve' | 'decline' | 'takeBack' | 'edit' | 'supersede' } },
}).createMachine({
  id: 'mandateLifecycle',
  initial: 'PENDING',
  states: {
    PENDING: { on: { approve: 'APPROVED', decline: 'DECLINED', takeBack: 'TAKEN_BACK', edit: 'PENDING' } },
    // An edit leaves this mandate as it is and makes a pending successor.
    APPROVED: { on: { edit: 'APPROVED', supersede: 'SUPERSEDED' } },
    DECLINED: { type: 'final' },
    // The API reports this state as DECLINED, with its name in `endedAs`.
    TAKEN_BACK: { type: 'final' },
    SUPERSEDED: { type: 'final' },
  },
});

export const mandateState = (mandate: { status: RequestStatus; discontinuedDate?: string | null }): string =>
  mandate.discontinuedDate ? 'SUPERSEDED' : mandate.status;
