import type { Scene } from '../../../drivers/drive';
import type { Facts } from '../../../model/steps/wizard/facts';
import { LOADS } from '../../../model/steps/wizard/loading';
import { ok } from '../../../support/server/client';
import { PNG } from '../../../support/server/files';
import type { Server } from '../server';
import type { Setting } from '../stage';

const SEND = 'contributions.submit';
const membershipCode = 'COOP0001';

async function addWallets({ ada, treasurer }: Server, proof: string): Promise<void> {
  const opens = (name: string, active = true) =>
    ok(ada.post('/wallets', { membershipCode, name, startDate: '15-03-2026', active }));
  for (const [name, amount] of Object.entries({ 'School fees': 200_000, Sallah: 19_999.99 })) {
    const deposit = { walletId: (await opens(name)).walletID, amount, evidenceOfPaymentUrl: proof };
    const { referenceNumber: transactionReference } = await ok(ada.post('/wallets/credit', deposit));
    await ok(treasurer.post('/wallets/transaction/process', { transactionReference, status: 'APPROVED' }));
  }
  await opens('Wedding', false);
}

/** ₦100,000 in three, of which ₦10,000 is repaid. */
async function addLoan({ ada, treasurer, addSavings, configure }: Server, proof: string): Promise<void> {
  await addSavings(membershipCode);
  await configure('loanPolicy', { tenorOfLoan: 3 });
  const { loanReferenceNumber } = await ok(ada.post('/loans/request', { membershipCode, requestAmount: 100_000 }));
  await ok(
    treasurer.post('/loans/status', { loanReferenceNumber, requestStatus: 'APPROVED', approvedAmount: 100_000 }),
  );
  const payment = { membershipCode, loanReferenceNumber, amount: 10_000, evidenceOfPaymentUrl: proof };
  const [{ referenceNumber }] = [await ok(ada.post('/loanrepayments/submit', payment))].flat();
  const approval = { repayReferenceNumber: referenceNumber, repaymentStatus: 'APPROVED' };
  await ok(treasurer.post('/loanrepayments/status', [approval]));
}

async function addSchedule({ ada }: Server): Promise<void> {
  await ok(ada.post('/schedules/member', { membershipCode, startDate: '05-04-2026', numberOfMonths: 1 }));
  const [{ id }] = await ok(ada.get(`/schedules/member/${membershipCode}`));
  const april = { scheduledForDate: '05-04-2026', voluntaryAmount: 5000.15, fundSavingsAmount: 0.1 };
  await ok(ada.put(`/schedules/${id}`, april));
}

async function raiseMandate({ secretary, treasurer }: Server): Promise<void> {
  const mandate = { membershipCode, name: 'Raised', amount: 60_000, startDate: '01-03-2026' };
  await ok(treasurer.post(`/mandates/${(await ok(secretary.post('/mandates', mandate))).id}/approve`));
}

export async function contributionWizard({ tab, server, network, stage, openPage }: Setting): Promise<Scene<Facts>> {
  await openPage(server.ada, 'contributions');
  // The page makes some of the wizard's calls for itself, and those are not the path's to answer.
  await tab.getByRole('button', { name: 'Make Contribution' }).waitFor();
  await network.quiet();
  network.hold(...LOADS, 'uploads.image', SEND);

  const payMarch = () => server.record([{ membershipCode, contributionDate: '01-03-2026' }]);
  const after = (change: () => Promise<unknown>) => async (take: () => Promise<unknown>) => {
    await change();
    await take();
  };
  return {
    stage,
    around: {
      'The mandate arrives, and March is paid': after(payMarch),
      'The mandate arrives, with wallets, a loan and a schedule for April': after(async () => {
        const proof = await ok(server.ada.upload(PNG));
        await addWallets(server, proof);
        await addLoan(server, proof);
        await addSchedule(server);
      }),
      // No route takes an approval back.
      'The only mandate is still pending': after(() =>
        server.db.updateTable('mandates').set({ status: 'PENDING' }).execute(),
      ),
      'The only mandate was declined': after(() =>
        server.db.updateTable('mandates').set({ status: 'DECLINED' }).execute(),
      ),
      'A mandate of ₦60,000 arrives': after(() => raiseMandate(server)),
      async 'The server finds the same savings pending'() {
        const evidenceOfPaymentImageUrl = await ok(server.ada.upload(PNG));
        const savings = { membershipCode, contributionDate: '10-03-2026', extraOnly: true, savingsAmount: 0.1 };
        await ok(server.ada.post('/contributions', [{ ...savings, evidenceOfPaymentImageUrl }]));
        await network.pass(SEND, 409);
      },
      async 'The server refuses a month'() {
        await payMarch();
        await network.pass(SEND, 409);
      },
      async 'A mandate of ₦60,000 was approved meanwhile'() {
        await raiseMandate(server);
        await network.pass(SEND, 409);
      },
      async 'The server no longer has a proof'() {
        await server.db.deleteFrom('files').execute();
        await network.pass(SEND, 422);
      },
    },
  };
}
