import { payrollMonth, payrollParams, payrollSending } from '../../../src/contract/payroll';
import { deductionsQuery } from '../../../src/contract/sheets';
import { staffWith } from '../../platform/http/access';
import type { Routes } from '../../platform/http/routes';
import { sendWorkbook } from '../../platform/sheets/send';
import { deductionSheet } from './deductions';
import { getPayrollMonth, sheetOf, shortfallSheet, unpaidSheet } from './queries';
import { markSent, remindUnpaid, withdrawSheet } from './service';

export function payrollRoutes(routes: Routes): void {
  const access = staffWith('contributions:update');
  const ofMonth = { access, params: payrollParams, reply: payrollMonth };

  routes.read(
    'GET /deductions',
    { summary: "Download a month's deductions for payroll, as an Excel sheet", access, query: deductionsQuery },
    async (scope, { query: { month } }, reply) => {
      const { sheet, status } = await sheetOf(scope, month);
      const pages = [deductionSheet(scope, month, status === 'SENT' ? sheet?.id : undefined)];
      return sendWorkbook(reply, `deductions-${month}.xlsx`, pages);
    },
  );

  routes.read(
    'GET /payroll/:month',
    { ...ofMonth, summary: 'Where a month stands with payroll, and who owes it' },
    (scope, { params }) => getPayrollMonth(scope, params.month),
  );

  for (const [name, who, pageOf] of [
    ['short', "was short or missing in a month's return", shortfallSheet],
    ['unpaid', 'has not paid a month', unpaidSheet],
  ] as const) {
    routes.read(
      `GET /payroll/:month/${name}`,
      { summary: `Download who ${who}, as an Excel sheet`, access, params: payrollParams },
      async (scope, { params: { month } }, reply) =>
        sendWorkbook(reply, `${name}-${month}.xlsx`, [await pageOf(scope, month)]),
    );
  }

  routes.write(
    'POST /payroll/:month/send',
    { ...ofMonth, summary: "Mark a month's sheet as sent to payroll", action: 'payroll.send', body: payrollSending },
    async (scope, { params: { month }, body }) => {
      await markSent(scope, month, body?.expectedTotal);
      return getPayrollMonth(scope, month);
    },
  );

  for (const [step, summary, take] of [
    ['withdraw', "Withdraw a month's sheet that was marked as sent", withdrawSheet],
    ['remind', 'Remind everyone who has not paid a month', remindUnpaid],
  ] as const) {
    routes.write(
      `POST /payroll/:month/${step}`,
      { ...ofMonth, summary, action: `payroll.${step}` },
      async (scope, { params: { month } }) => {
        await take(scope, month);
        return getPayrollMonth(scope, month);
      },
    );
  }
}
