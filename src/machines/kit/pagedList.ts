import { assertEvent, assign, fromPromise, setup } from 'xstate';
import type { Page, PageRequest } from '../../contract/paging';
import type { LoadFailure } from '../../domain/failure';
import { invoking, output, type Env, type Opened } from '../env';
import { failureOf, READING } from './reading';

export type Filters = Omit<PageRequest, 'page' | 'per_page' | 'search'>;

export interface PagedListConfig<Row, Subject> {
  /** 10 unless given. */
  perPage?: number;
  /** What Reset returns to. */
  defaults?: Filters;
  /** Filters that the list was opened with. */
  opening?(subject: Subject): Partial<PageRequest>;
  /** For a list whose filters affect each other: adds the other changes that a change of one filter causes. */
  widen?(change: Partial<PageRequest>): Partial<PageRequest>;
  load(opened: Opened<Subject>, request: PageRequest, signal: AbortSignal): Promise<Page<Row>>;
  failure: string;
  canSelect?(row: Row, env: Env): boolean;
}

interface Context<Row, Subject> extends Opened<Subject> {
  request: PageRequest;
  /** The last page stays on screen while the next one loads. */
  result?: Page<Row>;
  failure?: LoadFailure;
  /** `selectable` and `selected` hold only rows on screen, so a bulk action never reaches a hidden row. */
  selectable: Row[];
  selected: Row[];
  /** How many ticks the last change of page or filter took away. It is only known once that page has come. */
  unticked: number | 'unknown';
}

type Event =
  | { type: 'search.change'; search: string }
  | { type: 'filter.change'; filters: Filters }
  | { type: 'row.toggle'; id: number | string }
  | { type: 'page.next' | 'page.previous' | 'all.toggle' | 'reset' | 'retry' | 'reload' };

/** A list with pages, sorting, filters, a debounced search and a selection. */
export function pagedList<Row extends { id: number | string }, Subject = unknown>(
  config: PagedListConfig<Row, Subject>,
) {
  const firstRequest: PageRequest = { page: 1, per_page: config.perPage ?? 10, ...config.defaults };

  return setup({
    types: {} as { input: Opened<Subject>; context: Context<Row, Subject>; events: Event; tags: 'busy' },
    actors: {
      load: fromPromise<Page<Row>, Context<Row, Subject>>(({ input, signal }) =>
        config.load(input, { ...input.request, search: input.request.search?.trim() || undefined }, signal),
      ),
    },
    delays: { debounce: 500 },
    guards: {
      hasNext: ({ context }) => context.request.page < (context.result?.last_page ?? 1),
      hasPrevious: ({ context }) => context.request.page > 1,
      pastLastPage: ({ context }, result: Page<Row>) => context.request.page > result.last_page,
      rowSelectable: ({ context, event }) =>
        event.type === 'row.toggle' && context.selectable.some((row) => row.id === event.id),
      anySelectable: ({ context }) => context.selectable.length > 0,
    },
    actions: {
      narrow: assign(({ context }, change: Partial<PageRequest>) => ({
        request: { ...context.request, ...(config.widen?.(change) ?? change), page: 1 },
        unticked: 'unknown' as const,
      })),
      // Reset keeps the role, which is chosen by a tab and not by a filter.
      resetFilters: assign(({ context }) => ({
        request: { ...firstRequest, role: context.request.role },
        unticked: 'unknown' as const,
      })),
      turn: assign(({ context: { request } }, by: 1 | -1) => ({
        request: { ...request, page: request.page + by },
        unticked: 'unknown' as const,
      })),
      turnToLast: assign(({ context }, result: Page<Row>) => ({
        request: { ...context.request, page: result.last_page },
      })),
      showPage: assign(({ context }, result: Page<Row>) => {
        const selectable = result.data.filter((row) => config.canSelect?.(row, context.env));
        const selected = selectable.filter((row) => context.selected.some(({ id }) => id === row.id));
        const unticked = context.unticked === 'unknown' ? context.selected.length - selected.length : 0;
        return { result, selectable, selected, unticked };
      }),
      showFailure: assign(({ event }) => ({
        result: undefined,
        selectable: [],
        selected: [],
        ...failureOf(config.failure, event),
      })),
      clearFailure: assign({ failure: undefined }),
      toggleRow: assign(({ context: { selectable, selected }, event }) => {
        assertEvent(event, 'row.toggle');
        return { selected: selectable.filter((row) => selected.includes(row) !== (row.id === event.id)), unticked: 0 };
      }),
      toggleAll: assign(({ context: { selectable, selected } }) => ({
        selected: selected.length === selectable.length ? [] : selectable,
        unticked: 0,
      })),
    },
  }).createMachine({
    id: 'pagedList',
    context: ({ input }) => ({
      ...input,
      request: { ...firstRequest, ...config.opening?.(input.subject) },
      selectable: [],
      selected: [],
      unticked: 0,
    }),
    initial: 'loading',
    // These apply in every state. Leaving `loading` aborts its read, so a slow reply never overwrites a newer one.
    on: {
      'search.change': {
        target: '.typing',
        actions: { type: 'narrow', params: ({ event }) => ({ search: event.search }) },
      },
      'filter.change': { target: '.loading', actions: { type: 'narrow', params: ({ event }) => event.filters } },
      'page.next': { guard: 'hasNext', target: '.loading', actions: { type: 'turn', params: 1 } },
      'page.previous': { guard: 'hasPrevious', target: '.loading', actions: { type: 'turn', params: -1 } },
      'row.toggle': { guard: 'rowSelectable', actions: 'toggleRow' },
      'all.toggle': { guard: 'anySelectable', actions: 'toggleAll' },
      reset: { target: '.loading', actions: 'resetFilters' },
      reload: '.loading',
    },
    states: {
      typing: { tags: 'busy', after: { debounce: 'loading' } },
      loading: {
        tags: 'busy',
        invoke: {
          ...invoking('load'),
          onDone: [
            {
              guard: { type: 'pastLastPage', params: output },
              target: 'loading',
              reenter: true,
              actions: { type: 'turnToLast', params: output },
            },
            { target: 'ready', actions: { type: 'showPage', params: output } },
          ],
          onError: { target: 'failed', actions: 'showFailure' },
        },
      },
      ready: READING.ready,
      failed: READING.failed,
    },
  });
}

export type PagedList<Row extends { id: number | string }, Subject = unknown> = ReturnType<
  typeof pagedList<Row, Subject>
>;
