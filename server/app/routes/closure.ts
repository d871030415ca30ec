import {
  closureDecision,
  closurePreview,
  closureRequest,
  reopeningDecision,
  reopeningRequest,
} from '../../../src/contract/closure';
import { memberParams } from '../../../src/contract/fields';
import { member } from '../../../src/contract/members';
import { memberByCode } from '../../people/directory/members';
import { takeStep } from '../../people/members/lifecycle';
import { memberInBodyOrStaffWith, staffWith, thatMemberOrStaffWith } from '../../platform/http/access';
import type { Routes } from '../../platform/http/routes';
import type { WriteScope } from '../../platform/write/write';
import { getMember, type MemberReply } from '../../reading/people/members';
import { previewClosure } from '../../workflows/closure/queries';
import { decideClosure, decideReopening, requestClosure } from '../../workflows/closure/service';

/** Makes a handler that takes the step and replies with the updated member. */
export const thenMember =
  <Body extends { membershipCode: string }>(step: (scope: WriteScope, body: Body) => Promise<void>) =>
  async (scope: WriteScope, { body }: { body: Body }): Promise<MemberReply> => {
    await step(scope, body);
    return getMember(scope, body.membershipCode);
  };

export function closureRoutes(routes: Routes): void {
  routes.read(
    'GET /members/:membershipCode/closure',
    {
      summary: 'What closing a membership now would pay out, and what stands in the way',
      access: thatMemberOrStaffWith('members:view', 'members:update'),
      params: memberParams,
      reply: closurePreview,
    },
    async (scope, { params }) => previewClosure(scope, await memberByCode(scope, params.membershipCode)),
  );

  routes.write(
    'POST /members/closure/request',
    {
      summary: 'Ask for a membership to be closed',
      body: closureRequest,
      access: memberInBodyOrStaffWith('members:update'),
      action: 'members.requestClosure',
      reply: member,
    },
    thenMember(requestClosure),
  );

  routes.write(
    'POST /members/closure/confirm',
    {
      summary: 'Close a membership and pay it out, or decline to',
      access: staffWith('members:update'),
      action: 'members.decideClosure',
      body: closureDecision,
      mayDefer: true,
      reply: member,
    },
    thenMember(decideClosure),
  );

  routes.write(
    'POST /members/reopen/request',
    {
      summary: 'Ask for a closed membership to be reopened',
      access: staffWith('members:update'),
      action: 'members.requestReopening',
      body: reopeningRequest,
      reply: member,
    },
    thenMember((scope, body) => takeStep(scope, body.membershipCode, 'requestReopening')),
  );

  routes.write(
    'POST /members/reopen/confirm',
    {
      summary: 'Reopen a membership, or decline to',
      access: staffWith('members:update'),
      action: 'members.decideReopening',
      body: reopeningDecision,
      mayDefer: true,
      reply: member,
    },
    thenMember(decideReopening),
  );
}
