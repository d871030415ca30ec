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
import { deductionSheet } from './deductions';
import { importLoans } from './loans';
import { importMandates } from './mandates';
import { importMembers } from './members';
import { importRepayments } from './repayments';

const uploadOf = <Row, Saved>(type: SheetType, summary: string, row: z.ZodType<Row>, saved: z.ZodType<Saved>) => ({
  summary: `${summary}, whole or not at all`,
  access: staffWith(SHEETS[type].permission),
  action: type === 'members' ? 'users.import' : 'batches.upload',
  body: listOf(row),
  reply: z.array(saved),
  status: 201 as const,
  bulk: true,
});

export function importRoutes(routes: Routes): void {
  routes.write(
    'POST /auth/register/bulk',
    uploadOf('members', 'Add approved members who have no password yet', memberRow, importedUser),
    (scope, { body }) => importMembers(scope, body),
  );

  routes.write(
    'POST /mandates/bulk',
    uploadOf('mandates', 'Upload a batch of mandates', mandateRow, mandate),
    (scope, { body }) => importMandates(scope, body),
  );

  routes.write(
    'POST /loanrepayments/submit/bulk',
    uploadOf('repayments', 'Upload a batch of repayments', repaymentRow, repayment),
    (scope, { body }) => importRepayments(scope, body),
  );

  routes.write(
    'POST /balances/bulk',
    uploadOf('balances', 'Upload a batch of opening balances', balanceRow, openingBalance),
    (scope, { body }) => importBalances(scope, body),
  );

  routes.write(
    'POST /loans/bulk',
    uploadOf('loans', 'Upload a batch of loans that are already running', loanRow, loan),
    (scope, { body }) => importLoans(scope, body),
  );

  routes.read(
    'GET /deductions',
    {
      summary: "Download a month's deductions for payroll, as an Excel sheet",
      access: staffWith('contributions:update'),
      query: deductionsQuery,
    },
    (scope, { query: { month } }, reply) =>
      Promise.resolve(sendWorkbook(reply, `deductions-${month}.xlsx`, [deductionSheet(scope, month)])),
  );
}
