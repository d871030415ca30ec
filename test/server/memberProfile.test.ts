import { expect, test } from 'vitest';
import { startApp } from '../support/server/app';
import { ok } from '../support/server/client';
import { ACCOUNT, KIN } from '../support/server/office';

test('an update takes the editable fields, keeps what is left out, and audits a masked account', async () => {
  const app = await startApp();
  const ada = await app.addMember();
  const before = await ada.profile();
  const edit = (change: object) => ada.put(`/members/${ada.memberId}`, change);
  const details = {
    accountInfo: { ...ACCOUNT, accountType: 'CURRENT' },
    nextOfKin: KIN,
    nextOfKinTwo: { ...KIN, relationship: 'SON', phoneNumber: null },
    modeOfContribution: { modeType: 'BANK_TRANSFER' },
  };
  const forged = { savingsBalance: 1_000_000, membershipCode: 'COOP9999', suspended: true };
  expect(await ok(edit({ ...before, ...forged, ...details }))).toEqual({ ...before, ...details });
  expect(await ok(edit({ nextOfKinTwo: null }))).toEqual({ ...before, ...details, nextOfKinTwo: null });

  const audit = app.db
    .selectFrom('auditRecords')
    .select('details')
    .where('action', '=', 'members.update')
    .orderBy('id');
  expect(await audit.execute()).toEqual([
    { details: JSON.stringify({ account: { from: null, to: 'First Bank ******4579' } }) },
    { details: null },
  ]);
  await ada.become({ suspended: 1 });
  await app.refuses(422, /is suspended/, () => edit({ nextOfKin: null }));
});
