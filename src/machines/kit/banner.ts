import { assign, fromPromise, setup } from 'xstate';
import { output, tellApp, type AppEvent, type Env, type Opened } from '../env';

export interface BannerConfig {
  /** If this is false, nothing is fetched and the count is 0. */
  wanted(env: Env): boolean;
  count(env: Env, signal: AbortSignal): Promise<number>;
  message(count: number): string;
  /** What View does. */
  view: AppEvent;
}

type Context = { env: Env; count: number; message: string };

/** A count of things that need attention, shown while it is above zero. */
export const banner = (config: BannerConfig) =>
  setup({
    types: {} as { input: Opened; context: Context; events: { type: 'view' | 'dismiss' | 'reload' } },
    actors: {
      count: fromPromise<number, Env>(async ({ input, signal }) =>
        config.wanted(input) ? config.count(input, signal) : 0,
      ),
    },
    guards: {
      someWaiting: ({ context }) => context.count > 0,
      noneWaiting: ({ context }) => context.count === 0,
    },
    actions: {
      setCount: assign((_, count: number) => ({ count, message: config.message(count) })),
      follow: tellApp(config.view),
    },
  }).createMachine({
    id: 'banner',
    context: ({ input }) => ({ env: input.env, count: 0, message: '' }),
    type: 'parallel',
    states: {
      counter: {
        initial: 'counting',
        on: { reload: '.counting' },
        states: {
          counting: {
            invoke: {
              id: 'count',
              src: 'count',
              input: ({ context }) => context.env,
              onDone: { target: 'counted', actions: { type: 'setCount', params: output } },
              onError: { target: 'counted', actions: { type: 'setCount', params: 0 } },
            },
          },
          counted: {},
        },
      },
      display: {
        initial: 'hidden',
        states: {
          hidden: { always: { guard: 'someWaiting', target: 'shown' } },
          shown: {
            always: { guard: 'noneWaiting', target: 'hidden' },
            on: { view: { actions: 'follow' }, dismiss: 'dismissed' },
          },
          dismissed: {},
        },
      },
    },
  });

export type Banner = ReturnType<typeof banner>;
