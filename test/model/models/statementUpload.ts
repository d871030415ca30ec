import assert from 'node:assert/strict';
import { statementUpload } from '../../../src/machines/staff/statementUpload';
import type { Model, Outcome } from '../../../tools/harness/model';
import { admin, inOffice, OFFLINE, refusal } from '../../support/samples';
import { at, failure, RELOAD, reply, toast, WRITE } from '../harness/steps';

interface Facts {
  state: string;
  hasFile: boolean;
  account: string;
  /** What the server was last told of the sheet, and what has been chosen on screen. */
  sent: object;
  chosen: object;
  isAsked: boolean;
  added: number;
  failure?: string;
}

const [READ, SEND] = ['bank.preview', 'bank.upload'];
const file = new File([''], 'march.xlsx');
const layout = { worksheets: [{ name: 'March', isRead: true }], headingRow: 1, columns: [] };
const UNREAD = 'Ask the bank for this statement in Excel.';
const UNANSWERED = 'Answer the questions above first.';
const UNSAVED = 'The statement may not have been stored. It is safe to send it again.';

const termsOf = ({ account }: Facts, mapping: object) => ({ mapping, account, openingBalance: '' });
const reads = (facts: Facts, sent: object): Outcome<Facts> => ({
  state: 'reading',
  hasFile: true,
  sent,
  failure: undefined,
  requests: [[READ, file.name, termsOf(facts, sent)]],
  result: 'The file is read. Nothing is stored yet.',
});

const previews = (name: string, added: number) => ({
  name,
  ...reply('read', READ, { layout, added }),
  when: at('reading'),
  outcome: ({ sent }: Facts) => ({
    state: 'previewing',
    added,
    chosen: sent,
    isAsked: false,
    result: 'It is summed up.',
  }),
});

function submits(facts: Facts): Outcome<Facts> {
  if (facts.state === 'choosing') return reads(facts, facts.sent);
  if (facts.state === 'previewing') {
    const requests: Outcome<Facts>['requests'] = [[SEND, file.name, termsOf(facts, facts.sent)]];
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
      name: 'Press Upload Statement',
      input: (world) => ({ env: world.env(inOffice(admin)) }),
      outcome: {
        state: 'choosing',
        hasFile: false,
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
    {
      name: 'Drop a file',
      event: { type: 'file.drop', file },
      when: at('choosing'),
      outcome: (facts) => reads(facts, {}),
    },
    previews('The statement has three new lines', 3),
    previews('Every line is stored already', 0),
    {
      name: 'The server asks about the order of the dates',
      ...reply('read', READ, { layout, questions: [{ about: 'dateOrder' }] }),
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
      event: { type: 'matching.change', mapping: { dateOrder: 'DMY' } },
      when: at('matching'),
      outcome: ({ chosen }) => ({
        chosen: { ...chosen, dateOrder: 'DMY' },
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
      when: ({ state, hasFile, added }) =>
        state === 'matching' || (state === 'choosing' && hasFile) || (state === 'previewing' && added > 0),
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
  situation: ({ state, hasFile, account, sent, chosen, isAsked, added }) =>
    ({ matching: [isAsked, 'dateOrder' in chosen], previewing: added, reading: [account, 'headingRow' in sent] })[
      state
    ] ?? [hasFile, account],
  check: ({ context }, facts) => assert.equal(context.failure, facts.failure),
};
