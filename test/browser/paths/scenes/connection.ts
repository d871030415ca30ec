import type { Facts } from '../../../../tools/harness/model';
import { LIST } from '../../../drivers/connection';
import type { Scene } from '../../../drivers/drive';
import type { Setting } from '../stage';

export async function connection({ tab, server, network, stage, openPage }: Setting): Promise<Scene<Facts>> {
  network.hold(LIST);
  await openPage(server.ada, 'withdrawals');
  // Only now, since the application asks the same route for its features as it opens.
  await tab.getByRole('heading', { level: 1 }).waitFor();
  network.hold('server.ping');
  // Injected: the paths share a window.
  const raise = (type: string) => () =>
    tab.evaluate((name) => document.dispatchEvent(new Event(name, { bubbles: true })), type);
  return {
    stage,
    around: {
      'The device loses its network': raise('offline'),
      'The device finds a network': raise('online'),
      'Come back to the tab': stage.returnToTab,
    },
  };
}
