import { initially, refers, REQUEST, unique, type Schema } from './schema';

export async function createContributions(schema: Schema): Promise<void> {
  await schema.table('mandates', {
    ...REQUEST,
    name: 'text',
    searchText: 'text',
    amount: 'bigint',
    startDate: 'text',
    discontinuedDate: 'text?',
  });
  await schema.index('mandates', ['memberId']);

  await schema.table('contributions', {
    ...REQUEST,
    reference: ['text', unique],
    contributionDate: 'text',
    month: 'text',
    extra: 'integer',
    amount: 'bigint',
    voluntaryAmount: 'bigint',
    shortfall: 'bigint',
    saved: ['bigint', initially(0)],
    invested: ['bigint', initially(0)],
    proofFileId: ['text?', refers('files')],
    comment: 'text?',
  });
  await schema.index('contributions', ['memberId', 'month'], {
    unique: true,
    where: `extra = 0 and status in ('PENDING', 'APPROVED')`,
  });
  await schema.index('contributions', ['memberId', 'contributionDate']);
  await schema.index('contributions', ['proofFileId']);
  await schema.index('contributions', ['cooperativeId', 'contributionDate desc', 'id']);
  await schema.index('contributions', ['cooperativeId', 'status', 'contributionDate desc', 'id']);
}
