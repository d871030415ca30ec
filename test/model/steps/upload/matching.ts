// Saying how a sheet is read, in step two.
import { OFFLINE } from '../../../support/samples';
import type { Outcome, Step } from '../../../../tools/harness/model';
import { at, failure } from '../../harness/steps';
import { FOREIGN, IN_JANUARY, questionsUnder, readForeign, type Mapping } from '../../oracles/foreignSheet';
import { previews } from './choosing';
import { browsing, type Facts } from './facts';

const READ = 'sheets.read';
const EDITING = 'uploading.matching.editing';
const UNANSWERED = 'Please answer each question first.';

const editing = at(EDITING);
const readingAgain = at('uploading.matching.relisting', 'uploading.matching.rereading');

const reads = (state: string, tried: Mapping, result: string): Outcome<Facts> => ({
  state: `uploading.matching.${state}`,
  tried,
  failure: undefined,
  requests: [[READ, 'contributions', FOREIGN, tried]],
  result,
});

const chooses = (name: string, mapping: Mapping, worthTrying: (facts: Facts) => boolean): Step<Facts> => ({
  name,
  event: { type: 'matching.change', mapping },
  when: editing,
  worthTrying,
  outcome: ({ chosen }) => ({
    chosen: { ...chosen, ...mapping },
    failure: undefined,
    result: 'It is shown. Nothing is sent yet.',
  }),
});

export const matchingSteps: Step<Facts>[] = [
  {
    name: 'The server reads the sheet as far as it can',
    event: ({ tried }) => ({ type: 'xstate.done.actor.read', output: readForeign(tried) }),
    perform: ({ world }, { tried }) => world.network.answer(READ, readForeign(tried)),
    when: (facts) => readingAgain(facts) || (at('uploading.reading')(facts) && facts.file === FOREIGN),
    outcome({ tried }) {
      const { rows, questions } = readForeign(tried);
      const settled = { tried: undefined, shown: undefined, chosen: undefined };
      if (questions.length === 0)
        return { ...settled, ...previews(rows), applied: tried, isCorrected: false, day: undefined };
      const result = `Match Columns shows each column with its first values, and asks: ${questions[0].message}`;
      return { ...settled, state: EDITING, shown: tried, chosen: tried, result };
    },
  },
  {
    name: 'Reading it again fails',
    ...failure('read', READ, OFFLINE),
    when: readingAgain,
    outcome: {
      state: EDITING,
      tried: undefined,
      failure: 'File upload failed.',
      result: '"File upload failed." is shown, and the answers stay.',
    },
  },
  chooses('Read column C as Amount Deducted', { columns: { C: 'amount' } }, ({ chosen }) => !chosen.columns),
  chooses(
    'Give 10 January 2026 as the date for all rows',
    { date: IN_JANUARY },
    ({ chosen, applied }) => !!chosen.columns && !chosen.date && !applied,
  ),
  {
    name: 'Say that the sheet has no headings',
    event: { type: 'matching.restructure', structure: { headingRow: 0 } },
    when: editing,
    worthTrying: ({ chosen }) => Object.keys(chosen).length === 0,
    outcome: ({ chosen: { date } }) =>
      reads('relisting', { ...(date && { date }), headingRow: 0 }, 'The columns are asked for again.'),
  },
  {
    name: 'Press Continue',
    event: { type: 'matching.confirm' },
    when: editing,
    outcome({ shown, chosen }) {
      const isOpen = questionsUnder(shown).some(({ about, column }) =>
        column ? !chosen.columns : about === 'date' && !chosen.date,
      );
      if (isOpen) return { failure: UNANSWERED, result: `"${UNANSWERED}" is shown. Nothing is sent.` };
      return reads('rereading', { headingRow: 1, ...chosen }, 'The file is read again, and the button is busy.');
    },
  },
  {
    name: 'Press Match Columns',
    event: { type: 'matching.open' },
    when: (facts) => (browsing(facts) || at('uploading.choosingFile')(facts)) && !!facts.applied,
    worthTrying: ({ remitted, day }) => !remitted && !day,
    outcome: ({ applied }) => ({
      state: EDITING,
      shown: applied,
      chosen: applied,
      failure: undefined,
      result: 'Match Columns shows how the rows were read.',
    }),
  },
];
