import { assign, fromPromise, setup } from 'xstate';
import { loadFailure, type Failed, type LoadFailure } from '../../domain/failure';
import type { Opened } from '../env';

export interface ResourceConfig<Data, Subject> {
  load(opened: Opened<Subject>, signal: AbortSignal): Promise<Data>;
  failure: string;
}

interface Context<Data, Subject> extends Opened<Subject> {
  /** The last reply stays on screen while the next one loads. */
  data: Data | undefined;
  failure: LoadFailure | undefined;
}

/** One read: load, fail, retry. */
export const resource = <Data, Subject = unknown>(config: ResourceConfig<Data, Subject>) =>
  setup({
    types: {
      input: {} as Opened<Subject>,
      context: {} as Context<Data, Subject>,
      events: {} as { type: 'retry' } | { type: 'reload' },
    },
    actors: {
      load: fromPromise<Data, Opened<Subject>>(({ input, signal }) => config.load(input, signal)),
    },
    actions: {
      showData: assign((_, reply: { data: Data }) => reply),
      showFailure: assign((_, { error }: Failed) => ({ data: undefined, failure: loadFailure(config.failure, error) })),
      clearFailure: assign({ failure: undefined }),
    },
  }).createMachine({
    id: 'resource',
    context: ({ input }) => ({ ...input, data: undefined, failure: undefined }),
    initial: 'loading',
    on: { reload: '.loading' },
    states: {
      loading: {
        invoke: {
          id: 'load',
          src: 'load',
          input: ({ context }) => context,
          onDone: { target: 'ready', actions: { type: 'showData', params: ({ event }) => ({ data: event.output }) } },
          onError: { target: 'failed', actions: { type: 'showFailure', params: ({ event }) => event } },
        },
      },
      ready: {},
      failed: { on: { retry: 'loading' }, exit: 'clearFailure' },
    },
  });

export type Resource<Data, Subject = unknown> = ReturnType<typeof resource<Data, Subject>>;
