import assert from 'node:assert/strict';
import { formatDay } from '../../../src/domain/days';
import { bankMatching } from '../../../src/machines/staff/bankMatching';
import type { Model, Outcome, Step } from '../../../tools/harness/model';
import { admin, inOffice, OFFLINE, refusal } from '../../support/samples';
import { at, failure, toast, wait, WRITE } from '../harness/steps';
import { PURPOSES } from '../purposes/bankMatching';
import { lostReplySteps, NOT_SAVED } from '../steps/lostReply';

export interface Facts {
  state: string;
  /** The id of the line on screen: 1 or 2. */
  line: number;
  way: string;
  isTicked: boolean;
  /** The answers that the server has saved. */
  saved: number;
  problem?: string;
}

const CHOICES = 'bank.choices';
const CALLS = { match: 'bank.match', member: 'bank.give', entry: 'bank.enter' };
const UNTICKED = 'Tick what this line is for.';
export const DAY = '2026-03-10';
const USED = `The line of ₦25,000.00 on ${formatDay(DAY)} has already been matched.`;

/** By id. Only its amount ties each line to a payment, so neither is sure. */
export const LINES = {
  1: { narration: 'CASH DEPOSIT', amount: 25_000, payer: 'Ada Okafor', code: 'COOP0001', reference: 'CON-1' },
  2: { narration: 'CHEQUE DEPOSIT', amount: 7000, payer: 'Bisi Adeyemi', code: 'COOP0002', reference: 'CON-2' },
};

function claimOf(line: number) {
  const { reference, payer, amount } = LINES[line];
  return {
    id: reference,
    references: [reference],
    title: payer,
    detail: 'Extra savings',
    date: DAY,
    amount,
    isPending: true,
  };
}

function choicesOf(id: number, status = 'UNMATCHED', claims = [claimOf(id)]) {
  const { narration, amount, reference } = LINES[id];
  const suggestion = { references: [reference], sure: false, reason: 'Only the amount fits.' };
  return { line: { id, date: DAY, narration, amount, unmatched: amount, status, suggestion }, claims };
}

const keyOf = ({ saved }: Facts): string => `key-${saved + 1}`;

const loads = (line: number) => ({
  state: 'loading',
  line,
  problem: undefined,
  requests: [[CHOICES, line, '']] as Outcome<Facts>['requests'],
  result: `Line ${line} loads.`,
});
const closes = { state: 'closed', result: 'The dialog closes.' };
const movesOn = ({ line }: Facts): Outcome<Facts> => (line === 1 ? loads(2) : closes);
const saves = ({ line, saved }: Facts): Outcome<Facts> => ({
  ...loads(line),
  saved: saved + 1,
  tells: [toast('success', 'Line matched.'), WRITE.succeeded],
  result: '"Line matched." is shown, and the line is read again.',
});

function sends(facts: Facts): Outcome<Facts> {
  const { line, way } = facts;
  const sent = {
    match: [[{ lineId: line, references: claimOf(line).references }]],
    member: [line, { membershipCode: 'COOP0001', paysDues: true }],
    entry: [{ lineIds: [line], reason: 'Interest' }],
  };
  return {
    state: 'sending.waiting',
    problem: undefined,
    requests: [[CALLS[way], ...sent[way], keyOf(facts)]],
    tells: [WRITE.started],
    result: 'The button is busy, and the dialog cannot be closed.',
  };
}

const arrives = (name: string, status: string, outcome: Step<Facts>['outcome']): Step<Facts> => ({
  name,
  event: ({ line }) => ({ type: 'xstate.done.actor.load', output: choicesOf(line, status) }),
  perform: ({ world }, { line }) => world.network.answer(CHOICES, choicesOf(line, status)),
  when: at('loading'),
  outcome,
});

const answers = (name: string, answer: { way: string; [field: string]: string }): Step<Facts> => ({
  name,
  event: { type: 'change', answer },
  when: at('choosing'),
  outcome: { way: answer.way, problem: undefined, result: 'Nothing is sent yet.' },
});

const isMatching = (facts: Facts): boolean => at('sending')(facts) && facts.way === 'match';

export const model: Model<Facts> = {
  machine: bankMatching,
  who: 'an admin',
  purposes: PURPOSES,
  starts: [
    {
      name: 'Work through two unmatched lines',
      input: (world) => ({ env: world.env(inOffice(admin)), subject: [1, 2] }),
      outcome: { ...loads(1), way: 'match', isTicked: false, saved: 0 },
    },
  ],
  steps: [
    arrives('The line arrives', 'UNMATCHED', {
      state: 'choosing.idle',
      way: 'match',
      isTicked: true,
      result: 'The suggested payment is ticked.',
    }),
    arrives('The line is wholly matched by now', 'MATCHED', movesOn),
    {
      name: 'The line fails to load',
      ...failure('load', CHOICES, OFFLINE),
      when: at('loading'),
      outcome: { state: 'unavailable', result: '"Could not load this line." is shown, with Retry.' },
    },
    {
      name: 'Press Retry',
      event: { type: 'retry' },
      when: at('unavailable', 'sending.slow'),
      outcome: (facts) => (facts.state === 'unavailable' ? loads(facts.line) : sends(facts)),
    },
    {
      name: 'Tick or untick the payment',
      event: ({ line }) => ({ type: 'claim.toggle', id: claimOf(line).id }),
      when: at('choosing'),
      worthTrying: at('choosing.idle'),
      outcome: ({ isTicked }) => ({ isTicked: !isTicked, problem: undefined, result: 'Its tick changes.' }),
    },
    answers('Give it to a member', { way: 'member', membershipCode: ' COOP0001 ' }),
    answers('Enter it as income', { way: 'entry', reason: 'Interest ' }),
    {
      name: 'Search for "zed "',
      event: { type: 'search.change', search: 'zed ' },
      when: at('choosing'),
      outcome: { state: 'choosing.typing', problem: undefined, result: 'Nothing is asked yet.' },
    },
    {
      name: 'Wait 500 ms',
      ...wait(500, 'debounce', 'bankMatching.choosing.typing'),
      when: at('choosing.typing'),
      outcome: ({ line }) => ({
        state: 'choosing.searching',
        requests: [[CHOICES, line, 'zed']],
        result: 'It searches.',
      }),
    },
    {
      name: 'The search finds nothing',
      event: ({ line }) => ({ type: 'xstate.done.actor.search', output: choicesOf(line, 'UNMATCHED', []) }),
      perform: ({ world }, { line }) => world.network.answer(CHOICES, choicesOf(line, 'UNMATCHED', [])),
      when: at('choosing.searching'),
      worthTrying: ({ isTicked }) => isTicked,
      outcome: { state: 'choosing.idle', result: 'What was ticked stays ticked.' },
    },
    {
      name: 'The search fails',
      ...failure('search', CHOICES, OFFLINE),
      when: at('choosing.searching'),
      outcome: { state: 'choosing.idle', problem: 'Could not search.', result: '"Could not search." is shown.' },
    },
    {
      name: 'Confirm',
      event: { type: 'confirm' },
      when: at('choosing'),
      outcome: (facts) =>
        facts.way === 'match' && !facts.isTicked
          ? { problem: UNTICKED, result: `"${UNTICKED}" is shown.` }
          : sends(facts),
    },
    {
      name: 'The server saves it',
      event: { type: 'xstate.done.actor.send' },
      perform: ({ world }, { way }) => world.network.answer(CALLS[way]),
      when: at('sending'),
      outcome: saves,
    },
    {
      name: 'Another officer has used the line',
      ...failure('send', CALLS.match, refusal(409, USED)),
      when: isMatching,
      outcome: {
        state: 'choosing.idle',
        problem: USED,
        tells: [WRITE.failed, { type: 'reload' }],
        result: `"${USED}" is shown.`,
      },
    },
    {
      name: 'Wait 30 seconds',
      ...wait(30_000, 'patience', 'bankMatching.sending.waiting'),
      when: at('sending.waiting'),
      outcome: { state: 'sending.slow', result: 'Retry is offered.' },
    },
    ...lostReplySteps<Facts>({
      chart: 'bankMatching',
      state: 'unsure',
      call: CALLS.match,
      key: keyOf,
      when: isMatching,
      saved: saves,
      notSaved: { state: 'choosing.idle', problem: NOT_SAVED, result: `"${NOT_SAVED}" is shown.` },
      postponed: closes,
    }),
    { name: 'Press Skip', event: { type: 'skip' }, when: at('choosing'), outcome: movesOn },
    {
      name: 'Close the dialog',
      event: { type: 'dismiss' },
      when: at('loading', 'unavailable', 'choosing'),
      outcome: closes,
    },
  ],
  situation: ({ line, way, isTicked, saved }) => (line === 1 && saved === 0 ? [way, isTicked] : [line, saved > 0]),
  check({ context }, facts) {
    assert.equal(context.problem, facts.problem);
    if (facts.state === 'unavailable') assert.equal(context.failure.message, 'Could not load this line.');
    if (at('choosing')(facts)) assert.deepEqual(context.chosen, facts.isTicked ? [claimOf(facts.line)] : []);
  },
};
