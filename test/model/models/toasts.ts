import assert from 'node:assert/strict';
import { toasts, type Toast } from '../../../src/machines/toasts';
import type { Model, Outcome, Step } from '../../../tools/harness/model';
import { anywhere, at, toast } from '../harness/steps';

interface Facts {
  state: string;
  /** Newest first. `left` is the time until it goes by itself. */
  shown: { id: number; message: string; left: number }[];
  raised: number;
}

const showing = (shown: Facts['shown']): Outcome<Facts> => ({
  state: shown.length > 0 ? 'showing' : 'quiet',
  shown,
  result: shown.length > 0 ? `On screen: ${shown.map(({ message }) => `"${message}"`).join(', ')}.` : 'None is left.',
});

const raise = (kind: Toast['kind'], message: string, left: number): Step<Facts> => ({
  name: `A toast of kind ${kind} is raised`,
  event: toast(kind, message),
  when: anywhere,
  worthTrying: ({ shown }) => shown.length < 2,
  outcome: ({ shown, raised }) => ({ ...showing([{ id: raised + 1, message, left }, ...shown]), raised: raised + 1 }),
});

const soonest = ({ shown }: Facts): number => Math.min(...shown.map(({ left }) => left));

export const model: Model<Facts> = {
  machine: toasts,
  starts: [{ name: 'Open the application', outcome: { state: 'quiet', shown: [], raised: 0, result: 'No toast.' } }],
  steps: [
    raise('success', 'Profile updated successfully!', 2000),
    raise('error', 'Could not verify your session.', 4000),
    raise('blank', 'Row removed from preview.', 4000),
    raise('loading', 'Generating...', Infinity),
    {
      ...raise('error', 'Failed to generate report.', 5000),
      name: 'A report raises a toast',
      event: { type: 'toast.show', toast: { kind: 'error', message: 'Failed to generate report.', lifetime: 5000 } },
    },
    {
      name: 'Dismiss the newest toast',
      event: ({ shown }) => ({ type: 'toast.dismiss', id: shown[0]?.id }),
      when: at('showing'),
      outcome: ({ shown }) => showing(shown.slice(1)),
    },
    {
      name: 'Wait for the next toast to go',
      event: (facts) => ({ type: 'toast.dismiss', id: facts.shown.find(({ left }) => left === soonest(facts))?.id }),
      perform: ({ world }, facts) => world.timers.increment(soonest(facts)),
      when: (facts) => soonest(facts) < Infinity,
      outcome: (facts) =>
        showing(
          facts.shown.map((each) => ({ ...each, left: each.left - soonest(facts) })).filter(({ left }) => left > 0),
        ),
    },
  ],
  situation: ({ shown }) => shown.map(({ left }) => left),
  check: ({ context }, { shown }) =>
    assert.deepEqual(
      context.shown.map(({ message }: Toast) => message),
      shown.map(({ message }) => message),
    ),
};
