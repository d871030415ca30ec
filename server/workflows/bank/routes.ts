import { z } from 'zod';
import {
  bankEntries,
  bankLine,
  bankWork,
  choicesQuery,
  gift,
  lineChoices,
  linesQuery,
  matchList,
  reconciliation,
  reconciliationQuery,
  statement,
  statementReading,
} from '../../../src/contract/bank';
import { paymentDecision } from '../../../src/contract/desk';
import { idParams } from '../../../src/contract/fields';
import { pageOf, pageQuery } from '../../../src/contract/paging';
import { BANK_VIEWERS, BANK_WORKERS } from '../../../src/domain/permissions';
import { notFound } from '../../platform/base/refusal';
import { staffWith } from '../../platform/http/access';
import type { Routes } from '../../platform/http/routes';
import { sendWorkbook } from '../../platform/sheets/send';
import type { WriteScope } from '../../platform/write/write';
import { requireStep } from '../../requests/advance';
import { choicesFor, getLines, pageOfLines } from './lines';
import { matchLines, undoMatch } from './match';
import { findIncoming, ruleOnIncoming } from './payments';
import { reconcile, reconciliationSheet } from './reconciliation';
import { pageOfStatements, removeStatement } from './statements';
import { enterLines, giveToMember } from './unclaimed';
import { uploadStatement } from './upload';
import { workOf } from './work';

const ITEMS_SHOWN = 200;
const [viewer, worker] = [staffWith(...BANK_VIEWERS), staffWith(...BANK_WORKERS)];
const lines = z.array(bankLine);

async function decidePayment(
  scope: WriteScope,
  { references, status: verdict, comment, bookLate, lineId }: z.output<typeof paymentDecision>,
): Promise<void> {
  const records = await findIncoming(scope, references);
  const unknown = references.find((each) => !records.some(({ reference }) => reference === each));
  if (unknown) throw notFound(`Payment ${unknown}`);
  for (const record of records) requireStep(record, 'approve');
  if (lineId && verdict === 'APPROVED') await matchLines(scope, [{ lineId, references, comment, bookLate }]);
  // Whatever the line does not cover is approved all the same, since the officer has said so.
  const rest = (await findIncoming(scope, references)).filter(({ status }) => status === 'PENDING');
  await ruleOnIncoming(
    scope,
    rest.map(({ reference }) => ({ reference, verdict, comment, bookLate })),
  );
}

function statementRoutes(routes: Routes): void {
  routes.guarded(
    'POST /bank/statements',
    {
      summary:
        'Store a bank statement, in the multipart fields "file" and perhaps "mapping" (as JSON), "account", "openingBalance" and "preview". Sending it again adds nothing',
      access: worker,
      reply: statementReading,
      upload: true,
      message: ({ warnings }) => warnings?.join(' ') || undefined,
    },
    (caller, _, { request }) => uploadStatement(routes.runtime, caller, request),
  );
  routes.read(
    'GET /bank/statements/pagination',
    {
      summary: 'List the statements, latest first',
      access: viewer,
      query: pageQuery(['endDate']),
      reply: pageOf(statement),
    },
    (scope, { query }) => pageOfStatements(scope, query),
  );
  routes.write(
    'DELETE /bank/statements/:id',
    {
      summary: 'Remove a statement that has no matched line',
      access: worker,
      action: 'bank.remove',
      params: idParams,
      reply: statement,
    },
    (scope, { params }) => removeStatement(scope, params.id),
  );
  const ofDay = { access: viewer, query: reconciliationQuery };
  routes.read(
    'GET /bank/reconciliation',
    {
      ...ofDay,
      summary: "The bank's balance and the books' on a day, and every item between them",
      reply: reconciliation,
    },
    async (scope, { query }) => {
      const whole = await reconcile(scope, query.date ?? scope.today);
      return { ...whole, items: whole.items.slice(0, ITEMS_SHOWN) };
    },
  );
  routes.read(
    'GET /bank/reconciliation/file',
    { ...ofDay, summary: 'Download it as an Excel sheet' },
    async (scope, { query }, reply) => {
      const whole = await reconcile(scope, query.date ?? scope.today);
      return sendWorkbook(reply, `reconciliation-${whole.date}.xlsx`, [reconciliationSheet(whole)]);
    },
  );
}

export function bankRoutes(routes: Routes): void {
  statementRoutes(routes);
  routes.read(
    'GET /bank/lines/pagination',
    {
      summary: 'List the lines, oldest first, with their suggestions',
      access: viewer,
      query: linesQuery,
      reply: pageOf(bankLine),
    },
    (scope, { query }) => pageOfLines(scope, query),
  );
  routes.read(
    'GET /bank/work',
    { summary: 'The sure matches that you may accept, and the charges', access: viewer, reply: bankWork },
    workOf,
  );
  routes.read(
    'GET /bank/lines/:id',
    {
      summary: 'A line, and what it could be matched to',
      access: viewer,
      params: idParams,
      query: choicesQuery,
      reply: lineChoices,
    },
    (scope, { params, query }) => choicesFor(scope, params.id, query.search),
  );
  routes.write(
    'POST /bank/matches',
    {
      summary: 'Match lines, whole or not at all. What they cover is approved, or marked as paid',
      access: worker,
      action: 'bank.match',
      body: matchList,
      reply: lines,
    },
    async (scope, { body }) => {
      await matchLines(scope, body);
      return getLines(
        scope,
        body.map(({ lineId }) => lineId),
      );
    },
  );
  routes.write(
    'POST /bank/lines/:id/unmatch',
    {
      summary: "Undo a line's matches. No approval and no money is taken back",
      access: worker,
      action: 'bank.unmatch',
      params: idParams,
      reply: lines,
    },
    async (scope, { params }) => {
      await undoMatch(scope, params.id);
      return getLines(scope, [params.id]);
    },
  );
  routes.write(
    'POST /bank/lines/:id/give',
    {
      summary: 'Give a credit that nobody claimed to a member',
      access: staffWith('contributions:update'),
      action: 'bank.match',
      params: idParams,
      body: gift,
      reply: lines,
    },
    async (scope, { params, body }) => {
      await giveToMember(scope, params.id, body);
      return getLines(scope, [params.id]);
    },
  );
  routes.write(
    'POST /bank/entries',
    {
      summary: 'Enter lines together, as income or as expenses',
      access: staffWith('books:update'),
      action: 'bank.match',
      body: bankEntries,
      reply: lines,
    },
    async (scope, { body }) => {
      await enterLines(scope, body);
      return getLines(scope, body.lineIds);
    },
  );
  routes.write(
    'POST /payments/status',
    {
      summary: 'Approve or decline all that a member sent together',
      access: staffWith('contributions:update', 'loanrepays:update', 'wallets:update'),
      action: 'payments.decide',
      body: paymentDecision,
      reply: paymentDecision.pick({ status: true }),
    },
    async (scope, { body }) => {
      await decidePayment(scope, body);
      return body;
    },
  );
}
