import { assign, enqueueActions, raise, sendTo, setup, stopChild } from 'xstate';
import type { ActorRefFrom, AnyStateMachine, InputFrom } from 'xstate';
import type { PageParams } from '../../domain/pages';
import { newsIn, tellApp, type Child, type Env, type Opened } from '../env';
import type { Drafts } from './drafts';

type Machines = Record<string, AnyStateMachine>;
type SubjectOf<Machine extends AnyStateMachine> = InputFrom<Machine> extends Opened<infer About> ? About : never;
type Offer<Subject = unknown> = (opened: Opened<Subject>) => boolean;

export interface ScreenConfig<Parts, Dialogs extends Machines, Tab extends string> {
  /** The parts all start with the screen's subject. Each loads and fails on its own. */
  parts: Parts;
  /** At most one dialog is open. It takes `dismiss`, and closes by reaching a final state. */
  dialogs?: Dialogs;
  /** When each dialog may be opened, where its own `isOffered` does not say. Otherwise it always may. */
  offers?: { [Name in keyof Dialogs]?: Offer<SubjectOf<NoInfer<Dialogs>[Name]>> };
  /** Each tab, with the parts that run only while it is open. The first opens, unless the subject names a `tab`. */
  tabs?: Record<Tab, readonly (keyof NoInfer<Parts> & string)[]>;
  offersTab?(tab: NoInfer<Tab>, env: Env): boolean;
}

type Takers<Parts extends Machines> = { [Name in keyof Parts]: (subject: SubjectOf<Parts[Name]>) => void }[keyof Parts];

/** The screen's subject, which must hold everything that any of its parts needs. */
type Subject<Parts extends Machines> = [Takers<Parts>] extends [(subject: infer All) => void] ? All : never;

export interface ScreenContext<Parts extends Machines, Dialogs, Tab> extends Opened<Subject<Parts>> {
  config: { parts: Parts; tabs: Tab[] };
  /** Holds the open dialog only, under its name. */
  dialogs: { [Name in keyof Dialogs]?: ActorRefFrom<Dialogs[Name]> };
}

export type Open = { type: 'open'; dialog: string; subject: unknown };

type Event =
  Open | { type: 'tab.select'; tab: string | undefined } | { type: 'xstate.done.actor.dialog' | 'reload' | 'dismiss' };

/** Puts kit machines together as a page, or as a dialog that has parts and dialogs of its own. */
export function screen<
  Parts extends Machines,
  Dialogs extends Machines = Record<never, never>,
  Tab extends string = never,
>(config: ScreenConfig<Parts, Dialogs, Tab>) {
  type Screen = ScreenContext<Parts, Dialogs, Tab>;
  const partsByTab = Object.entries(config.tabs ?? {}) as [Tab, string[]][];
  const tabs = partsByTab.map(([tab]) => tab);
  const shared = Object.keys(config.parts).filter((id) => !partsByTab.some(([, parts]) => parts.includes(id)));
  const input = ({ context: { env, subject } }: { context: Screen }): Opened => ({ env, subject });
  const running = (parts: string[]) => parts.map((id) => ({ id, src: id, input }));
  const offerOf = (name: string) =>
    (config.offers?.[name] as Offer | undefined) ??
    (config.dialogs?.[name] as { isOffered?: Offer } | undefined)?.isOffered;

  const machine = setup({
    types: {} as { input: Opened<Subject<Parts>>; context: Screen; events: Event; tags: 'inDialog' },
    actors: { ...config.parts, ...config.dialogs } as Machines,
    guards: {
      isTab: ({ context, event }, tab: string) =>
        event.type === 'tab.select' && event.tab === tab && (config.offersTab?.(tab as Tab, context.env) ?? true),
      isOffered: ({ context: { env }, event }) =>
        event.type === 'open' && (offerOf(event.dialog)?.({ env, subject: event.subject }) ?? true),
    },
    actions: {
      openNamedTab: raise(({ context }) => ({
        type: 'tab.select' as const,
        tab: (context.subject as PageParams | undefined)?.tab,
      })),
      startDialog: assign(({ context: { env }, spawn }, { dialog, subject }: Open) => ({
        dialogs: { [dialog]: spawn(dialog, { id: 'dialog', input: { env, subject } }) } as Screen['dialogs'],
      })),
      reopenDraft: enqueueActions<Screen, Event, undefined, Event, never, never, never>(
        ({ context, self, enqueue }) => {
          // A screen that is itself a dialog may be about another member than the draft is.
          if (self.id === 'dialog') return;
          for (const [dialog, logic] of Object.entries(config.dialogs ?? {})) {
            const left = (logic as { drafts?: Drafts<unknown, unknown> }).drafts?.leftOn(context.env);
            if (left) enqueue.raise({ type: 'open', dialog, subject: left.subject });
          }
        },
      ),
      keepOpenDialog: () => {},
      dismissDialog: sendTo('dialog', { type: 'dismiss' }),
      passOn: tellApp<Screen, Event, undefined>(newsIn),
      stopDialog: stopChild('dialog'),
      forgetDialog: assign(() => ({ dialogs: {} })),
      reloadAll: enqueueActions<Screen, Event, undefined, Event, never, never, never>(({ self, enqueue }) => {
        for (const actor of Object.values<Child>(self.getSnapshot().children as Record<string, Child>)) {
          if (actor.getSnapshot().status === 'active') enqueue.sendTo(actor, { type: 'reload' });
        }
      }),
    },
  }).createMachine({
    id: 'screen',
    context: ({ input: opened }) => ({ ...opened, config: { parts: config.parts, tabs }, dialogs: {} }),
    initial: 'shown',
    states: {
      shown: {
        invoke: running(shared),
        on: { reload: { actions: 'reloadAll' } },
        // Tabs can be switched while a dialog is open, since a form may be shown inside a tab.
        type: 'parallel',
        states: {
          tab: {
            entry: 'openNamedTab',
            on: {
              'tab.select': tabs.map((tab: string) => ({
                guard: { type: 'isTab' as const, params: tab },
                target: `.${tab}`,
              })),
            },
            initial: tabs[0],
            states: Object.fromEntries(partsByTab.map(([tab, parts]) => [tab, { invoke: running(parts) }])),
          },
          dialog: {
            entry: 'reopenDraft',
            initial: 'browsing',
            states: {
              browsing: {
                on: {
                  open: {
                    guard: 'isOffered',
                    target: 'inDialog',
                    actions: { type: 'startDialog', params: ({ event }) => event },
                  },
                  dismiss: '#screen.closed',
                },
              },
              inDialog: {
                tags: 'inDialog',
                on: {
                  // A button is drawn while its event can be taken, and those behind the dialog must stay drawn.
                  open: { guard: 'isOffered', actions: 'keepOpenDialog' },
                  dismiss: { actions: 'dismissDialog' },
                  'xstate.done.actor.dialog': { target: 'browsing', actions: 'passOn' },
                },
                exit: ['stopDialog', 'forgetDialog'],
              },
            },
          },
        },
      },
      closed: { type: 'final' },
    },
  });

  /** The event that opens one of this screen's dialogs, with its subject checked against that dialog's. */
  const open = <Name extends keyof Dialogs & string>(dialog: Name, subject: SubjectOf<Dialogs[Name]>): Open => ({
    type: 'open',
    dialog,
    subject,
  });
  return Object.assign(machine, { open });
}
