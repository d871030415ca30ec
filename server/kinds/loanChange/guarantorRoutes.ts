import { z } from 'zod';
import { memberParams } from '../../../src/contract/fields';
import { consent, guarantee, guarantorParams, guarantorReplacement, loan } from '../../../src/contract/loans';
import { memberIdOf } from '../../people/directory/members';
import { staffWith, thatMemberOrStaffWith } from '../../platform/http/access';
import type { Routes } from '../../platform/http/routes';
import { replaceGuarantor } from '../loan/guarantors';
import { answerAsGuarantor, guaranteesOf } from './guarantees';

export function guarantorRoutes(routes: Routes): void {
  routes.read(
    'GET /loans/guarantees/member/:membershipCode',
    {
      summary: 'List the loans that name a member as guarantor, unanswered first',
      access: thatMemberOrStaffWith('loans:view'),
      params: memberParams,
      reply: z.array(guarantee),
    },
    async (scope, { params }) => guaranteesOf(scope, await memberIdOf(scope, params)),
  );

  routes.write(
    'POST /loans/:reference/guarantors/:membershipCode',
    {
      summary: "Give a guarantor's answer to a loan or to its pending change, or record one given on paper",
      access: thatMemberOrStaffWith('loans:update'),
      action: 'guarantors.answer',
      params: guarantorParams,
      body: consent,
      reply: guarantee,
    },
    (scope, { params, body }) => answerAsGuarantor(scope, params.reference, params.membershipCode, body),
  );

  routes.write(
    'PUT /loans/:reference/guarantors/:membershipCode',
    {
      summary: "Put another member in this guarantor's place",
      access: staffWith('loans:update'),
      action: 'guarantors.replace',
      params: guarantorParams,
      body: guarantorReplacement,
      reply: loan,
    },
    (scope, { params, body }) => replaceGuarantor(scope, params.reference, params.membershipCode, body.membershipCode),
  );
}
