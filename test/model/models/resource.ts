import assert from 'node:assert/strict';
import { resource } from '../../../src/machines/kit/resource';
import { aMember, OFFLINE, refusal, UNREACHABLE } from '../../support/samples';
import type { Model, Outcome } from '../../../tools/harness/model';
import { anywhere, at, failure, reply } from '../harness/steps';

interface Facts {
  state: string;
  data?: unknown;
  failure?: { message: string; detail?: string };
}

const FAILED = 'Could not load member details.';
const member = aMember();

const loads = {
  state: 'loading',
  failure: undefined,
  requests: [['members.get', 'COOP0001']],
  result: 'It loads. What was on screen stays there.',
} satisfies Outcome<Facts>;

const fails = (detail?: string): Outcome<Facts> => ({
  state: 'failed',
  data: undefined,
  failure: { message: FAILED, detail },
  result: `"${FAILED}" is shown, with Retry.`,
});

export const model: Model<Facts> = {
  machine: resource<unknown, string>({
    load: ({ env, subject }, signal) => env.api.members.get(subject, signal),
    failure: FAILED,
  }),
  starts: [{ name: 'Open a record', input: (world) => ({ env: world.env(), subject: 'COOP0001' }), outcome: loads }],
  steps: [
    {
      name: 'The record arrives',
      ...reply('load', 'members.get', member),
      when: at('loading'),
      outcome: { state: 'ready', data: member, result: 'It is shown.' },
    },
    {
      name: 'The network fails',
      ...failure('load', 'members.get', OFFLINE),
      when: at('loading'),
      outcome: fails(UNREACHABLE),
    },
    {
      name: 'The server refuses',
      ...failure('load', 'members.get', refusal(404, 'No such member.')),
      when: at('loading'),
      outcome: fails('No such member.'),
    },
    { name: 'Press Retry', event: { type: 'retry' }, when: at('failed'), outcome: loads },
    { name: 'Something is saved', event: { type: 'reload' }, when: anywhere, outcome: loads },
  ],
  check({ context }, facts, { network }) {
    assert.deepEqual([context.data, context.failure], [facts.data, facts.failure]);
    assert.equal(network.waiting().length, facts.state === 'loading' ? 1 : 0, 'A replaced read is aborted.');
  },
};
