// The people of test/support/samples.ts on a real server. They are added in the order that gives them their ids and codes.
import assert from 'node:assert/strict';
import { foundCooperative } from '../../../server/people/cooperatives/service';
import { findAccount } from '../../../server/people/directory/actors';
import { continueAfter } from '../../../server/people/members/codes';
import { addProfile } from '../../../server/people/users/profiles';
import { hashPassword } from '../../../server/platform/base/passwords';
import { write } from '../../../server/platform/write/write';
import { PASSWORD } from '../../drivers/common';
import * as samples from '../../support/samples';
import { ok } from '../../support/server/client';
import { foundSociety } from '../../support/server/society';

export async function populate(app) {
  const { runtime, db } = app;
  const society = await foundSociety(app, 'COOP');
  const { admin, secretary, cooperativeId } = society;
  const passwordHash = await hashPassword(PASSWORD);

  const superadmin = { username: 'farms', firstName: 'Bala', lastName: 'Usman' };
  const founding = { name: 'Unity Cooperative Farms', codePrefix: 'FARM', superadmin, passwordHash };
  const farmsId = await foundCooperative(runtime, founding);
  const farmsOfficer = app.asUser((await findAccount(db, 'farms')).id);
  const treasurer = await society.addOfficer('admin', 'treasurer');
  // Registering a member always opens a profile.
  const withoutProfile = await society.addOfficer('secretary', 'noprofile');
  await db.updateTable('userRoles').set({ role: 'member' }).where('userId', '=', withoutProfile.id).execute();

  const ada = await society.addMember({ username: 'ada', firstName: 'Ada', lastName: 'Okafor' });
  const bisi = await society.addMember({ firstName: 'Bisi', lastName: 'Adeyemi' });
  await society.addApplicant({ firstName: 'Chidi', lastName: 'Eze' });

  await db.updateTable('users').set({ passwordHash }).execute();
  await db.updateTable('users').set({ firstName: 'Musa', lastName: 'Bello' }).where('id', '=', admin.id).execute();
  await db.updateTable('cooperatives').set({ name: 'Unity Cooperative' }).where('id', '=', cooperativeId).execute();

  const joins = (username: string, id: number, lastCode: string) =>
    write(runtime, { actor: null, cooperativeId: id, action: 'members.addProfile' }, async (scope) => {
      await continueAfter(scope, [lastCode]);
      return (await addProfile(scope, await findAccount(scope.db, username))).code;
    });
  assert.deepEqual(
    [
      ada.id,
      ada.code,
      await joins('ada', farmsId, 'FARM0008'),
      admin.id,
      await joins('admin', cooperativeId, 'COOP0004'),
    ],
    [samples.ada, samples.admin].flatMap(({ id, members }) => [id, ...members.map((each) => each.membershipCode)]),
  );

  /** Entered by the secretary and approved by the treasurer, so that neither is the officer on screen. */
  async function record(items: object[]): Promise<void> {
    const records = await ok(secretary.post('/contributions', items));
    const approvals = records.map(({ referenceNumber }) => ({
      contributionReferenceNumber: referenceNumber,
      contributionStatus: 'APPROVED',
    }));
    await ok(treasurer.post('/contributions/status', approvals));
  }

  // Each has a mandate of ₦20,000, owes January and February, and holds ₦95,500.15 in all.
  for (const membershipCode of ['COOP0001', 'COOP0005']) {
    const mandate = { membershipCode, name: 'Monthly savings', amount: 20_000, startDate: '01-07-2025' };
    await ok(treasurer.post(`/mandates/${(await ok(secretary.post('/mandates', mandate))).id}/approve`));
    await record(
      ['07', '08', '09', '10', '11', '12'].map((month) => ({
        membershipCode,
        contributionDate: `10-${month}-2025`,
        amount: 10_000,
        savingsAmount: month === '07' ? 35_500.15 : 0,
      })),
    );
  }

  return {
    ada,
    bisi,
    admin,
    secretary,
    treasurer,
    farmsOfficer,
    withoutProfile,
    record,
    configure: society.configure,
    reconfigure: society.reconfigure,
    /** Enough to borrow or withdraw ₦100,000 with no guarantor. */
    addSavings: (membershipCode: string) =>
      record([{ membershipCode, contributionDate: '20-12-2025', extraOnly: true, savingsAmount: 100_000 }]),
    /** A loan to Ada, accepted by its guarantors and approved. Resolves to its reference. */
    async lend(amount: number, guarantors: string[] = []): Promise<string> {
      const request = { membershipCode: ada.code, requestAmount: amount, guanratorMemberCodes: guarantors };
      const { loanReferenceNumber } = await ok(ada.post('/loans/request', request));
      for (const code of guarantors)
        await ok(treasurer.post(`/loans/${loanReferenceNumber}/guarantors/${code}`, { status: 'ACCEPTED' }));
      await ok(
        treasurer.post('/loans/status', { loanReferenceNumber, requestStatus: 'APPROVED', approvedAmount: amount }),
      );
      return loanReferenceNumber;
    },
  };
}
