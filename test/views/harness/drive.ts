import { expect } from 'vitest';
import type { Facts, Model } from '../../../tools/harness/model';
import { failureAt, type Expected, type Path } from '../../../tools/harness/paths';
import { takenBy } from '../../../tools/harness/transitions';
import { happens, type Page } from './page';
import type { Shown } from './showApp';

/** Takes one workflow's steps as a user would, and says what the screen must then show. */
export interface Driver<F extends Facts> {
  model: Model<F>;
  begin(path: Path<F>): Promise<Shown>;
  /** By the step's name. A step that is the network's or the clock's needs none: the model performs it. */
  actions: Record<string, (app: Shown, before: F) => Promise<unknown>>;
  verify(page: Page, expected: Expected<F>): Promise<void>;
}

/** Walks a path through the rendered application. Resolves to the transitions that the workflow's chart took. */
export async function drive<F extends Facts>(driver: Driver<F>, path: Path<F>): Promise<string[]> {
  let stepsDone = 0;
  try {
    const app = await driver.begin(path);
    const { network, taken } = app.world;
    await driver.verify(app.page, path.opening);
    for (const move of path.moves) {
      stepsDone += 1;
      const { step, before } = move;
      const [action, seen] = [driver.actions[step.name], network.calls.length];
      if (action) await action(app, before);
      else if (step.perform) await happens(() => step.perform?.(app, before));
      else throw new Error('The driver has no action for this step.');

      // The rest of the application makes calls of its own.
      const requests = network.calls.slice(seen).map(({ request }) => request);
      expect(requests).toEqual(expect.arrayContaining(move.requests));
      await driver.verify(app.page, move);
    }
    return takenBy(driver.model.machine, taken);
  } catch (error) {
    throw failureAt(path, stepsDone, error);
  }
}
