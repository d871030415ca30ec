import { setTimeout } from 'node:timers/promises';

const PATIENCE = 20_000;

/** Tries until `check` passes. Unlike Playwright's `toPass`, it fails with the check's own words alone. */
export async function eventually<Result>(check: () => Promise<Result>): Promise<Result> {
  const deadline = Date.now() + PATIENCE;
  for (let pause = 20; ; pause = Math.min(pause * 1.5, 500)) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
    await setTimeout(pause);
  }
}
