import { assign, fromPromise, setup } from 'xstate';
import { causeOf } from '../../domain/failure';
import { errorIn, invoking, tellApp, toast, type Opened } from '../env';

export interface DownloadConfig<Values, Subject> {
  initial(opened: Opened<Subject>): Values;
  /** What is wrong with the choices, if anything. */
  validate?(values: Values): string | undefined;
  save(opened: Opened<Subject>, values: Values, signal: AbortSignal): Promise<unknown>;
  /** The toast shown on failure, with the server's reason under it. */
  failure: string;
}

interface Context<Values, Subject> extends Opened<Subject> {
  values: Values;
  problem: string | undefined;
}

/** A button beside a record or a report says in `values` which file it wants. */
type Event<Values> = { type: 'change'; values: Partial<Values> } | { type: 'download'; values?: Partial<Values> };

const TOAST_LIFETIME = 5000;

/** Choose a file and save it. It changes nothing, so leaving the page abandons it. */
export function download<Values extends object, Subject = unknown>(config: DownloadConfig<Values, Subject>) {
  type Download = Context<Values, Subject>;
  const valuesAfter = ({ values }: Download, event: Event<Values>): Values => ({ ...values, ...event.values });

  return setup({
    types: { input: {} as Opened<Subject>, context: {} as Download, events: {} as Event<Values> },
    actors: {
      save: fromPromise<unknown, Download>(({ input, signal }) => config.save(input, input.values, signal)),
    },
    guards: {
      hasProblem: ({ context, event }) => config.validate?.(valuesAfter(context, event)) !== undefined,
    },
    actions: {
      setValues: assign(({ context, event }) => ({ values: valuesAfter(context, event), problem: undefined })),
      showProblem: assign(({ context, event }) => ({ problem: config.validate?.(valuesAfter(context, event)) })),
      reportFailure: tellApp(({ event }) =>
        toast('error', config.failure, { detail: causeOf(errorIn(event)), lifetime: TOAST_LIFETIME }),
      ),
    },
  }).createMachine({
    id: 'download',
    context: ({ input }) => ({ ...input, values: config.initial(input), problem: undefined }),
    initial: 'choosing',
    on: { change: { actions: 'setValues' } },
    states: {
      choosing: {
        on: {
          download: [
            { guard: 'hasProblem', actions: 'showProblem' },
            { target: 'generating', actions: 'setValues' },
          ],
        },
      },
      generating: {
        invoke: { ...invoking('save'), onDone: 'choosing', onError: { target: 'choosing', actions: 'reportFailure' } },
      },
    },
  });
}

export type Download<Values extends object, Subject = unknown> = ReturnType<typeof download<Values, Subject>>;
