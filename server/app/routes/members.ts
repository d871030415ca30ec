import { idParams, memberParams } from '../../../src/contract/fields';
import { member, memberChange, memberName, membersQuery } from '../../../src/contract/members';
import { pageOf } from '../../../src/contract/paging';
import { memberById } from '../../people/directory/members';
import { takeStep } from '../../people/members/lifecycle';
import { updateMember } from '../../people/users/memberProfile';
import type { Db } from '../../platform/db/tables';
import { ownerOrStaffWith, staffWith, thatMemberOrStaffWith } from '../../platform/http/access';
import type { Routes } from '../../platform/http/routes';
import { sendWorkbook } from '../../platform/sheets/send';
import { getMember, pageOfMembers } from '../../reading/people/members';
import { registerSheet } from '../../reading/people/register';
import { nameOf } from '../../requests/present';

/** An officer who may enter a request for a member needs to read the member's balances for its form. */
const ENTERS_REQUESTS = [
  'contributions:update',
  'loans:update',
  'loanrepays:update',
  'withdraws:update',
  'wallets:update',
] as const;

async function codeOfId({ params }: { params: { id: number } }, db: Db): Promise<string[]> {
  const rows = await db.selectFrom('members').select('code').where('id', '=', params.id).execute();
  return rows.map((row) => row.code);
}

export function memberRoutes(routes: Routes): void {
  routes.read(
    'GET /members/pagination',
    { summary: 'List members', access: staffWith('members:view'), query: membersQuery, reply: pageOf(member) },
    (scope, { query }) => pageOfMembers(scope, query),
  );

  routes.read(
    'GET /register',
    { summary: 'Download the register of members, as an Excel sheet', access: staffWith('members:view') },
    (scope, _, reply) => Promise.resolve(sendWorkbook(reply, 'register.xlsx', [registerSheet(scope)])),
  );

  routes.read(
    'GET /members/:membershipCode',
    {
      summary: 'Read a member, with balances and mandates',
      access: thatMemberOrStaffWith('members:view', ...ENTERS_REQUESTS),
      params: memberParams,
      reply: member,
    },
    (scope, { params }) => getMember(scope, params.membershipCode),
  );

  routes.read(
    'GET /members/details/:id',
    {
      summary: "Read a member's name and code",
      access: ownerOrStaffWith(['members:view', 'wallets:view'], codeOfId),
      params: idParams,
      reply: memberName,
    },
    async (scope, { params }) => nameOf({ ...(await memberById(scope, params.id)), memberId: params.id }),
  );

  routes.write(
    'PUT /members/:id',
    {
      summary: "Change a member's names, contacts, picture, bank account, next of kin or place on the payroll",
      params: idParams,
      body: memberChange,
      reply: member,
      access: ownerOrStaffWith(['members:update'], codeOfId),
      action: 'members.update',
      mayDefer: true,
    },
    async (scope, { params, body }) => getMember(scope, (await updateMember(scope, params.id, body)).code),
  );

  for (const [step, summary] of [
    ['suspend', 'Suspend a member'],
    ['unsuspend', "Lift a member's suspension"],
  ] as const) {
    routes.write(
      `POST /members/:membershipCode/${step}`,
      { summary, access: staffWith('members:update'), action: `members.${step}`, params: memberParams, reply: member },
      async (scope, { params }) => {
        await takeStep(scope, params.membershipCode, step);
        return getMember(scope, params.membershipCode);
      },
    );
  }
}
