import { assign, fromPromise, setup } from 'xstate';
import type { LoadFailure } from '../../domain/failure';
import type { Opened } from '../env';
import { failureOf, READING } from './reading';

export interface ResourceConfig<Data, Subject> {
  load(opened: Opened<Subject>, signal: AbortSignal): Promise<Data>;
  failure: string;
}

interface Context<Data, Subject> extends Opened<Subject> {
  /** The last reply stays on screen while the next one loads. */
  data?: Data;
  failure?: LoadFailure;
}

/** One read: load, fail, retry. */
export const resource = <Data, Subject = unknown>(config: ResourceConfig<Data, Subject>) =>
  setup({
    types: {} as { input: Opened<Subject>; context: Context<Data, Subject>; events: { type: 'retry' | 'reload' } },
    actors: {
      load: fromPromise<{ data: Data }, Opened<Subject>>(async ({ input, signal }) => ({
        data: await config.load(input, signal),
      })),
    },
    actions: {
      showData: assign((_, reply: { data: Data }) => reply),
      showFailure: assign(({ event }) => ({ data: undefined, ...failureOf(config.failure, event) })),
      clearFailure: assign({ failure: undefined }),
    },
  }).createMachine({
    id: 'resource',
    context: ({ input }) => input,
    initial: 'loading',
    on: { reload: '.loading' },
    states: READING,
  });

export type Resource<Data, Subject = unknown> = ReturnType<typeof resource<Data, Subject>>;
