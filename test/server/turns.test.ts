import { setImmediate as tick } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { Turns } from '../../server/platform/base/turns';

test('a line runs so many at once, refuses past its length, and holds up no other line', async () => {
  const turns = new Turns({ atOnce: 2, mostWaiting: 1, whenFull: 'Busy.' });
  const running: ((error: Error) => void)[] = [];
  const join = () => turns.run('ada', () => new Promise((_, fail) => running.push(fail))).catch((error) => error);
  const [first] = [join(), join(), join()];
  expect(await join()).toMatchObject({ status: 429, message: 'Busy.' });
  expect(await turns.run('obi', () => Promise.resolve('done'))).toBe('done');
  expect(running).toHaveLength(2);

  running[0]!(new Error('Failed.'));
  expect(await first).toMatchObject({ message: 'Failed.' });
  await tick();
  expect(running).toHaveLength(3);
});
