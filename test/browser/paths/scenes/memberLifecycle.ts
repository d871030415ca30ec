// The admin is on screen, and the treasurer is the other officer.
import type { Path } from '../../../../tools/harness/paths';
import { first, type Scene } from '../../../drivers/drive';
import type { Facts } from '../../../model/models/memberLifecycle';
import { NOMINEES } from '../../../support/office';
import { formOf, ok } from '../../../support/server/client';
import { PNG } from '../../../support/server/files';
import type { Server } from '../server';
import type { Setting } from '../stage';
import { WIRES } from '../wire';

/** Ada holds ₦195,500.15 and owes ₦250,000. Resolves to what then happens to the rest of her debt. */
async function indebt(server: Server): Promise<Scene<Facts>['around']> {
  const { ada, admin, secretary, treasurer } = server;
  await server.configure('loanPolicy', { noOfGuarantorRequired: 0 });
  await server.addSavings(ada.code);
  const loanReferenceNumber = await server.lend(250_000);
  let reference: string;
  return {
    "The debtor's last repayment is approved": first(async () => {
      const repayment = { membershipCode: ada.code, loanReferenceNumber, amount: 54_499.85 };
      reference = (await ok(secretary.post('/loanrepayments/submit', repayment))).referenceNumber;
      await ok(treasurer.post('/payments/status', { references: [reference], status: 'APPROVED' }));
    }),
    'That repayment is reversed': first(async () => {
      const { id } = await ok(treasurer.post('/corrections/reversals', { reference, reason: 'The cheque bounced' }));
      await ok(admin.post(`/corrections/${id}/status`, { status: 'APPROVED' }));
    }),
  };
}

export async function memberLifecycle(
  { tab, server, network, stage, openPage }: Setting,
  { moves }: Path<Facts>,
): Promise<Scene<Facts>> {
  const { ada, admin, treasurer } = server;
  const membershipCode = ada.code;
  await ok(ada.put(`/members/${membershipCode}/nominees`, { nominees: NOMINEES }));
  const asDebtor = moves.some(({ facts }) => facts.state === 'debtor') && (await indebt(server));

  tab.on('response', async (reply) => {
    if (reply.url().endsWith(`/${membershipCode}/closure`))
      network.addresses.set('f1', (await reply.json()).data.fingerprint);
  });
  network.hold('uploads.image', ...Object.keys(WIRES).filter((call) => call.startsWith('standing.')));
  await openPage(admin, 'members');
  return {
    stage,
    around: {
      ...asDebtor,
      'Another officer records the death': first(async () => {
        const documentUrl = await ok(treasurer.post('/uploads/image', formOf(PNG)));
        await ok(treasurer.post('/members/death/record', { membershipCode, date: '10-03-2026', documentUrl }));
      }),
      'Another officer confirms the death': first(() =>
        ok(treasurer.post('/members/death/confirm', { membershipCode })),
      ),
    },
  };
}
