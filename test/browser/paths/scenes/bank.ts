// The desk, the statement's lines and a payout. The secretary enters, and the treasurer is the other officer.
import type { Facts as AnyFacts } from '../../../../tools/harness/model';
import { first, type Scene } from '../../../drivers/drive';
import { DAY, LINES, type Facts as Matching } from '../../../model/models/bankMatching';
import { PAYERS, type Facts as Desk } from '../../../model/models/desk';
import { FILES, type Facts as Upload } from '../../../model/models/statementUpload';
import { statementForm, statementOf, type Line } from '../../../support/server/bank';
import { formOf, ok } from '../../../support/server/client';
import { PNG } from '../../../support/server/files';
import type { Server } from '../server';
import type { Setting } from '../stage';

/** Enters a pending payment, and gives its own reference and its batch's. */
async function addPayment(server: Server, membershipCode: string, amount: number, proof?: string) {
  const saving = {
    membershipCode,
    contributionDate: DAY,
    extraOnly: true,
    savingsAmount: amount,
    evidenceOfPaymentImageUrl: proof,
  };
  const [{ referenceNumber, batchId }] = await ok(server.secretary.post('/contributions', [saving]));
  const { data } = await ok(server.admin.get('/batches/pagination?status=PENDING'));
  return { record: referenceNumber, batch: data.find(({ id }) => id === batchId).reference };
}

/** Only a member who has a mandate can pay, and Bisi starts with none. */
async function addMandate({ bisi, secretary, treasurer }: Server): Promise<void> {
  const mandate = { membershipCode: bisi.code, name: 'Monthly savings', amount: 20_000, startDate: '01-03-2026' };
  await ok(treasurer.post(`/mandates/${(await ok(secretary.post('/mandates', mandate))).id}/approve`));
}

const upload = ({ treasurer }: Server, opening: number, lines: Line[]) =>
  ok(treasurer.post('/bank/statements', statementForm(statementOf(opening, lines))));

export async function desk({ server, network, stage, openPage }: Setting): Promise<Scene<Desk>> {
  await addMandate(server);
  const [applicant] = await ok(server.admin.get('/users/verified/false'));
  await ok(server.admin.post(`/users/${applicant.id}/turn-down`, { reason: 'Not one of ours' }));
  // Bisi sends again a proof that has paid once.
  const proof = () => ok(server.secretary.post('/uploads/image', formOf(PNG)));
  const paid = await addPayment(server, server.bisi.code, 4000, await proof());
  await ok(server.treasurer.post('/payments/status', { references: [paid.record], status: 'APPROVED' }));
  const references: string[] = [];
  for (const [id, { member }] of Object.entries(PAYERS)) {
    const { record } = await addPayment(
      server,
      member.membershipCode,
      5000,
      member.membershipCode === server.bisi.code ? await proof() : undefined,
    );
    network.addresses.set(id, record);
    references.push(record);
  }
  const approvesNext = first(() =>
    ok(server.treasurer.post('/payments/status', { references: references.splice(0, 1), status: 'APPROVED' })),
  );
  network.hold('desk.get', 'desk.decidePayment');
  // From another page, so that Back has somewhere to go.
  await openPage(server.admin, 'profile');
  await stage.page.press('Desk');
  return {
    stage,
    around: { 'Another officer has decided the first': approvesNext, 'Another officer has decided both': approvesNext },
  };
}

export async function statementUpload({ server, network, stage, openPage }: Setting): Promise<Scene<Upload>> {
  network.hold('bank.preview', 'bank.upload');
  await openPage(server.admin, 'bank');
  const addedFirst = first(async () =>
    ok(server.treasurer.post('/bank/statements', statementForm(await FILES.clear.text()))),
  );
  return { stage, around: { 'Every line is stored already': addedFirst } };
}

export async function bankMatching({ server, network, stage, openPage }: Setting): Promise<Scene<Matching>> {
  const lines = Object.values(LINES);
  await addMandate(server);
  const references: string[] = [];
  for (const { reference, code, amount } of lines) {
    const { batch } = await addPayment(server, code, amount);
    network.addresses.set(reference, batch);
    references.push(batch);
  }
  await upload(
    server,
    0,
    lines.map(({ narration, amount }) => [DAY, narration, amount]),
  );
  network.hold('bank.choices', 'bank.match', 'bank.give', 'bank.enter');
  await openPage(server.admin, 'bank');
  return {
    // Half a second passes by itself here, so a search may go out before its step. The step that ends it waits for it.
    stage: {
      ...stage,
      hasSent: (requests) => stage.hasSent(requests.filter(([call, , search]) => call !== 'bank.choices' || !search)),
    },
    around: {
      async 'Another officer has used the line'() {
        await ok(server.treasurer.post('/bank/matches', [{ lineId: 1, references: references.slice(0, 1) }]));
        await network.pass('bank.match', 409);
      },
    },
  };
}

export async function payoutLifecycle({ server, network, stage, openPage }: Setting): Promise<Scene<AnyFacts>> {
  const { ada, admin, treasurer } = server;
  const accountInfo = { bankName: 'First Bank', accountNumber: '3000000011', accountName: 'Ada Okafor' };
  const { withdrawalReferenceNumber: reference } = await ok(
    ada.post('/withdrawals/request', { membershipCode: ada.code, requestAmount: 2000, accountInfo }),
  );
  const approval = { withdrawalReferenceNumber: reference, requestStatus: 'APPROVED', approvedAmount: 2000 };
  await ok(treasurer.post('/withdrawals/status', approval));

  const inRun = first(() => ok(treasurer.post('/payout-runs', { references: [reference] })));
  const reversed = first(async () => {
    const { id } = await ok(treasurer.post('/corrections/reversals', { reference, reason: 'Asked in error' }));
    await ok(admin.post(`/corrections/${id}/status`, { status: 'APPROVED' }));
  });
  network.hold('payouts.pay', 'payouts.fail', 'payouts.correct', 'payouts.release');
  await openPage(admin, 'payouts');
  return {
    stage,
    around: {
      'Release its run': inRun,
      'Release it in another run': inRun,
      'Reverse its request': reversed,
      "Reverse the failed payout's request": reversed,
      "Match the statement's debit": first(async () => {
        await upload(server, 50_000, [['2026-03-15', 'NIP TRF TO ADA OKAFOR', -2000]]);
        await ok(treasurer.post('/bank/matches', [{ lineId: 1, references: [reference] }]));
      }),
    },
  };
}
