import assert from 'node:assert/strict';
import type { Path } from '../../../../tools/harness/paths';
import type { Scene } from '../../../drivers/drive';
import type { Facts } from '../../../model/steps/upload/facts';
import { ok } from '../../../support/server/client';
import type { Server } from '../server';
import type { Setting } from '../stage';
import { WIRES } from '../wire';

/** Ada and Bisi each repay ₦10,000 a month, and one repayment of Bisi's has been uploaded already. */
async function addLoans({ ada, bisi, admin, treasurer }: Server): Promise<void> {
  async function bringIn(path: string, rows: object[]): Promise<void> {
    await ok(admin.post(path, rows));
    const [{ id }] = (await ok(admin.get('/batches/pagination?per_page=1'))).data;
    await ok(treasurer.post(`/batches/${id}/status`, { status: 'APPROVED' }));
  }
  const terms = { amount: 120_000, outstandingBalance: 100_000, installmentAmount: 10_000, startDate: '01-12-2025' };
  await bringIn(
    '/loans/bulk',
    [ada, bisi].map(({ code }) => ({ membershipCode: code, ...terms })),
  );
  await bringIn('/loanrepayments/submit/bulk', [{ row: 2, membershipCode: bisi.code, numberOfRepayment: 1 }]);
}

export async function bulkUpload(setting: Setting, { opening }: Path<Facts>): Promise<Scene<Facts>> {
  const { tab, server, network, stage, openPage } = setting;
  await addLoans(server);
  await ok(server.admin.post('/books/months/2026-01/lock'));
  // Injected: this server always checks sheets, so its list of added features is emptied on the way.
  if (!opening.facts.serverChecks) {
    await tab.route('**/v1/health', (route) => route.fulfill({ json: { data: { status: 'ok', features: [] } } }));
  }
  network.hold(...Object.keys(WIRES).filter((call) => call.startsWith('sheets.')));
  if (opening.facts.dualControl) {
    const [settings] = await ok(server.admin.get('/configurations'));
    await ok(server.admin.put(`/configurations/${settings.id}`, { ...settings, dualControl: true }));
  }
  await openPage(opening.facts.dualControl ? server.admin : server.secretary, 'bulk-uploads');

  const saves = (name: string) => async (take: () => Promise<unknown>) => {
    const [download] = await Promise.all([tab.waitForEvent('download'), take()]);
    assert.deepEqual([download.suggestedFilename(), await download.failure()], [name, null]);
  };
  return {
    stage,
    // The two refusals are left to be injected: the model goes on as if the file and the loan were as before.
    around: {
      'The template arrives': saves('repayments-template.xlsx'),
      'The skipped rows arrive': saves('repayments-skipped.xlsx'),
    },
  };
}
