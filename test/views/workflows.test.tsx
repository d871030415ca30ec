import { describe, expect, it } from 'vitest';
import { planOf } from '../../tools/harness/plan';
import { declaredBy } from '../../tools/harness/transitions';
import { bulkUploadDriver } from './drivers/bulkUpload';
import { wizardDriver } from './drivers/contributionWizard';
import { loanDecisionDriver, withdrawalDecisionDriver } from './drivers/decisions';
import { memberLifecycleDriver } from './drivers/memberLifecycle';
import { navigationDriver } from './drivers/navigation';
import { sessionDriver } from './drivers/session';
import { drive } from './harness/drive';

for (const driver of [
  sessionDriver,
  navigationDriver,
  wizardDriver,
  loanDecisionDriver,
  withdrawalDecisionDriver,
  bulkUploadDriver,
]) {
  const { machine } = driver.model;
  const paths = await planOf(driver.model);

  describe(machine.id, () => {
    const taken = new Set<string>();

    for (const [index, path] of paths.entries()) {
      it(`path ${index + 1}: ${(path.moves.at(-1)?.step ?? path.start).name}`, async () => {
        for (const key of await drive(driver, path)) taken.add(key);
      });
    }

    it('has taken every transition through the screen', () => {
      expect(declaredBy(machine).filter((key) => !taken.has(key))).toEqual([]);
    });
  });
}

// A lifecycle is asked and never run, so what counts is that the screen offers each step, and nothing else.
it.for(await planOf(memberLifecycleDriver.model))('memberLifecycle, path %$', async (path) => {
  await drive(memberLifecycleDriver, path);
});
