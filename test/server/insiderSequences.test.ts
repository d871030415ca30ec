import { expect, test } from 'vitest';
import { seededRandom } from '../../server/app/demo/random';
import { setScene, tricksIn } from '../support/server/insider';

// For a longer search: INSIDER_SEED=7 INSIDER_RUNS=100.
const firstSeed = Number(process.env.INSIDER_SEED ?? 1);
const seeds = Array.from({ length: Number(process.env.INSIDER_RUNS ?? 3) }, (_, index) => firstSeed + index);

/** Plays 60 tricks, and returns what they posted that no real second person asked for or approved. */
async function play(seed: number, dualControl: boolean) {
  const scene = await setScene(dualControl);
  const { app } = scene;
  const entries = () => app.db.selectFrom('entries').select(['reference', 'kind']).orderBy('id').execute();
  const { length: before } = await entries();
  const random = seededRandom(`insider ${seed}`);
  const { tricks, replies } = tricksIn(scene, random);
  const played: string[] = [];
  for (let count = 1; count <= 60; count++) {
    const name = count % 15 === 0 ? 'approveAll' : random.pick(Object.keys(tricks));
    played.push(name);
    await tricks[name]!();
  }
  expect(replies.filter(({ status }) => status >= 500)).toEqual([]);
  const posted = (await entries()).slice(before);
  return {
    story: played.join(', '),
    stolen: posted.filter(({ reference }) => reference !== scene.honest),
    paysHonestRequest: posted.some(({ reference }) => reference === scene.honest),
    // The insider may have asked to close that membership first, which stops its payouts.
    isClosing: (await scene.saver.profile()).closureStatus === 'REQUEST_ACCOUNT_CLOSE',
    deferred: replies.filter(({ status }) => status === 202).length,
  };
}

test.each(seeds)(
  'under dual control, one admin moves only the money that a real member asked for: seed %i',
  async (seed) => {
    const { story, stolen, paysHonestRequest, isClosing, deferred } = await play(seed, true);
    expect(stolen, story).toEqual([]);
    expect(paysHonestRequest || isClosing).toBe(true);
    expect(deferred).toBeGreaterThan(0);
  },
);

test('without it, the same tricks do take money', async () => {
  const { stolen } = await play(1, false);
  expect(new Set(stolen.map(({ kind }) => kind)).size).toBeGreaterThan(4);
});
