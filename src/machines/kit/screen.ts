import { assign, enqueueActions, setup, stopChild } from 'xstate';
import type { ActorRefFrom, AnyStateMachine, InputFrom } from 'xstate';
import type { PageParams } from '../../domain/pages';
import { canTake, type Child, type Opened } from '../env';

type Machines = Record<string, AnyStateMachine>;
type SubjectOf<Machine extends AnyStateMachine> = InputFrom<Machine> extends Opened<infer About> ? About : never;

export interface ScreenConfig<Parts, Dialogs, Tab> {
  /** The parts all start with the screen's subject. Each loads and fails on its own. */
  parts: Parts;
  /** At most one dialog is open. It closes by reaching a final state. */
  dialogs?: Dialogs;
  /** The first tab is open at the start, unless the subject names another as its `tab`. */
  tabs?: readonly Tab[];
}

type Takers<Parts extends Machines> = { [Name in keyof Parts]: (subject: SubjectOf<Parts[Name]>) => void }[keyof Parts];

/** The screen's subject, which must hold everything that any of its parts needs. */
type Subject<Parts extends Machines> = [Takers<Parts>] extends [(subject: infer All) => void] ? All : never;

interface Context<Parts extends Machines, Dialogs extends Machines, Tab> extends Opened<Subject<Parts>> {
  parts: { [Name in keyof Parts]: ActorRefFrom<Parts[Name]> };
  /** Holds the open dialog only, under its name. */
  dialogs: { [Name in keyof Dialogs]?: ActorRefFrom<Dialogs[Name]> };
  tab: Tab | undefined;
}

interface AnyOpen {
  type: 'open';
  dialog: string;
  subject: unknown;
}

type Event<Tab> =
  | AnyOpen
  | { type: 'tab.select'; tab: Tab }
  | { type: 'xstate.done.actor.dialog' }
  | { type: 'reload' }
  | { type: 'dismiss' }
  | { type: 'close' };

/** What Escape does: a screen passes it to its own dialog, most dialogs close, and a confirmation is cancelled. */
const WAYS_OUT = ['dismiss', 'close', 'cancel'];

/** Puts kit machines together as a page, or as a dialog that has parts and dialogs of its own. */
export function screen<
  Parts extends Machines,
  Dialogs extends Machines = Record<never, never>,
  Tab extends string = never,
>(config: ScreenConfig<Parts, Dialogs, Tab>) {
  type Screen = Context<Parts, Dialogs, Tab>;
  const actorsOf = ({ parts, dialogs }: Screen): Child[] => Object.values({ ...parts, ...dialogs });

  const machine = setup({
    types: { input: {} as Opened<Subject<Parts>>, context: {} as Screen, events: {} as Event<Tab> },
    actors: { ...config.parts, ...config.dialogs } as Machines,
    actions: {
      selectTab: assign((_, choice: { tab: Tab }) => choice),
      startDialog: assign(({ context: { env }, spawn }, { dialog, subject }: AnyOpen) => ({
        dialogs: { [dialog]: spawn(dialog, { id: 'dialog', input: { env, subject } }) } as Screen['dialogs'],
      })),
      stopDialog: stopChild('dialog'),
      forgetDialog: assign(() => ({ dialogs: {} })),
      dismissDialog: enqueueActions(({ context, enqueue }) => {
        const [dialog]: (Child | undefined)[] = Object.values(context.dialogs);
        const type = WAYS_OUT.find((way) => canTake(dialog, way));
        if (dialog && type) enqueue.sendTo(dialog, { type });
      }),
      reloadAll: enqueueActions(({ context, enqueue }) => {
        for (const actor of actorsOf(context)) {
          if (actor.getSnapshot().status === 'active') enqueue.sendTo(actor, { type: 'reload' });
        }
      }),
    },
  }).createMachine({
    id: 'screen',
    context: ({ input, spawn }) => ({
      ...input,
      parts: Object.fromEntries(
        Object.keys(config.parts).map((id) => [id, spawn(id, { id, input })]),
      ) as Screen['parts'],
      dialogs: {},
      tab: config.tabs?.find((tab) => tab === (input.subject as PageParams | undefined)?.tab) ?? config.tabs?.[0],
    }),
    // Tabs can be switched while a dialog is open, since a form may be shown inside a tab.
    on: {
      'tab.select': { actions: { type: 'selectTab', params: ({ event }) => ({ tab: event.tab }) } },
      reload: { actions: 'reloadAll' },
    },
    initial: 'browsing',
    states: {
      browsing: {
        on: {
          open: { target: 'inDialog', actions: { type: 'startDialog', params: ({ event }) => event } },
          close: 'closed',
        },
      },
      inDialog: {
        on: { 'xstate.done.actor.dialog': 'browsing', dismiss: { actions: 'dismissDialog' } },
        exit: ['stopDialog', 'forgetDialog'],
      },
      closed: { type: 'final' },
    },
  });

  return Object.assign(machine, {
    /** The event that opens one of this screen's dialogs, with its subject checked against that dialog's. */
    open: <Name extends keyof Dialogs & string>(dialog: Name, subject: SubjectOf<Dialogs[Name]>): AnyOpen => ({
      type: 'open',
      dialog,
      subject,
    }),
  });
}
