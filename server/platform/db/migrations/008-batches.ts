import { OWNED, REFERENCED_REQUEST, refers, unique, type Columns, type Schema } from './schema';

const IN_BATCH: Columns = { batchId: ['integer?', refers('batches')] };

export async function createBatches(schema: Schema): Promise<void> {
  // Its status and figures are worked out from its records, which can also be decided one at a time.
  await schema.table('batches', {
    ...OWNED,
    reference: ['text', unique],
    type: 'text',
    uploadedBy: ['integer?', refers('users')],
    createdAt: 'text',
    comment: 'text?',
  });
  await schema.index('batches', ['cooperativeId', 'id']);

  await schema.table('openingBalances', {
    ...REFERENCED_REQUEST,
    ...IN_BATCH,
    savings: 'bigint',
    investment: 'bigint',
    profit: 'bigint',
    monthsContributed: 'integer',
    asOfDate: 'text',
    lastMonth: 'text',
  });
  await schema.index('openingBalances', ['memberId'], { unique: true, where: `status <> 'DECLINED'` });

  await schema.addColumns('contributions', IN_BATCH);
  await schema.addColumns('mandates', IN_BATCH);
  await schema.addColumns('repayments', { ...IN_BATCH, batchRow: 'integer?', installments: 'integer?' });
  await schema.addColumns('loans', {
    ...IN_BATCH,
    importedBalance: 'bigint?',
    importedInstallment: 'bigint?',
    importedOn: 'text?',
  });
  // The two tables that get a batch every month keep all that its totals need in the index.
  const totalled = { contributions: ['extra', 'amount', 'memberId'], repayments: ['amount', 'memberId'] };
  for (const [table, more] of Object.entries({ ...totalled, mandates: [], loans: [], openingBalances: [] })) {
    await schema.index(table, ['batchId', 'status', ...more], { where: 'batch_id is not null' });
  }
}
