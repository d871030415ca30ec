import { aboutMember, deathRecord, furtherPayout, nomineesChange } from '../../../src/contract/closure';
import { memberParams } from '../../../src/contract/fields';
import { member } from '../../../src/contract/members';
import { setNominees } from '../../people/members/nominees';
import { staffWith, thatMemberOrStaffWith } from '../../platform/http/access';
import type { Routes } from '../../platform/http/routes';
import { getMember } from '../../reading/people/members';
import { confirmDeath, recordDeath, undoDeath } from '../../workflows/closure/death';
import { payWhatIsLeft } from '../../workflows/closure/service';
import { thenMember } from './closure';

export function leavingRoutes(routes: Routes): void {
  const byOfficer = { access: staffWith('members:update'), reply: member };

  routes.write(
    'PUT /members/:membershipCode/nominees',
    {
      summary: "Name a member's nominees or, where one has died without any, the payees",
      access: thatMemberOrStaffWith('members:update'),
      action: 'members.setNominees',
      params: memberParams,
      body: nomineesChange,
      mayDefer: true,
      reply: member,
    },
    async (scope, { params, body }) => {
      await setNominees(scope, params.membershipCode, body.nominees);
      return getMember(scope, params.membershipCode);
    },
  );

  routes.write(
    'POST /members/death/record',
    {
      summary: "Record a member's death, with a document",
      ...byOfficer,
      action: 'members.recordDeath',
      body: deathRecord,
    },
    thenMember(recordDeath),
  );

  routes.write(
    'POST /members/death/confirm',
    {
      summary: 'Confirm a death that another officer recorded. The sign-in and all messages stop',
      ...byOfficer,
      action: 'members.confirmDeath',
      body: aboutMember,
    },
    thenMember((scope, body) => confirmDeath(scope, body.membershipCode)),
  );

  routes.write(
    'POST /members/death/undo',
    {
      summary: 'Undo a death that was recorded by mistake, and is not yet settled',
      ...byOfficer,
      action: 'members.undoDeath',
      body: aboutMember,
    },
    thenMember((scope, body) => undoDeath(scope, body.membershipCode)),
  );

  routes.write(
    'POST /members/closure/further-payout',
    {
      summary: 'Pay out what has stayed with a closed member',
      ...byOfficer,
      action: 'members.payFurther',
      body: furtherPayout,
      mayDefer: true,
    },
    thenMember(payWhatIsLeft),
  );
}
