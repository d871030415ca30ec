import { z, type ZodType } from 'zod';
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
import { SHEETS, type SheetType } from '../../../src/domain/sheets';
import { importBalances } from '../../kinds/openingBalance/service';
import { staffWith } from '../../platform/http/access';
import type { Endpoint, Routes } from '../../platform/http/routes';
import type { WriteScope } from '../../platform/write/write';
import { importLoans } from './loans';
import { importMandates } from './mandates';
import { importMembers } from './members';
import { importRepayments } from './repayments';

const SUMMARIES: Partial<Record<SheetType, string>> = {
  members: 'Add approved members who have no password yet, or update members',
  balances: 'Upload a batch of opening balances',
  loans: 'Upload a batch of loans that are already running',
};

type Save<Row, Saved> = (scope: WriteScope, rows: Row[]) => Promise<NoInfer<Saved>[]>;

export function importRoutes(routes: Routes): void {
  function upload<Row, Saved>(
    at: Endpoint,
    type: SheetType,
    row: ZodType<Row>,
    saved: ZodType<Saved>,
    save: Save<Row, Saved>,
  ) {
    const route = {
      summary: `${SUMMARIES[type] ?? `Upload a batch of ${type}`}, whole or not at all`,
      access: staffWith(SHEETS[type].permission),
      action: type === 'members' ? 'users.import' : 'batches.upload',
      body: listOf(row),
      reply: z.array(saved),
      mayDefer: type === 'members',
    };
    routes.write(at, { ...route, status: 201, bulk: true }, (scope, { body }) => save(scope, body));
  }
  upload('POST /auth/register/bulk', 'members', memberRow, importedUser, importMembers);
  upload('POST /mandates/bulk', 'mandates', mandateRow, mandate, importMandates);
  upload('POST /loanrepayments/submit/bulk', 'repayments', repaymentRow, repayment, importRepayments);
  upload('POST /balances/bulk', 'balances', balanceRow, openingBalance, importBalances);
  upload('POST /loans/bulk', 'loans', loanRow, loan, importLoans);
}
