import { assign, fromPromise, setup } from 'xstate';
import type { UnpaidMonth } from '../../contract/overview';
import type { Month } from '../../domain/days';
import type { LoadFailure } from '../../domain/failure';
import { LIMITS } from '../../domain/limits';
import type { Opened } from '../env';
import { failureOf, READING } from '../kit/reading';
import { loadOutstanding, oldestPayable } from './outstandingMonths';

interface Context extends Opened {
  /** Oldest first. They stay on screen while the next reply loads. */
  data?: UnpaidMonth[];
  failure?: LoadFailure;
  /** The ticked months, oldest first. */
  chosen: Month[];
}

type Event = { type: 'month.toggle'; month: Month } | { type: 'all.toggle' | 'retry' | 'reload' };

const monthsIn = (rows: UnpaidMonth[] = []): Month[] => rows.map(({ month }) => month);

/** Every outstanding month, and the choice of those to pay. At first, all that one payment can take are chosen. */
export const outstandingList = setup({
  types: {} as { input: Opened; context: Context; events: Event },
  actors: { load: fromPromise<UnpaidMonth[], Opened>(({ input, signal }) => loadOutstanding(input.env, signal)) },
  guards: {
    canToggle: ({ context: { data, chosen } }, month: Month) =>
      monthsIn(data).includes(month) && (chosen.includes(month) || chosen.length < LIMITS.monthsAtOnce),
    anyListed: ({ context }) => monthsIn(context.data).length > 0,
  },
  actions: {
    showData: assign(({ context }, data: UnpaidMonth[]) => {
      const stillChosen = monthsIn(data).filter((month) => context.chosen.includes(month));
      return { data, chosen: stillChosen.length > 0 ? stillChosen : oldestPayable(data) };
    }),
    showFailure: assign(({ event }) => ({
      data: undefined,
      ...failureOf('Failed to fetch outstanding contributions.', event),
    })),
    clearFailure: assign({ failure: undefined }),
    toggleMonth: assign(({ context: { data, chosen } }, toggled: Month) => ({
      chosen: monthsIn(data).filter((month) => chosen.includes(month) !== (month === toggled)),
    })),
    toggleAll: assign(({ context }) => ({ chosen: isAllChosen(context) ? [] : oldestPayable(context.data ?? []) })),
  },
}).createMachine({
  id: 'outstandingList',
  context: ({ input }) => ({ ...input, chosen: [] }),
  initial: 'loading',
  on: {
    reload: '.loading',
    'month.toggle': {
      guard: { type: 'canToggle', params: ({ event }) => event.month },
      actions: { type: 'toggleMonth', params: ({ event }) => event.month },
    },
    'all.toggle': { guard: 'anyListed', actions: 'toggleAll' },
  },
  states: READING,
});

export function isAllChosen({ data = [], chosen }: Context): boolean {
  return oldestPayable(data).every((month) => chosen.includes(month));
}
