import { fromCallback, fromPromise, setup } from 'xstate';
import { invoking, tellApp } from './env';
import type { DeviceNews, Ports } from './ports';

type Event = DeviceNews | { type: 'server.silent' };

/** Asks whether the server answers. If it does, whatever could not be read is read again. */
const CHECKING = {
  description: 'The server is asked whether it is there.',
  invoke: {
    ...invoking('ping'),
    onDone: { target: '#connection.online', actions: 'reportReturn' },
    onError: 'waiting',
  },
} as const;

export const connection = setup({
  types: {} as { input: Ports; context: Ports; events: Event },
  actors: {
    ping: fromPromise<unknown, Ports>(({ input, signal }) => input.api.server.ping(signal)),
    watchCalls: fromCallback<Event, Ports>(({ input, sendBack }) =>
      input.api.onUnreachable(() => sendBack({ type: 'server.silent' })),
    ),
    watchDevice: fromCallback<Event, Ports>(({ input, sendBack }) => input.device.listen(sendBack)),
  },
  delays: { pause: 15_000 },
  actions: { reportReturn: tellApp({ type: 'network.returned' }), refresh: tellApp({ type: 'reload' }) },
}).createMachine({
  id: 'connection',
  context: ({ input }) => input,
  invoke: [invoking('watchCalls'), invoking('watchDevice')],
  initial: 'online',
  states: {
    online: {
      description: 'Calls are answered. Coming back to the tab refreshes what it shows.',
      on: { 'server.silent': 'struggling', 'network.lost': 'offline', 'tab.shown': { actions: 'refresh' } },
    },
    struggling: {
      description: 'The device has a network, but a call went unanswered.',
      on: { 'network.lost': 'offline.waiting' },
      initial: 'waiting',
      states: {
        waiting: { description: 'For 15 seconds.', after: { pause: 'checking' }, on: { 'tab.shown': 'checking' } },
        checking: CHECKING,
      },
    },
    // It checks once, since a server on the same computer needs no network.
    offline: {
      description: 'The device says that it has no network.',
      on: { 'network.found': 'struggling.checking' },
      initial: 'checking',
      states: { checking: CHECKING, waiting: { description: 'Until the device finds one.' } },
    },
  },
});
