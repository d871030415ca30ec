import { z } from 'zod';
import { memberParams } from '../../../src/contract/fields';
import {
  loan,
  loanDecision,
  loanDetails,
  loanRequest,
  loansQuery,
  memberLoansQuery,
} from '../../../src/contract/loans';
import { referenceParams } from '../../../src/contract/requests';
import { mustExist } from '../../../src/domain/mustExist';
import { memberIdOf } from '../../people/directory/members';
import { memberInBodyOrStaffWith, staffWith, thatMemberOrStaffWith } from '../../platform/http/access';
import type { Routes } from '../../platform/http/routes';
import { addMemberList, addStaffList } from '../../requests/listRoutes';
import { borrowerOrStaffWith } from './access';
import { decideLoan } from './decide';
import { allLoans, getLoanDetails, getLoans, outstandingLoans } from './queries';
import { requestLoan } from './request';

export function loanRoutes(routes: Routes): void {
  routes.write(
    'POST /loans/request',
    {
      summary: 'Ask for a loan',
      access: memberInBodyOrStaffWith('loans:update'),
      action: 'loans.request',
      body: loanRequest,
      reply: loan,
      status: 201,
    },
    (scope, { body }) => requestLoan(scope, body),
  );

  routes.write(
    'POST /loans/status',
    {
      summary: 'Decline a loan, or approve and pay out all or part of it',
      access: staffWith('loans:update'),
      action: 'loans.decide',
      body: loanDecision,
      reply: loan,
    },
    (scope, { body }) => decideLoan(scope, body),
  );

  routes.read(
    'GET /loans',
    { summary: 'List every loan at once, newest first', access: staffWith('loans:view'), reply: z.array(loan) },
    allLoans,
  );

  const staffList = { kind: 'loan', query: loansQuery, row: loanDetails, read: getLoanDetails } as const;
  addStaffList(routes, 'GET /loans/pagination', "List loans, with each borrower's savings and debts", staffList);

  const memberList = { kind: 'loan', query: memberLoansQuery, row: loan, read: getLoans } as const;
  addMemberList(routes, 'GET /loans/pagination/member/:membershipCode', memberList);

  routes.read(
    'GET /loans/member/:membershipCode/outstanding',
    {
      summary: 'List the loans on which a member still owes, oldest first',
      access: thatMemberOrStaffWith('loans:view', 'loans:update', 'loanrepays:update', 'contributions:update'),
      params: memberParams,
      reply: z.array(loan),
    },
    async (scope, { params }) => outstandingLoans(scope, await memberIdOf(scope, params)),
  );

  routes.read(
    'GET /loans/:reference',
    {
      summary: "Read a loan, with its borrower's savings and debts",
      params: referenceParams,
      access: borrowerOrStaffWith('loans:view', 'loans:update'),
      reply: loanDetails,
    },
    async (scope, { params }) => mustExist((await getLoanDetails(scope, [params.reference]))[0]),
  );
}
