import type { Facts, Model } from '../../tools/harness/model';
import { failureAt, titleOf as purposeOf, type Expected, type Move, type Path } from '../../tools/harness/paths';
import type { Stage } from './stage';

/** Takes one workflow's steps as a user would, and says what the screen must then show. */
export interface Driver<F extends Facts> {
  model: Model<F>;
  /** Leads from the page that the scene opens to the path's start. */
  begin?(stage: Stage, path: Path<F>): Promise<void>;
  /** By the step's name. A step that is the network's or the clock's needs none: the model performs it. */
  actions: Record<string, (stage: Stage, before: F) => Promise<unknown>>;
  verify(stage: Stage, expected: Expected<F>): Promise<void>;
}

/** The open application, with the replies or records that a path needs. */
export interface Scene<F> {
  stage: Stage;
  /** By the step's name: what happens behind the screen, before and after `take` or in its place. */
  around?: Record<string, (take: () => Promise<unknown>, move: Move<F>) => Promise<unknown>>;
}

/** For a scene's `around`: this happens, and then the step is taken. */
export const first = (act: () => Promise<unknown>) => (take: () => Promise<unknown>) => act().then(take);

/** Numbered as in the test plan. */
export const titleOf = <F>(path: Path<F>, index: number): string => `path ${index + 1}: ${purposeOf(path)}`;

/** Walks a path through the application. A failure lists the steps up to the one that went wrong. */
export async function drive<F extends Facts>(driver: Driver<F>, path: Path<F>, open: () => Promise<Scene<F>>) {
  let stepsDone = 0;
  try {
    const { stage, around } = await open();
    const verify = (expected: Expected<F>) =>
      stage.eventually(async () => {
        await stage.hasSent(expected.requests);
        await driver.verify(stage, expected);
      });

    await driver.begin?.(stage, path);
    await verify(path.opening);
    for (const move of path.moves) {
      stepsDone += 1;
      const { step, before } = move;
      const action = driver.actions[step.name];
      if (!action && !step.perform) throw new Error('The driver has no action for this step.');
      const take = () => (action ? action(stage, before) : stage.perform(step, before));
      await stage.nextStep();
      await (around?.[step.name] ? around[step.name](take, move) : take());
      await verify(move);
    }
  } catch (error) {
    throw failureAt(path, stepsDone, error);
  }
}
