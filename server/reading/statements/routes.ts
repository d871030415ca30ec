import { memberParams } from '../../../src/contract/fields';
import { referenceParams } from '../../../src/contract/requests';
import { statement, statementQuery } from '../../../src/contract/statements';
import { toDayFirst } from '../../../src/domain/days';
import { ownerOrStaffWith, thatMemberOrStaffWith } from '../../platform/http/access';
import type { Routes } from '../../platform/http/routes';
import { sendPdf } from '../../platform/pdf/paper';
import { sendWorkbook } from '../../platform/sheets/send';
import { ownersOfReference } from '../../requests/queries';
import { statementDocument, statementSheets } from './files';
import { RECEIPT_VIEWERS, receiptFor } from './receipt';
import { statementOf } from './statement';

export function statementRoutes(routes: Routes): void {
  routes.read(
    'GET /members/:membershipCode/statement',
    {
      summary: "A member's opening balances, transactions and closing balances",
      access: thatMemberOrStaffWith('members:view'),
      params: memberParams,
      query: statementQuery,
      reply: statement,
    },
    async (scope, { params, query }, reply) => {
      const found = await statementOf(scope, params.membershipCode, query);
      if (query.format === 'pdf') return sendPdf(reply, scope, statementDocument(found));
      if (!query.format) return found;
      const code = found.member.membershipCode.replace(/[^A-Z\d]+/g, '-');
      const name = `statement-${code}-${toDayFirst(query.startDate)}-to-${toDayFirst(query.endDate)}.xlsx`;
      return sendWorkbook(reply, name, statementSheets(found));
    },
  );

  routes.read(
    'GET /receipts/:reference',
    {
      summary: 'The receipt for an approved contribution, repayment or wallet deposit, as a PDF',
      params: referenceParams,
      access: ownerOrStaffWith(['members:view', ...RECEIPT_VIEWERS], ownersOfReference),
    },
    async (scope, { params }, reply) => sendPdf(reply, scope, await receiptFor(scope, params.reference)),
  );
}
