import { assertEvent, assign, enqueueActions, setup } from 'xstate';

export interface Toast {
  kind: 'success' | 'error' | 'blank' | 'loading';
  message: string;
  detail?: string;
  /** In milliseconds. By default it depends on the toast's kind. */
  lifetime?: number;
}

export interface ShownToast extends Toast {
  id: number;
}

const MOST_AT_ONCE = 20;
const LIFETIME = { success: 2000, error: 4000, blank: 4000, loading: undefined };

export const toasts = setup({
  types: {
    context: {} as { shown: ShownToast[]; nextId: number },
    events: {} as { type: 'toast.show'; toast: Toast } | { type: 'toast.dismiss'; id: number },
  },
  guards: {
    noneLeft: ({ context }) => context.shown.length === 0,
  },
  actions: {
    showForItsLifetime: enqueueActions(({ context, event, enqueue }) => {
      assertEvent(event, 'toast.show');
      const id = context.nextId;
      const delay = event.toast.lifetime ?? LIFETIME[event.toast.kind];
      enqueue.assign({ shown: [{ ...event.toast, id }, ...context.shown].slice(0, MOST_AT_ONCE), nextId: id + 1 });
      if (delay) enqueue.raise({ type: 'toast.dismiss', id }, { delay, id: `lifetime.${id}` });
    }),
    remove: assign(({ context, event }) => {
      assertEvent(event, 'toast.dismiss');
      return { shown: context.shown.filter((toast) => toast.id !== event.id) };
    }),
  },
}).createMachine({
  id: 'toasts',
  context: { shown: [], nextId: 1 },
  initial: 'quiet',
  on: { 'toast.show': { target: '.showing', actions: 'showForItsLifetime' } },
  states: {
    quiet: {},
    showing: {
      on: { 'toast.dismiss': { actions: 'remove' } },
      always: { guard: 'noneLeft', target: 'quiet' },
    },
  },
});
