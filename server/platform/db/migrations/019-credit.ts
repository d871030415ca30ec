import { initially, OWNED, REFERENCED_REQUEST, refers, unique, type Schema } from './schema';

async function createGoods(schema: Schema): Promise<void> {
  await schema.table('offers', {
    ...OWNED,
    reference: ['text', unique],
    item: 'text',
    searchText: 'text',
    pictureFileId: ['text?', refers('files')],
    cost: 'bigint',
    price: 'bigint',
    quantity: 'integer',
    months: 'integer',
    closesOn: 'text',
  });
  await schema.table('stockMoves', {
    ...OWNED,
    reference: ['text', unique],
    offerId: ['integer', refers('offers')],
    kind: 'text',
    quantity: 'integer',
    movedOn: 'text',
    note: 'text',
    reversed: ['integer', initially(0)],
  });
  await schema.index('stockMoves', ['offerId']);
  // No foreign key, since a restore fills the tables in the order in which they were made.
  await schema.addColumns('loans', { offerId: 'integer?', quantity: 'integer?', margin: 'bigint?' });
  await schema.index('loans', ['offerId'], { where: 'offer_id is not null' });
  await schema.addColumns('payouts', { payee: 'text?' });
}

async function createLoanChanges(schema: Schema): Promise<void> {
  await schema.addColumns('loans', {
    kindId: 'integer?',
    revisedPlan: 'text?',
    toppedUp: 'bigint?',
    writtenOff: 'bigint?',
  });
  await schema.table('loanChanges', {
    ...REFERENCED_REQUEST,
    endedAs: 'text?',
    loanId: ['integer', refers('loans')],
    kind: 'text',
    reason: 'text?',
    months: 'integer?',
    guarantor: 'text?',
    newGuarantors: 'text',
    account: 'text?',
    preview: 'text',
    undo: 'text?',
  });
  for (const columns of [['loanId'], ['memberId'], ['cooperativeId', 'status']])
    await schema.index('loanChanges', columns);
  await schema.table('consents', {
    id: 'id',
    changeId: ['integer', refers('loanChanges')],
    memberId: ['integer', refers('members')],
    answer: 'text',
    hold: 'bigint',
  });
  for (const column of ['changeId', 'memberId']) await schema.index('consents', [column]);
  await schema.addColumns('repayments', {
    partOf: 'text?',
    toppedUp: 'bigint?',
    afterwards: 'integer?',
    toWrittenOff: 'bigint?',
  });
  await schema.index('repayments', ['partOf'], { where: 'part_of is not null' });
}

/** What guarantors paid in earlier recoveries is read from the journal. */
export const READ_GUARANTOR_PAYMENTS = `insert into guarantor_payments (repayment_id, loan_id, member_id, amount)
      select repayments.id, loan_id, owner_id, lines.amount from entries
      join repayments on repayments.cooperative_id = entries.cooperative_id and repayments.reference = entries.reference
      join lines on entry_id = entries.id join accounts on accounts.id = debit_account_id
      where entries.kind = 'recovery' and status = 'APPROVED' and owner_id <> repayments.member_id order by lines.id`;

async function createGuarantorPayments(schema: Schema): Promise<void> {
  await schema.table('guarantorPayments', {
    id: 'id',
    repaymentId: ['integer', refers('repayments')],
    loanId: ['integer', refers('loans')],
    memberId: ['integer', refers('members')],
    amount: 'bigint',
  });
  for (const column of ['repaymentId', 'loanId', 'memberId']) await schema.index('guarantorPayments', [column]);
  await schema.run([READ_GUARANTOR_PAYMENTS]);
}

async function addLeaving(schema: Schema): Promise<void> {
  await schema.addColumns('members', {
    leavingReason: 'text?',
    leftOn: 'text?',
    death: 'text?',
    diedOn: 'text?',
    deathFileId: ['text?', refers('files')],
    deathRecordedBy: ['integer?', refers('users')],
    deathEndedSignIn: 'integer?',
    nomination: 'text?',
    closedAtEntry: 'integer?',
  });
  await schema.index('members', ['cooperativeId', 'death'], { where: 'death is not null' });
  await schema.index('members', ['deathFileId'], { where: 'death_file_id is not null' });
  await schema.addColumns('closures', { leftOn: 'text?' });
  await schema.run(['update members set closed_at_entry = (select max(id) from entries) where closed = 1']);
}

export async function addCreditAndLeaving(schema: Schema): Promise<void> {
  await createGoods(schema);
  await createLoanChanges(schema);
  await createGuarantorPayments(schema);
  await addLeaving(schema);
}
