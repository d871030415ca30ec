import { z } from 'zod';
import { listOf } from '../../../src/contract/fields';
import {
  balanceRow,
  importedUser,
  loanRow,
  mandateRow,
  memberRow,
  openingBalance,
  repaymentRow,
} from '../../../src/contract/imports';
import { loan } from '../../../src/contract/loans';
import { mandate } from '../../../src/contract/mandates';
import { repayment } from '../../../src/contract/repayments';
import { deductionsQuery } from '../../../src/contract/sheets';
import { SHEETS, type SheetType } from '../../../src/domain/sheets';
import { importBalances } from '../../kinds/openingBalance/service';
import { staffWith } from '../../platform/http/access';
import type { Routes } from '../../platform/http/routes';
import { sendWorkbook } from '../../platform/sheets/send';
import { openScope } from '../../platform/write/scope';
import { deductionSheet } from './deductions';
import { importLoans } from './loans';
import { importMandates } from './mandates';
import { importMembers } from './members';
import { importRepayments } from './repayments';

const uploadOf = (type: SheetType, summary: string) => ({
  summary: `${summary}, whole or not at all`,
  access: staffWith(SHEETS[type].permission),
  action: type === 'members' ? 'users.import' : 'batches.upload',
  status: 201 as const,
  bulk: true,
});

export function importRoutes(routes: Routes): void {
  routes.write(
    'POST /auth/register/bulk',
    {
      ...uploadOf('members', 'Add approved members who have no password yet'),
      body: listOf(memberRow),
      reply: z.array(importedUser),
    },
    (scope, { body }) => importMembers(scope, body),
  );

  routes.write(
    'POST /mandates/bulk',
    { ...uploadOf('mandates', 'Upload a batch of mandates'), body: listOf(mandateRow), reply: z.array(mandate) },
    (scope, { body }) => importMandates(scope, body),
  );

  routes.write(
    'POST /loanrepayments/submit/bulk',
    {
      ...uploadOf('repayments', 'Upload a batch of repayments'),
      body: listOf(repaymentRow),
      reply: z.array(repayment),
    },
    (scope, { body }) => importRepayments(scope, body),
  );

  routes.write(
    'POST /balances/bulk',
    {
      ...uploadOf('balances', 'Upload a batch of opening balances'),
      body: listOf(balanceRow),
      reply: z.array(openingBalance),
    },
    (scope, { body }) => importBalances(scope, body),
  );

  routes.write(
    'POST /loans/bulk',
    {
      ...uploadOf('loans', 'Upload a batch of loans that are already running'),
      body: listOf(loanRow),
      reply: z.array(loan),
    },
    (scope, { body }) => importLoans(scope, body),
  );

  routes.guarded(
    'GET /deductions',
    {
      summary: "Download a month's deductions for payroll, as an Excel sheet",
      access: staffWith('contributions:update'),
      query: deductionsQuery,
    },
    async (caller, { query: { month } }, { reply }) =>
      sendWorkbook(reply, `deductions-${month}.xlsx`, [deductionSheet(await openScope(routes.runtime, caller), month)]),
  );
}
