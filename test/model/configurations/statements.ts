import { describe, expect, it } from 'vitest';
import { receipt } from '../../../src/machines/receipt';
import { ownShares, statement, statementFile } from '../../../src/machines/statement';
import { ada, admin, inOffice, inPortal, OFFLINE, UNREACHABLE } from '../../support/samples';
import { open } from '../harness/configuration';

const YEAR = { startDate: '15-03-2025', endDate: '15-03-2026' };
const OTHER = { membershipCode: 'COOP0002' };

describe.for([
  ['a member reads the active profile’s, whoever the history names', inPortal(ada, 1), 'FARM0009'],
  ['an officer reads that of the member who was chosen', inOffice(admin), 'COOP0002'],
])('%s', ([, viewer, code]) => {
  it.for([
    [statement, ['statements.get', code, YEAR], 'Could not load the statement.'],
    [ownShares, ['distributions.sharesOf', code], 'Could not load the profit shares.'],
  ])('on screen: %#', async ([machine, request, message]) => {
    const read = open(machine, viewer, OTHER);
    expect(read.requests()).toEqual([request]);
    await read.fail(request[0], OFFLINE);
    expect(read.context().failure).toEqual({ message, detail: UNREACHABLE });
  });

  it('as a file', async () => {
    const file = open(statementFile, viewer, OTHER);
    file.actor.send({ type: 'download', values: { format: 'xlsx', startDate: '2026-01-01' } });
    await file.fail('statements.download', OFFLINE);
    expect(file.sent('statements.download')).toEqual([[code, { ...YEAR, startDate: '01-01-2026', format: 'xlsx' }]]);
    expect(file.toasts()).toMatchObject([{ kind: 'error', message: 'Could not download the statement.' }]);
  });
});

it('an officer who chose no member is not shown their own', () => {
  expect([statement, ownShares].flatMap((machine) => open(machine, inOffice(admin)).requests())).toEqual([]);
});

it('receipt saves that of the payment which the button names', async () => {
  const file = open(receipt, inPortal(ada));
  file.actor.send({ type: 'download', values: { reference: 'CON1-000012' } });
  await file.fail('statements.downloadReceipt', OFFLINE);
  expect(file.requests()).toEqual([['statements.downloadReceipt', 'CON1-000012']]);
  expect(file.toasts()).toMatchObject([{ kind: 'error', message: 'Could not download the receipt.' }]);
});
