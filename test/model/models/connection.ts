import { connection } from '../../../src/machines/connection';
import type { DeviceNews } from '../../../src/machines/ports';
import { OFFLINE } from '../../support/samples';
import type { Facts, Model, Outcome, Run } from '../../../tools/harness/model';
import { at, failure, RELOAD, reply, wait } from '../harness/steps';

export const WEAK = 'The connection is weak. Trying again…';
export const NO_NETWORK = 'You are offline.';
const PING = 'server.ping';

const fromDevice = (type: DeviceNews['type']) => ({
  event: { type },
  perform: ({ world }: Run) => world.ports.device.hear({ type }),
});

const checks = (within: string, line: string): Outcome<Facts> => ({
  state: `${within}.checking`,
  requests: [[PING]],
  result: `The line at the top says "${line}" The server is asked.`,
});

const checking = at('struggling.checking', 'offline.checking');
const [OPEN, SILENT, LOST, FOUND, SHOWN] = [
  'Open Withdrawals as a member',
  'A read gets no answer',
  'The device loses its network',
  'The device finds a network',
  'Come back to the tab',
];
const [WAIT, ANSWERS, SILENT_STILL] = ['Wait 15 seconds', 'The server answers', 'The server still does not answer'];

export const model: Model<Facts> = {
  machine: connection,
  who: 'a member on a weak network',
  purposes: {
    'Have a failed read made good without pressing anything': [SILENT, WAIT, SILENT_STILL, SHOWN, ANSWERS],
    'Go offline, and come back': [LOST, SILENT_STILL, FOUND, LOST, FOUND, ANSWERS],
    'See fresh figures on coming back to the tab': [SHOWN],
    'Go on with no network, where the server is on the same computer': [LOST, ANSWERS],
  },
  starts: [
    {
      name: OPEN,
      input: ({ ports }) => ports,
      outcome: { state: 'online', result: 'Nothing is said of the network.' },
    },
  ],
  steps: [
    {
      name: SILENT,
      event: { type: 'server.silent' },
      perform: ({ world }) => world.ports.api.loseServer(),
      when: at('online'),
      outcome: { state: 'struggling.waiting', result: `The list offers Retry, and a line at the top says "${WEAK}"` },
    },
    {
      name: LOST,
      ...fromDevice('network.lost'),
      when: at('online', 'struggling'),
      outcome: ({ state }) =>
        state === 'online'
          ? checks('offline', NO_NETWORK)
          : { state: 'offline.waiting', result: `The line says "${NO_NETWORK}"` },
    },
    { name: FOUND, ...fromDevice('network.found'), when: at('offline'), outcome: checks('struggling', WEAK) },
    {
      name: SHOWN,
      ...fromDevice('tab.shown'),
      when: at('online', 'struggling.waiting'),
      outcome: ({ state }) =>
        state === 'online' ? { tells: [RELOAD], result: 'The page is read again.' } : checks('struggling', WEAK),
    },
    {
      name: WAIT,
      ...wait(15_000, 'pause', 'connection.struggling.waiting'),
      when: at('struggling.waiting'),
      outcome: checks('struggling', WEAK),
    },
    {
      name: ANSWERS,
      ...reply('ping', PING),
      when: checking,
      outcome: {
        state: 'online',
        tells: [{ type: 'network.returned' }],
        result: 'The line goes, and the page is read again.',
      },
    },
    {
      name: SILENT_STILL,
      ...failure('ping', PING, OFFLINE),
      when: checking,
      outcome: ({ state }) => ({ state: (state as string).replace('checking', 'waiting'), result: 'The line stays.' }),
    },
  ],
};
