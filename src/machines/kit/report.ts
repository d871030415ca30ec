import { assign, fromPromise, setup } from 'xstate';
import type { LoadFailure } from '../../domain/failure';
import type { Opened } from '../env';
import { failureOf, READING } from './reading';

export interface ReportConfig<Filters, Data, Subject> {
  initial(opened: Opened<Subject>): Filters;
  /** What is wrong with the filters, if anything. */
  validate(filters: Filters): string | undefined;
  load(opened: Opened<Subject>, filters: Filters, signal: AbortSignal): Promise<Data>;
  failure: string;
}

interface Context<Filters, Data, Subject> extends Opened<Subject> {
  /** The filters as typed. */
  filters: Filters;
  /** The filters that the figures on screen were loaded with. */
  applied: Filters;
  problem?: string;
  data?: Data;
  failure?: LoadFailure;
}

/** `use` says that the filters as typed are being used for something else, such as a download. */
type Event<Filters> = { type: 'change'; filters: Partial<Filters> } | { type: 'filter' | 'use' | 'retry' | 'reload' };

/** Whether the figures are for other filters than those on screen. */
export const isEdited = <Filters extends object>({
  filters,
  applied,
}: Record<'filters' | 'applied', Filters>): boolean =>
  (Object.keys(filters) as (keyof Filters)[]).some((name) => filters[name] !== applied[name]);

/** Loads figures for dates that the user chooses. Editing the dates loads nothing until they are applied. */
export function report<Filters extends object, Data, Subject = unknown>(config: ReportConfig<Filters, Data, Subject>) {
  type Report = Context<Filters, Data, Subject>;
  return setup({
    types: { input: {} as Opened<Subject>, context: {} as Report, events: {} as Event<Filters> },
    actors: {
      load: fromPromise<{ data: Data }, Report>(async ({ input, signal }) => ({
        data: await config.load(input, input.applied, signal),
      })),
    },
    guards: {
      hasProblem: ({ context }) => config.validate(context.filters) !== undefined,
      isEdited: ({ context }) => isEdited(context),
    },
    actions: {
      edit: assign(({ context }, change: Partial<Filters>) => ({
        filters: { ...context.filters, ...change },
        problem: undefined,
      })),
      showProblem: assign(({ context }) => ({ problem: config.validate(context.filters) })),
      // Clear the old figures, so that they are never shown under the new dates.
      apply: assign(({ context }) => ({ applied: context.filters, data: undefined })),
      showData: assign((_, reply: { data: Data }) => reply),
      showFailure: assign(({ event }) => ({ data: undefined, ...failureOf(config.failure, event) })),
      clearFailure: assign({ failure: undefined }),
    },
  }).createMachine({
    id: 'report',
    context({ input }) {
      const filters = config.initial(input);
      return { ...input, filters, applied: filters };
    },
    initial: 'loading',
    on: {
      change: { actions: { type: 'edit', params: ({ event }) => event.filters } },
      filter: [
        { guard: 'hasProblem', actions: 'showProblem' },
        { target: '.loading', actions: 'apply' },
      ],
      use: [
        { guard: 'hasProblem', actions: 'showProblem' },
        { guard: 'isEdited', target: '.loading', actions: 'apply' },
      ],
      reload: '.loading',
    },
    states: READING,
  });
}

export type Report<Filters extends object, Data, Subject = unknown> = ReturnType<typeof report<Filters, Data, Subject>>;
