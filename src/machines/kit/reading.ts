// A read, as `resource`, `report` and `pagedList` have it. Leaving `loading` aborts it.
import { loadFailure } from '../../domain/failure';
import type { EventObject } from 'xstate';
import { errorIn, invoking, output } from '../env';

export const failureOf = (message: string, event: EventObject) => ({ failure: loadFailure(message, errorIn(event)) });

export const READING = {
  loading: {
    invoke: {
      ...invoking('load'),
      onDone: { target: 'ready', actions: { type: 'showData', params: output } },
      onError: { target: 'failed', actions: 'showFailure' },
    },
  },
  ready: {},
  failed: { on: { retry: 'loading' }, exit: 'clearFailure' },
} as const;
