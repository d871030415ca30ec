// The app as the workbench runs it: the product's own start, watched.
import { draw } from '../../../src/draw';
import { start } from '../../../src/start';
import { addressOf } from '../state/secrets';
import { watchActors } from './actors';
import { watchTester } from './gestures';
import { wrapNetwork } from './network';

const bench = window.parent.amanaWorkbench;

if (bench) {
  const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  bench.send({ type: 'app.opened', address: addressOf(new URL(location.href)), isReload: arrival?.type === 'reload' });
  wrapNetwork(bench);
  watchTester((observation) => bench.send(observation));
  draw(start(watchActors((observation) => bench.send(observation))));
} else {
  // Opened outside the panel, as a password link is.
  location.replace(`/workbench#${location.pathname}`);
}
