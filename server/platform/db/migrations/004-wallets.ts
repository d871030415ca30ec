import { OWNED, REFERENCED_REQUEST, refers, unique, type Schema } from './schema';

export async function createWallets(schema: Schema): Promise<void> {
  await schema.table('wallets', {
    ...OWNED,
    memberId: ['integer', refers('members')],
    reference: ['text', unique],
    name: 'text',
    searchText: 'text',
    purpose: 'text?',
    active: 'integer',
    startDate: 'text',
    expectedEndDate: 'text?',
  });
  await schema.index('wallets', ['memberId']);
  await schema.index('wallets', ['cooperativeId', 'reference']);

  await schema.table('walletTransactions', {
    ...REFERENCED_REQUEST,
    walletId: ['integer', refers('wallets')],
    entryType: 'text',
    paysFor: 'text?',
    transactionDate: 'text',
    proofFileId: ['text?', refers('files')],
    account: 'text?',
  });
  await schema.index('walletTransactions', ['walletId', 'status']);
  await schema.index('walletTransactions', ['walletId', 'paysFor'], { where: `status = 'PENDING'` });
  await schema.index('walletTransactions', ['proofFileId']);
}
