import type { Scene } from '../../../drivers/drive';
import { REQUEST } from '../../../drivers/lostWrite';
import type { Facts } from '../../../model/models/lostWrite';
import type { Setting } from '../stage';

export async function lostWrite({ server, network, stage, openPage }: Setting): Promise<Scene<Facts>> {
  await server.addSavings(server.ada.code);
  network.hold(REQUEST);
  await openPage(server.ada, 'withdrawals');
  return { stage };
}
