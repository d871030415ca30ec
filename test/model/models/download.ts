import assert from 'node:assert/strict';
import { reportGenerator } from '../../../src/machines/staff/reports';
import { admin, inOffice, OFFLINE, refusal, UNREACHABLE } from '../../support/samples';
import type { Model, Outcome, Step } from '../../../tools/harness/model';
import { anywhere, at, failure, reply } from '../harness/steps';

interface Facts {
  state: string;
  type: string;
  startDate: string;
  problem?: string;
}

const CALL = 'reports.download';
const FAILED = 'Failed to generate report. There may be no data for this range.';
const BACKWARDS = 'The start date cannot be after the end date.';
const SENT_AS = { '2026-03-15': '15-03-2026', '2026-01-31': '31-01-2026' };

const picks = (startDate: string): Step<Facts> => ({
  name: `Pick ${startDate} as the start date`,
  event: { type: 'change', values: { startDate } },
  when: anywhere,
  outcome: { startDate, problem: undefined, result: 'It is shown. Nothing is asked for yet.' },
});

const downloads = (name: string, values?: { type: string }): Step<Facts> => ({
  name,
  event: { type: 'download', values },
  when: at('choosing'),
  outcome({ startDate, ...facts }) {
    if (!(startDate in SENT_AS)) return { problem: BACKWARDS, result: `"${BACKWARDS}" is shown.` };
    const type = values?.type ?? facts.type;
    const requests = [[CALL, { type, startDate: SENT_AS[startDate], endDate: '15-03-2026' }]];
    return { state: 'generating', type, requests, result: 'The button reads "Generating...".' };
  },
});

const fails = (detail?: string): Outcome<Facts> => ({
  state: 'choosing',
  tells: [{ type: 'toast.show', toast: { kind: 'error', message: FAILED, detail, lifetime: 5000 } }],
  result: `The toast "${FAILED}" is shown for five seconds.`,
});

export const model: Model<Facts> = {
  machine: reportGenerator,
  starts: [
    {
      name: 'Open Generate Report on 15 March 2026',
      input: (world) => ({ env: world.env(inOffice(admin)), subject: {} }),
      outcome: { state: 'choosing', type: 'contributions', startDate: '2026-03-15', result: 'Both dates are today.' },
    },
  ],
  steps: [
    picks('2026-01-31'),
    picks('2026-03-16'),
    downloads('Press Download Report'),
    downloads('Press a button that names the loans report', { type: 'loans' }),
    {
      name: 'The file arrives',
      ...reply('save', CALL),
      when: at('generating'),
      outcome: { state: 'choosing', result: 'It is saved.' },
    },
    {
      name: 'The network fails',
      ...failure('save', CALL, OFFLINE),
      when: at('generating'),
      outcome: fails(UNREACHABLE),
    },
    {
      name: 'The server has no records',
      ...failure('save', CALL, refusal(404, 'There are no loans in this range.')),
      when: at('generating'),
      outcome: fails('There are no loans in this range.'),
    },
  ],
  check: ({ context }, { type, startDate, problem }) =>
    assert.deepEqual([context.values, context.problem], [{ type, startDate, endDate: '2026-03-15' }, problem]),
};
