import assert from 'node:assert/strict';
import type { Mapping } from '../../../src/contract/layouts';
import { statementUpload } from '../../../src/machines/staff/statementUpload';
import type { Model, Outcome } from '../../../tools/harness/model';
import { admin, inOffice, OFFLINE, refusal } from '../../support/samples';
import { at, failure, RELOAD, reply, toast, WRITE } from '../harness/steps';
import { PURPOSES } from '../purposes/statementUpload';

export interface Facts {
  state: string;
  file?: keyof typeof FILES;
  account: string;
  /** What the server was last told of the sheet, and what has been chosen on screen. */
  sent: Mapping;
  chosen: Mapping;
  isAsked: boolean;
  added: number;
  failure?: string;
}

const [READ, SEND] = ['bank.preview', 'bank.upload'];
const HEADINGS = 'Date,Narration,Credit,Balance';
const fileOf = (name: string, days: string[]) =>
  new File([[HEADINGS, ...days.map((day, before) => `${day},TRF,5000,${5000 * (before + 1)}`)].join('\n')], name);
/** Each has three credits of ₦5,000, into an empty account. */
export const FILES = {
  clear: fileOf('march.csv', ['02/03/2026', '09/03/2026', '13/03/2026']),
  unclear: fileOf('quarter.csv', ['03/01/2026', '03/02/2026', '03/03/2026']),
};
const topRows = [HEADINGS, 'TRF'].map((text, before) => ({ row: before + 1, text }));
const layout = { worksheets: [{ name: 'March', isRead: true }], topRows, headingRow: 1, columns: [] };
const SUMS = { startDate: '2026-03-02', endDate: '2026-03-13', openingBalance: 0, closingBalance: 15_000, moneyOut: 0 };
export const QUESTION = 'make more sense with the month first. Which comes first?';
const [THREE, NONE] = ['The statement has three new lines', 'Every line is stored already'];
const ASKS = 'The server asks about the order of the dates';
const UNREAD = 'Ask the bank for this statement in Excel.';
export const KNOWN = 'Every line of this statement is stored already.';
const UNANSWERED = 'Answer the questions above first.';
const UNSAVED = 'The statement may not have been stored. It is safe to send it again.';

const termsOf = ({ account }: Facts, mapping: object) => ({ mapping, account, openingBalance: '' });
const reads = (facts: Facts, sent: Mapping): Outcome<Facts> => ({
  state: 'reading',
  sent,
  failure: undefined,
  requests: [[READ, FILES[facts.file].name, termsOf(facts, sent)]],
  result: 'The file is read. Nothing is stored yet.',
});

const previews = (name: string, added: number) => ({
  name,
  ...reply('read', READ, { layout, ...SUMS, added, known: 3 - added, moneyIn: 5000 * added }),
  when: at('reading'),
  outcome: ({ sent }: Facts) => ({
    state: 'previewing',
    added,
    chosen: sent,
    isAsked: false,
    result:
      added > 0 ? 'It is summed up, and Add 3 Lines is offered.' : `"${KNOWN}" is shown, and nothing can be added.`,
  }),
});

const drops = (name: string, file: Facts['file']) => ({
  name,
  event: { type: 'file.drop', file: FILES[file] },
  when: at('choosing'),
  outcome: (facts: Facts) => ({ ...reads({ ...facts, file }, {}), file }),
});

function submits(facts: Facts): Outcome<Facts> {
  if (facts.state === 'choosing') return reads(facts, facts.sent);
  if (facts.state === 'previewing') {
    const requests: Outcome<Facts>['requests'] = [[SEND, FILES[facts.file].name, termsOf(facts, facts.sent)]];
    return { state: 'sending', failure: undefined, requests, tells: [WRITE.started], result: 'It is sent.' };
  }
  return facts.isAsked && !('dateOrder' in facts.chosen)
    ? { failure: UNANSWERED, result: `"${UNANSWERED}" is shown.` }
    : reads(facts, { ...facts.chosen, headingRow: 1 });
}

export const model: Model<Facts> = {
  machine: statementUpload,
  starts: [
    {
      name: 'Press Add Statement',
      input: (world) => ({ env: world.env(inOffice(admin)) }),
      outcome: {
        state: 'choosing',
        account: '',
        sent: {},
        chosen: {},
        isAsked: false,
        added: 0,
        result: 'It asks for a file.',
      },
    },
  ],
  steps: [
    {
      name: 'Name the account',
      event: { type: 'change', typed: { account: 'Savings' } },
      when: at('choosing'),
      outcome: { account: 'Savings', result: 'Nothing is sent.' },
    },
    drops('Drop a statement', 'clear'),
    drops('Drop a statement whose dates could be read either way', 'unclear'),
    previews(THREE, 3),
    previews(NONE, 0),
    {
      name: ASKS,
      ...reply('read', READ, { layout, questions: [{ about: 'dateOrder', message: `Its dates ${QUESTION}` }] }),
      when: at('reading'),
      outcome: ({ sent }) => ({ state: 'matching', chosen: sent, isAsked: true, result: 'The question is shown.' }),
    },
    {
      name: 'The server refuses the file',
      ...failure('read', READ, refusal(400, UNREAD)),
      when: at('reading'),
      outcome: ({ sent }) => ({
        state: Object.keys(sent).length > 0 ? 'matching' : 'choosing',
        failure: UNREAD,
        result: `"${UNREAD}" is shown, and any answers are kept.`,
      }),
    },
    {
      name: 'Say that the day comes first',
      event: { type: 'matching.change', mapping: { dateOrder: 'DAY_FIRST' } },
      when: at('matching'),
      outcome: ({ chosen }) => ({
        chosen: { ...chosen, dateOrder: 'DAY_FIRST' },
        failure: undefined,
        result: 'It is chosen.',
      }),
    },
    {
      name: 'Choose row 2 for the headings',
      event: { type: 'matching.restructure', structure: { headingRow: 2 } },
      when: at('matching'),
      outcome: (facts) => reads(facts, { ...facts.chosen, headingRow: 2 }),
    },
    {
      name: 'Go on',
      event: { type: 'submit' },
      when: ({ state, file, added }) =>
        state === 'matching' || (state === 'choosing' && !!file) || (state === 'previewing' && added > 0),
      outcome: submits,
    },
    {
      name: 'Change how the columns are read',
      event: { type: 'matching.open' },
      when: at('previewing'),
      outcome: { state: 'matching', failure: undefined, result: 'The columns are shown.' },
    },
    {
      name: 'Press Back',
      event: { type: 'back' },
      when: at('matching', 'previewing'),
      outcome: { state: 'choosing', failure: undefined, result: 'It asks for a file.' },
    },
    {
      name: 'The server stores it',
      ...reply('send', SEND, { added: 3 }),
      when: at('sending'),
      outcome: {
        state: 'stored',
        tells: [toast('success', '3 lines added.'), WRITE.succeeded],
        result: '"3 lines added." is shown.',
      },
    },
    {
      name: 'The network fails',
      ...failure('send', SEND, OFFLINE),
      when: at('sending'),
      outcome: {
        state: 'previewing',
        failure: UNSAVED,
        tells: [WRITE.failed, RELOAD],
        result: `"${UNSAVED}" is shown.`,
      },
    },
    {
      name: 'Close the dialog',
      event: { type: 'dismiss' },
      when: at('choosing', 'reading', 'matching', 'previewing'),
      outcome: { state: 'closed', result: 'Nothing is stored.' },
    },
  ],
  forbidden: [{ type: 'matching.restructure', structure: { worksheets: [] } }],
  purposes: PURPOSES,
  // The file and the answers so far settle whether the server asks. Under the wrong headings it reads neither file.
  canTake(step, { file, sent }) {
    if (![THREE, NONE, ASKS].includes(step)) return true;
    return sent.headingRow !== 2 && (step === ASKS) === (file === 'unclear' && !sent.dateOrder);
  },
  situation: ({ state, file, account, sent, chosen, isAsked, added }) =>
    ({
      matching: [isAsked, 'dateOrder' in chosen],
      previewing: added,
      reading: [file, account, sent],
    })[state] ?? [file, account],
  check: ({ context }, facts) => assert.equal(context.failure, facts.failure),
};
