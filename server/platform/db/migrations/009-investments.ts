import { OWNED, unique, type Schema } from './schema';

export async function createInvestments(schema: Schema): Promise<void> {
  await schema.table('investments', {
    ...OWNED,
    reference: ['text', unique],
    name: 'text',
    searchText: 'text',
    expectedProfit: 'bigint',
    principal: 'bigint',
    startDate: 'text',
    expirationDate: 'text',
    result: 'bigint?',
    resultReference: 'text?',
    completedDate: 'text?',
  });
  await schema.index('investments', ['cooperativeId']);
}
