// What a released run gives: the file for the bank, and the schedule to sign.
import type { Readable } from 'node:stream';
import { stringify } from 'csv-stringify';
import type { FastifyReply } from 'fastify';
import type { TransferLayout } from '../../../src/contract/payouts';
import { toDayFirst, type Day } from '../../../src/domain/days';
import { formatMoney, toNaira } from '../../../src/domain/money';
import { mustExist } from '../../../src/domain/mustExist';
import {
  payeeOf,
  PAYOUT_KINDS,
  TRANSFER_FIELDS,
  transferColumnsProblem,
  type TransferField,
} from '../../../src/domain/payouts';
import { fullName } from '../../../src/domain/text';
import { Refusal, refuseField } from '../../platform/base/refusal';
import { fromJson } from '../../platform/db/tables';
import { heading, paragraph, particulars, type Document } from '../../platform/pdf/paper';
import { table } from '../../platform/pdf/table';
import { sendWorkbook } from '../../platform/sheets/send';
import { page, type Column } from '../../platform/sheets/write';
import type { Scope } from '../../platform/write/scope';
import type { WriteScope } from '../../platform/write/write';
import { presentPayout, type PayoutReply } from './queries';
import { getRun, payoutsOfRun, type RunReply } from './runs';

const USUAL: TransferLayout = {
  format: 'xlsx',
  columns: (['amount', 'bankCode', 'bankName', 'accountNumber', 'accountName', 'narration'] as const).map((field) => ({
    field,
    heading: TRANSFER_FIELDS[field],
  })),
};

export async function layoutOf({ db, cooperative }: Scope): Promise<TransferLayout> {
  const row = await db
    .selectFrom('transferLayouts')
    .select('layout')
    .where('cooperativeId', '=', cooperative.id)
    .executeTakeFirst();
  return fromJson<TransferLayout>(row?.layout ?? null) ?? USUAL;
}

export async function saveLayout(scope: WriteScope, layout: TransferLayout): Promise<TransferLayout> {
  const { db, cooperative } = scope;
  const problem = transferColumnsProblem(layout.columns);
  if (problem) throw refuseField(422, 'columns', problem);
  await db.deleteFrom('transferLayouts').where('cooperativeId', '=', cooperative.id).execute();
  await db
    .insertInto('transferLayouts')
    .values({ cooperativeId: cooperative.id, layout: JSON.stringify(layout) })
    .execute();
  scope.audit('cooperative', cooperative.id, { columns: layout.columns.map(({ field }) => TRANSFER_FIELDS[field]) });
  return layout;
}

/** The narration starts with the reference, which is how the statement's debit is known again. */
const textsOf = (payout: PayoutReply, today: Day): Record<TransferField, string | null | undefined> => ({
  ...mustExist(payout.accountInfo),
  amount: toNaira(payout.amount).toFixed(2),
  bankCode: payout.bankCode,
  narration: `${payout.reference} ${PAYOUT_KINDS[payout.kind]}`,
  reference: payout.reference,
  date: toDayFirst(today),
  blank: null,
});

async function released(scope: Scope, id: number): Promise<[RunReply, PayoutReply[]]> {
  const run = await getRun(scope, id);
  if (run.status !== 'RELEASED') throw new Refusal(409, `${run.reference} has not been released.`);
  return [run, (await payoutsOfRun(scope, id)).map(presentPayout)];
}

/** It leaves out whatever has been paid or has failed, so that a second download cannot pay those again. */
export async function sendTransferFile(reply: FastifyReply, scope: Scope, id: number): Promise<Readable> {
  const [[{ reference }, payouts], { format, columns }] = [await released(scope, id), await layoutOf(scope)];
  const rows = payouts.filter(({ status }) => status === 'SENT');
  if (rows.length === 0) throw new Refusal(409, `Nothing of ${reference} is left to pay.`);
  if (format === 'csv') {
    const records = rows.map((row) => columns.map(({ field }) => textsOf(row, scope.today)[field]));
    void reply.headers({
      'content-type': 'text/csv; charset=utf-8',
      'content-disposition': `attachment; filename="${reference}.csv"`,
    });
    return stringify([columns.map((column) => column.heading), ...records], {
      escape_formulas: true,
      record_delimiter: 'windows',
    });
  }
  const asWritten = columns.map(({ heading: header, field }): Column<PayoutReply> =>
    field === 'amount'
      ? { header, kind: 'money', value: (row) => row.amount }
      : { header, kind: 'text', width: 26, value: (row) => textsOf(row, scope.today)[field] },
  );
  return sendWorkbook(reply, `${reference}.xlsx`, [page({ name: reference, columns: asWritten, rows })]);
}

export async function scheduleOf(scope: Scope, id: number): Promise<Document> {
  const [run, payouts] = await released(scope, id);
  return {
    title: 'Payment Schedule',
    subject: run.reference,
    async write(paper) {
      particulars(paper, [
        ['Run', run.reference],
        ['Payouts', String(run.count)],
        ['Total', formatMoney(run.total)],
        ['Prepared by', fullName(run.createdBy)],
        ['Released by', fullName(mustExist(run.releasedBy))],
      ]);
      await table(
        paper,
        [
          { header: 'Reference', width: 78, value: (row) => row.reference },
          { header: 'Payee', value: payeeOf },
          { header: 'Bank', value: (row) => row.accountInfo?.bankName ?? '' },
          {
            header: 'Account',
            value: ({ accountInfo: account }) => (account ? `${account.accountNumber}, ${account.accountName}` : ''),
          },
          { header: 'Amount', width: 84, figure: true, value: (row) => formatMoney(row.amount) },
        ],
        payouts,
      );
      heading(paper, 'Signatories');
      for (const which of ['First', 'Second']) {
        paper.moveDown(1.2);
        paragraph(paper, `${which}: name ${'_'.repeat(26)}   signature ${'_'.repeat(20)}   date ${'_'.repeat(12)}`);
      }
    },
  };
}
