import { assertEvent, assign, sendTo, setup, stopChild } from 'xstate';
import type { ActorRefFrom, AnyStateMachine } from 'xstate';
import type { Env, Opened } from '../env';

interface Row {
  id: number | string;
}

interface Context<Panel> {
  env: Env;
  open: { id: Row['id']; panel: ActorRefFrom<Panel> } | null;
}

/** Expands one row of a list at a time. The row is the subject of `panel`, which runs only while it is open. */
export const accordion = <Panel extends AnyStateMachine>(panel: Panel) =>
  setup({
    types: {} as { input: Opened; context: Context<Panel>; events: { type: 'toggle'; row: Row } | { type: 'reload' } },
    actors: { panel } as Record<string, AnyStateMachine>,
    guards: {
      isOpen: ({ context, event }) => event.type === 'toggle' && event.row.id === context.open?.id,
    },
    actions: {
      startPanel: assign(({ context: { env }, event, spawn }) => {
        assertEvent(event, 'toggle');
        const actor: unknown = spawn('panel', { id: 'panel', input: { env, subject: event.row } });
        return { open: { id: event.row.id, panel: actor as ActorRefFrom<Panel> } };
      }),
      stopPanel: stopChild('panel'),
      forgetPanel: assign({ open: null }),
      reloadPanel: sendTo('panel', { type: 'reload' }),
    },
  }).createMachine({
    id: 'accordion',
    context: ({ input }) => ({ env: input.env, open: null }),
    initial: 'collapsed',
    states: {
      collapsed: { on: { toggle: 'expanded' } },
      expanded: {
        entry: 'startPanel',
        on: {
          toggle: [
            { guard: 'isOpen', target: 'collapsed' },
            { target: 'expanded', reenter: true },
          ],
          reload: { actions: 'reloadPanel' },
        },
        exit: ['stopPanel', 'forgetPanel'],
      },
    },
  });

export type Accordion<Panel extends AnyStateMachine> = ReturnType<typeof accordion<Panel>>;
