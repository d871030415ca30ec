import { initially, OWNED, REFERENCED_REQUEST, refers, unique, type Schema } from './schema';

export async function createCorrectionsAndDistributions(schema: Schema): Promise<void> {
  const { memberId: _, ...request } = REFERENCED_REQUEST;
  await schema.table('corrections', {
    ...request,
    target: 'text?',
    debit: 'text?',
    credit: 'text?',
    entryDate: 'text?',
    reason: 'text',
    searchText: 'text',
  });
  await schema.index('corrections', ['cooperativeId', 'id']);
  await schema.index('corrections', ['target']);

  await schema.table('distributions', {
    ...OWNED,
    reference: ['text', unique],
    startMonth: 'text',
    endMonth: 'text',
    income: 'bigint',
    expenses: 'bigint',
    reserveRate: 'integer',
    educationRate: 'integer',
    toReserve: 'bigint',
    toEducation: 'bigint',
    toMembers: 'bigint',
    memberCount: 'integer',
    totalWeight: 'text',
    postedAt: 'text',
    reversed: ['integer', initially(0)],
  });
  await schema.index('distributions', ['cooperativeId']);

  await schema.table('shares', {
    id: 'id',
    distributionId: ['integer', refers('distributions')],
    memberId: ['integer', refers('members')],
    weight: 'text',
    amount: 'bigint',
  });
  await schema.index('shares', ['distributionId', 'memberId'], { unique: true });
  await schema.index('shares', ['memberId']);
}
