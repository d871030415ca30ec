import assert from 'node:assert/strict';
import { pagedList } from '../../../src/machines/kit/pagedList';
import { aContribution, OFFLINE, pageOf } from '../../support/samples';
import type { Model, Outcome, Step } from '../../../tools/harness/model';
import { anywhere, at, failure, wait } from '../harness/steps';

interface Query {
  page: number;
  sort: string;
  search?: string;
  status?: string;
}

interface Facts {
  state: string;
  query: Query;
  /** The ids of the rows on screen. */
  rows: number[];
  lastPage: number;
  selected: number[];
  /** Whether the user has asked for other rows, and how many ticks that took away. */
  hasMoved: boolean;
  unticked: number;
}

const CALL = 'contributions.page';
const FAILED = 'Failed to fetch contributions.';
const FIRST: Query = { page: 1, sort: 'contributionDate' };

/** Rows 1 and 2 are pending. The others have been decided. */
const isPending = (id: number): boolean => id <= 2;
const rowOf = (id: number) => aContribution({ id, contributionStatus: isPending(id) ? 'PENDING' : 'APPROVED' });
const idsOf = (rows: { id: number }[] = []): number[] => rows.map(({ id }) => id);

const loads = (query: Query) =>
  ({
    state: 'loading',
    query,
    requests: [[CALL, { per_page: 10, ...query, ...(query.search && { search: 'ade' }) }]],
    result: `Page ${query.page} loads. The rows on screen stay until it arrives.`,
  }) satisfies Outcome<Facts>;

function arrives(name: string, lastPage: number, rowsOf: (page: number) => number[]): Step<Facts> {
  const pageFor = ({ query }: Facts) => pageOf(rowsOf(query.page).map(rowOf), { last_page: lastPage });
  return {
    name,
    event: (facts) => ({ type: 'xstate.done.actor.load', output: pageFor(facts) }),
    perform: ({ world }, facts) => world.network.answer(CALL, pageFor(facts)),
    when: at('loading'),
    outcome({ query, selected, hasMoved }) {
      if (query.page > lastPage) return loads({ ...query, page: lastPage });
      const rows = rowsOf(query.page);
      const result = `"Page ${query.page} of ${lastPage}" is shown. Only rows still on screen stay ticked.`;
      const kept = selected.filter((id) => rows.includes(id));
      const unticked = hasMoved ? selected.length - kept.length : 0;
      return { state: 'ready', rows, lastPage, selected: kept, hasMoved: false, unticked, result };
    },
  };
}

const moves = (query: Query): Outcome<Facts> => ({ ...loads(query), hasMoved: true });
const ticks = (selected: number[]): Outcome<Facts> => ({
  selected,
  hasMoved: false,
  unticked: 0,
  result: `"Approve (${selected.length})".`,
});

export const model: Model<Facts> = {
  machine: pagedList({
    perPage: 10,
    defaults: { sort: 'contributionDate' },
    load: ({ env }, request, signal) => env.api.contributions.page(request, signal),
    canSelect: (row) => row.contributionStatus === 'PENDING',
    failure: FAILED,
  }),
  starts: [
    {
      name: 'Open a list',
      input: (world) => ({ env: world.env() }),
      outcome: { ...loads(FIRST), rows: [], lastPage: 1, selected: [], hasMoved: false, unticked: 0 },
    },
  ],
  steps: [
    arrives('The server has two pages', 2, (page) => (page === 1 ? [1, 2, 3] : [4])),
    arrives('The server has one page left', 1, (page) => (page === 1 ? [2, 3] : [])),
    {
      name: 'The network fails',
      ...failure('load', CALL, OFFLINE),
      when: at('loading'),
      outcome: { state: 'failed', rows: [], lastPage: 1, selected: [], result: `"${FAILED}" is shown, with Retry.` },
    },
    { name: 'Press Retry', event: { type: 'retry' }, when: at('failed'), outcome: ({ query }) => loads(query) },
    { name: 'Something is saved', event: { type: 'reload' }, when: anywhere, outcome: ({ query }) => loads(query) },
    {
      name: 'Type "ade " in the search box',
      event: { type: 'search.change', search: 'ade ' },
      when: anywhere,
      outcome: ({ query }) => ({
        state: 'typing',
        hasMoved: true,
        query: { ...query, search: 'ade ', page: 1 },
        result: 'Nothing is asked yet.',
      }),
    },
    {
      name: 'Wait 500 ms',
      ...wait(500, 'debounce', 'pagedList.typing'),
      when: at('typing'),
      outcome: ({ query }) => loads(query),
    },
    {
      name: 'Choose the status Pending',
      event: { type: 'filter.change', filters: { status: 'PENDING' } },
      when: anywhere,
      outcome: ({ query }) => moves({ ...query, status: 'PENDING', page: 1 }),
    },
    {
      name: 'Press Reset',
      event: { type: 'reset' },
      when: anywhere,
      outcome: moves(FIRST),
    },
    {
      name: 'Press Next',
      event: { type: 'page.next' },
      when: ({ query, lastPage }) => query.page < lastPage,
      outcome: ({ query }) => moves({ ...query, page: query.page + 1 }),
    },
    {
      name: 'Press Prev',
      event: { type: 'page.previous' },
      when: ({ query }) => query.page > 1,
      outcome: ({ query }) => moves({ ...query, page: query.page - 1 }),
    },
    {
      name: 'Tick or untick the first pending row',
      event: { type: 'row.toggle', id: 1 },
      when: ({ rows }) => rows.includes(1),
      outcome: ({ selected }) => ticks(selected.includes(1) ? selected.slice(1) : [1, ...selected]),
    },
    {
      name: 'Press select-all',
      event: { type: 'all.toggle' },
      when: ({ rows }) => rows.some(isPending),
      outcome: ({ rows, selected }) =>
        ticks(rows.filter(isPending).every((id) => selected.includes(id)) ? [] : rows.filter(isPending)),
    },
  ],
  forbidden: [{ type: 'row.toggle', id: 3 }],
  situation: ({ query, rows, selected }) =>
    query.search || query.status ? [query, rows.length > 0] : [query.page, rows, selected.length],
  check(snapshot, facts, { network }) {
    const { request, result, selected, failure: shown } = snapshot.context;
    for (const key of ['page', 'sort', 'search', 'status'] as const) assert.equal(request[key], facts.query[key]);
    assert.deepEqual([idsOf(result?.data), idsOf(selected)], [facts.rows, facts.selected]);
    if (facts.state === 'ready') assert.equal(snapshot.context.unticked, facts.unticked);
    assert.equal(shown?.message, facts.state === 'failed' ? FAILED : undefined);
    assert.equal(snapshot.hasTag('busy'), at('typing', 'loading')(facts));
    assert.equal(network.waiting().length, facts.state === 'loading' ? 1 : 0, 'A replaced read is aborted.');
  },
};
