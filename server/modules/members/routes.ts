import { memberParams } from '../../../src/contract/fields';
import { member, membersQuery } from '../../../src/contract/members';
import { pageOf } from '../../../src/contract/paging';
import { staffWith, thatMemberOrStaffWith } from '../../http/access';
import type { Routes } from '../../http/routes';
import { getMember, pageOfMembers } from './queries';

export function memberRoutes(routes: Routes): void {
  routes.read(
    'GET /members/pagination',
    { summary: 'List members', access: staffWith('members:view'), query: membersQuery, reply: pageOf(member) },
    (scope, { query }) => pageOfMembers(scope, query),
  );

  routes.read(
    'GET /members/:membershipCode',
    {
      summary: 'Read a member, with balances and mandates',
      access: thatMemberOrStaffWith('members:view'),
      params: memberParams,
      reply: member,
    },
    (scope, { params }) => getMember(scope, params.membershipCode),
  );
}
