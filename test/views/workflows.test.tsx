import { describe, expect, it } from 'vitest';
import { purposefulPaths } from '../../tools/harness/purposes';
import { declaredBy, takenBy } from '../../tools/harness/transitions';
import { drive, titleOf } from '../drivers/drive';
import { DRIVERS } from '../drivers/workflows';
import { SCENES } from './harness/scenes';
import { stageOf } from './harness/stage';

for (const driver of DRIVERS) {
  const { machine } = driver.model;
  // `charts.test.ts` checks that these are the whole of a workflow's default plan.
  const paths = purposefulPaths(driver.model);

  describe(machine.id, () => {
    const taken = new Set<string>();

    for (const [index, path] of paths.entries()) {
      it(titleOf(path, index), async () => {
        let world;
        await drive(driver, path, async () => {
          const { app, around } = await SCENES[machine.id](path);
          world = app.world;
          return { stage: stageOf(app), around };
        });
        for (const key of takenBy(machine, world.taken)) taken.add(key);
      });
    }

    // A lifecycle is asked and never run, so what counts is that the screen offers each step, and nothing else.
    if (machine.id.endsWith('Lifecycle')) return;

    it('has taken every transition through the screen', () => {
      expect(declaredBy(machine).filter((key) => !taken.has(key))).toEqual([]);
    });
  });
}
