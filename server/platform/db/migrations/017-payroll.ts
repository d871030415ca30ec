import { OWNED, refers, type Schema } from './schema';

export async function addRegisterAndPayroll(schema: Schema): Promise<void> {
  await schema.addColumns('members', {
    staffNumber: 'text?',
    staffKey: 'text?',
    department: 'text?',
    address: 'text?',
    offPayroll: 'integer?',
    kinAsWritten: 'text?',
  });
  await schema.index('members', ['cooperativeId', 'staffKey'], { unique: true, where: 'staff_key is not null' });

  await schema.addColumns('batches', { receivedOn: 'text?' });
  await schema.addColumns('contributions', { receivedOn: 'text?' });

  await schema.table('sheetLayouts', { ...OWNED, type: 'text', signature: 'text', answers: 'text' });
  await schema.index('sheetLayouts', ['cooperativeId', 'type', 'signature'], { unique: true });

  await schema.table('payrollSheets', { ...OWNED, month: 'text', sentOn: 'text', lastBatchId: 'integer' });
  await schema.index('payrollSheets', ['cooperativeId', 'month'], { unique: true });
  await schema.table('payrollLines', {
    id: 'id',
    sheetId: ['integer', refers('payrollSheets')],
    memberId: ['integer', refers('members')],
    loanId: ['integer?', refers('loans')],
    dueDate: 'text?',
    amount: 'bigint',
  });
  await schema.index('payrollLines', ['sheetId', 'memberId']);
  await schema.index('payrollLines', ['loanId', 'sheetId'], { where: 'loan_id is not null' });
  await schema.table('payrollReturns', {
    id: 'id',
    sheetId: ['integer', refers('payrollSheets')],
    batchId: ['integer', refers('batches')],
  });
  await schema.index('payrollReturns', ['sheetId']);
}
