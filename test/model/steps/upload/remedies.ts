// What the officer says of many rows at once: their blanks, the members who exist, and the money behind them.
import type { Step } from '../../../../tools/harness/model';
import { at } from '../../harness/steps';
import { FOREIGN } from '../../oracles/foreignSheet';
import { browsing, RECEIVED, TO_COME, type Facts } from './facts';
import { checks } from './previewing';

const takesRemittance = (facts: Facts): boolean =>
  at('reviewing.previewing.browsing', 'reviewing.previewing.checking')(facts) &&
  facts.serverChecks &&
  facts.sheet !== 'members';

const isUntouched = ({ file, isCorrected }: Facts): boolean => file === FOREIGN && !isCorrected;

export const remedySteps: Step<Facts>[] = [
  {
    name: 'Press The Mandate Was Deducted',
    event: { type: 'blanks.fill', meaning: 'mandate' },
    when: (facts) => browsing(facts) && facts.rows.some(({ blank }) => blank),
    worthTrying: ({ remitted, day }) => !remitted && !day,
    outcome: ({ rows, day }) => ({
      ...checks(
        rows.flatMap(({ blank, ...row }) => (blank ? row : [])),
        'contributions',
        day,
      ),
      isCorrected: true,
      failure: undefined,
      result: 'The blank row is checked again, with no amount of its own.',
    }),
  },
  {
    name: 'Press Update These Members',
    event: { type: 'existing.update' },
    when: (facts) =>
      (browsing(facts) || at('uploading.choosingFile')(facts)) && facts.rows.some(({ existing }) => existing),
    outcome: ({ rows }) => ({
      ...checks([{ ...rows[0], update: true }], 'members'),
      isCorrected: true,
      failure: undefined,
      result: 'Step 3 is shown, and the row is checked again as an update.',
    }),
  },
  {
    name: 'Type 25,000 as the Remittance Total',
    event: { type: 'remittance.change', values: { total: '25,000' } },
    when: takesRemittance,
    worthTrying: (facts) => isUntouched(facts) && !facts.remitted,
    outcome: { remitted: '25,000', result: '"The totals differ." is shown, with how much.' },
  },
  {
    name: 'Give 10 March 2026 as the Day Received',
    event: { type: 'remittance.change', values: { receivedOn: RECEIVED } },
    when: takesRemittance,
    worthTrying: (facts) => isUntouched(facts) && !facts.remitted && facts.day !== RECEIVED,
    outcome: ({ rows, sheet }) => ({
      ...checks(rows, sheet, RECEIVED),
      day: RECEIVED,
      failure: undefined,
      result: 'Every row is checked again, for that day.',
    }),
  },
  {
    name: 'Give a Day Received that is still to come',
    event: { type: 'remittance.change', values: { receivedOn: TO_COME } },
    when: takesRemittance,
    worthTrying: (facts) => isUntouched(facts) && !facts.remitted && facts.day !== TO_COME,
    outcome: { day: TO_COME, result: 'It is marked. Nothing is sent.' },
  },
];
