import { idParams } from '../../../src/contract/fields';
import { pageOf } from '../../../src/contract/paging';
import { awaiting, awaitingQuery, proposal, proposalDecision, proposalsQuery } from '../../../src/contract/proposals';
import { anyStaff as access } from '../../platform/http/access';
import type { Routes } from '../../platform/http/routes';
import { sendWorkbook } from '../../platform/sheets/send';
import { pageOfAwaiting } from './awaiting';
import { decideProposal, withdrawProposal } from './decide';
import { pageOfProposals, sheetOfProposal } from './queries';

export function proposalRoutes(routes: Routes): void {
  routes.read(
    'GET /awaiting/pagination',
    {
      summary: 'List all that awaits a second officer, oldest first',
      access,
      query: awaitingQuery,
      reply: pageOf(awaiting),
    },
    (scope, { query }) => pageOfAwaiting(scope, query),
  );

  routes.read(
    'GET /proposals/pagination',
    { summary: 'List the proposals, newest first', access, query: proposalsQuery, reply: pageOf(proposal) },
    (scope, { query }) => pageOfProposals(scope, query),
  );

  routes.read(
    'GET /proposals/:id/sheet',
    { summary: 'Download everyone whom a pending proposal is about, as an Excel sheet', access, params: idParams },
    async (scope, { params }, reply) => {
      const [reference, worksheet] = await sheetOfProposal(scope, params.id);
      return sendWorkbook(reply, `${reference}.xlsx`, [worksheet]);
    },
  );

  routes.write(
    'POST /proposals/:id/status',
    {
      summary: "Decline another officer's proposal, or approve it and so carry it out",
      access,
      action: 'proposals.decide',
      params: idParams,
      body: proposalDecision,
      reply: proposal,
    },
    (scope, { params, body }) => decideProposal(scope, routes, params.id, body),
  );

  routes.write(
    'POST /proposals/:id/withdraw',
    { summary: "Withdraw one's own proposal", access, action: 'proposals.withdraw', params: idParams, reply: proposal },
    (scope, { params }) => withdrawProposal(scope, params.id),
  );
}
