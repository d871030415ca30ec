import { z } from 'zod';
import {
  contribution,
  contributionDecision,
  contributionItem,
  contributionsQuery,
  excusal,
  excusedMonth,
  outstandingContribution,
  outstandingQuery,
} from '../../../src/contract/contributions';
import { listOf, memberParams, month } from '../../../src/contract/fields';
import { pageOf } from '../../../src/contract/paging';
import { formatMoney } from '../../../src/domain/money';
import { listSome } from '../../../src/domain/text';
import { memberByCode, memberIdOf } from '../../people/directory/members';
import { distinct } from '../../platform/base/sets';
import { ownerOrStaffWith, staffWith, thatMemberOrStaffWith } from '../../platform/http/access';
import type { Routes } from '../../platform/http/routes';
import { addMemberList, addStaffList } from '../../requests/listRoutes';
import type { Item } from './amounts';
import { decideContributions } from './decide';
import { excusedMonthsOf, excuseMonths } from './excuse';
import { getHistory } from './history';
import { pageOfOutstanding, settledMonths } from './outstanding';
import { getContributions, type ContributionReply } from './queries';
import { submitContributions } from './submit';

const payersIn = ({ body }: { body: Item[] }): string[] => body.map((item) => item.membershipCode);

function warningsIn(records: ContributionReply[]): string | undefined {
  const short = records
    .filter((record) => record.shortfall > 0)
    .map((record) => `${record.referenceNumber} by ${formatMoney(record.shortfall)}`);
  const others = distinct(records.flatMap((record) => record.warnings ?? []));
  const all = short.length > 0 ? [`Recorded, but short of the mandate: ${listSome(short)}.`, ...others] : others;
  return all.length > 0 ? listSome(all, 5, ' ') : undefined;
}

export function contributionRoutes(routes: Routes): void {
  const ofOneMember = {
    access: thatMemberOrStaffWith('contributions:view', 'contributions:update'),
    params: memberParams,
  };

  routes.write(
    'POST /contributions',
    {
      summary: "Submit one or more months, whole or not at all. An officer's list for others is a batch",
      body: listOf(contributionItem),
      access: ownerOrStaffWith(['contributions:update'], payersIn),
      action: 'contributions.submit',
      reply: z.array(contribution),
      status: 201,
      message: warningsIn,
      bulk: true,
    },
    (scope, { body }) => submitContributions(scope, body),
  );

  routes.write(
    'POST /contributions/status',
    {
      summary: 'Approve or decline contributions, whole or not at all',
      access: staffWith('contributions:update'),
      action: 'contributions.decide',
      body: listOf(contributionDecision),
      reply: z.array(contribution),
      bulk: true,
    },
    (scope, { body }) => decideContributions(scope, body),
  );

  const list = { kind: 'contribution', query: contributionsQuery, row: contribution, read: getContributions } as const;
  addStaffList(routes, 'GET /contributions/pagination', 'List contributions', list);
  const history = { ...list, read: getHistory };
  addMemberList(routes, 'GET /contributions/pagination/member/:membershipCode', history, ofOneMember.access);

  routes.read(
    'GET /contributions/months/member/:membershipCode',
    { ...ofOneMember, summary: 'List the months that a member has paid, pending or approved', reply: z.array(month) },
    async (scope, { params }) => settledMonths(scope, await memberIdOf(scope, params)),
  );

  routes.read(
    'GET /outstandcontributions/pagination/member/:membershipCode',
    {
      ...ofOneMember,
      summary: 'List the ended months that a member has not paid',
      query: outstandingQuery,
      reply: pageOf(outstandingContribution),
    },
    async (scope, { params, query }) =>
      pageOfOutstanding(scope, await memberByCode(scope, params.membershipCode), query),
  );

  routes.write(
    'POST /outstandcontributions/excuse',
    {
      summary: 'Excuse outstanding months, with a reason',
      access: staffWith('contributions:update'),
      action: 'contributions.excuse',
      body: excusal,
      reply: z.array(excusedMonth),
      status: 201,
    },
    (scope, { body }) => excuseMonths(scope, body),
  );

  routes.read(
    'GET /outstandcontributions/excused/member/:membershipCode',
    {
      ...ofOneMember,
      summary: 'List the months that a member was excused, newest first',
      reply: z.array(excusedMonth),
    },
    async (scope, { params }) => excusedMonthsOf(scope, await memberIdOf(scope, params)),
  );
}
