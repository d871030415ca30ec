import assert from 'node:assert/strict';
import { financialReport } from '../../../src/machines/staff/reports';
import { admin, inOffice, OFFLINE } from '../../support/samples';
import type { Model, Step } from '../../../tools/harness/model';
import { anywhere, at, failure, reply } from '../harness/steps';

interface Facts {
  state: string;
  /** The start date in its picker, and the one that the figures are for. */
  picked: string;
  applied: string;
  problem?: string;
  data?: string;
  failure?: string;
}

const CALL = 'reports.financial';
const FAILED = 'Failed to load financial report. Please try again later.';
const SENT_AS = { '2025-03-15': '15-03-2025', '2026-03-01': '01-03-2026' };
const PROBLEMS = {
  '2026-03-16': 'The start date cannot be after the end date.',
  '': 'Please choose a start date and an end date.',
};

const loads = (applied: string) => ({
  state: 'loading',
  applied,
  failure: undefined,
  requests: [[CALL, { startDate: SENT_AS[applied], endDate: '15-03-2026' }]],
  result: `The figures load, from ${SENT_AS[applied]} to today.`,
});

const applies = ({ picked }: Facts) =>
  picked in PROBLEMS
    ? { problem: PROBLEMS[picked], result: `"${PROBLEMS[picked]}" is shown, and nothing loads.` }
    : { ...loads(picked), data: undefined };

const picks = (picked: string): Step<Facts> => ({
  name: picked ? `Pick ${picked} as the start date` : 'Clear the start date',
  event: { type: 'change', filters: { startDate: picked } },
  when: anywhere,
  outcome: { picked, problem: undefined, result: 'Nothing loads.' },
});

export const model: Model<Facts> = {
  machine: financialReport,
  starts: [
    {
      name: 'Open Financial Reports on 15 March 2026',
      input: (world) => ({ env: world.env(inOffice(admin)), subject: {} }),
      outcome: { ...loads('2025-03-15'), picked: '2025-03-15' },
    },
  ],
  steps: [
    ...['2026-03-01', ...Object.keys(PROBLEMS)].map(picks),
    {
      name: 'Press Filter',
      event: { type: 'filter' },
      when: anywhere,
      outcome: applies,
    },
    {
      name: 'Download a file for the dates as picked',
      event: { type: 'use' },
      when: ({ picked, applied }) => picked !== applied,
      outcome: applies,
    },
    {
      name: 'The figures arrive',
      ...reply('load', CALL, 'figures'),
      when: at('loading'),
      outcome: { state: 'ready', data: 'figures', result: 'They are shown.' },
    },
    {
      name: 'The network fails',
      ...failure('load', CALL, OFFLINE),
      when: at('loading'),
      outcome: { state: 'failed', data: undefined, failure: FAILED, result: `"${FAILED}" is shown, with Retry.` },
    },
    { name: 'Press Retry', event: { type: 'retry' }, when: at('failed'), outcome: ({ applied }) => loads(applied) },
    { name: 'Something is saved', event: { type: 'reload' }, when: anywhere, outcome: ({ applied }) => loads(applied) },
  ],
  check({ context }, { state, picked, applied, problem, data, failure: shown }, { network }) {
    assert.deepEqual(
      [context.filters.startDate, context.applied.startDate, context.problem, context.data, context.failure?.message],
      [picked, applied, problem, data, shown],
    );
    assert.equal(network.waiting().length, state === 'loading' ? 1 : 0, 'A replaced read is aborted.');
  },
};
