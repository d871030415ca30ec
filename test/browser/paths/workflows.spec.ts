import { pathOf } from '../../../tools/harness/paths';
import { purposefulPaths } from '../../../tools/harness/purposes';
import { titleOf } from '../../drivers/drive';
import { navigationDriver } from '../../drivers/navigation';
import { DRIVERS } from '../../drivers/workflows';
import { test } from './fixtures';

// `charts.test.ts` checks that the paths with a purpose are the whole of a workflow's default plan.
for (const driver of DRIVERS) {
  for (const [index, path] of purposefulPaths(driver.model).entries()) {
    test(`${driver.model.machine.id} ${titleOf(path, index)}`, ({ walk }) => walk(driver, path));
  }
}

// A browser may remember that a script failed, which no chart can know. So this goes one step past the plan's Retry.
test('Retry opens a page whose script failed to load', async ({ walk }) => {
  const { starts, steps } = navigationDriver.model;
  const names = ["The session turns out to be a member's", 'The page fails to load', 'Press Retry', 'The page arrives'];
  const chosen = names.map((name) => steps.find((step) => step.name === name));
  await walk(navigationDriver, pathOf(starts[0], chosen));
});
