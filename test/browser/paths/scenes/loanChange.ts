// Ada has savings of ₦100,000 and owes ₦60,000, which the officer on screen guarantees.
import type { Path } from '../../../../tools/harness/paths';
import type { Scene } from '../../../drivers/drive';
import { FOR_OFFICER, type Facts } from '../../../model/models/loanChange';
import { ok } from '../../../support/server/client';
import type { Setting } from '../stage';

export async function loanChange(
  { server, network, stage, openPage }: Setting,
  { start }: Path<Facts>,
): Promise<Scene<Facts>> {
  const { ada, admin } = server;
  const { savingsBalance } = await ok(ada.get(`/members/${ada.code}`));
  const savingsAmount = Number((100_000 - savingsBalance).toFixed(2));
  await server.record([{ membershipCode: ada.code, contributionDate: '20-12-2025', extraOnly: true, savingsAmount }]);
  await server.lend(60_000, ['COOP0005']);

  network.hold('loanChanges.preview', 'loanChanges.request');
  await openPage(start.name === FOR_OFFICER ? admin : ada, 'loans');
  return { stage, around: { 'The server objects': () => network.pass('loanChanges.preview', 422) } };
}
