// The demo's dealings with its bank: old payouts are paid, and a statement is written that awaits uploading.
import { sql } from 'kysely';
import { stringify } from 'csv-stringify/sync';
import { addDays, toDayFirst, type Day } from '../../../src/domain/days';
import { kobo, toNaira, type Kobo } from '../../../src/domain/money';
import { mustExist } from '../../../src/domain/mustExist';
import { totalsAt } from '../../ledger/totals';
import { findMembers } from '../../people/directory/members';
import type { Scope } from '../../platform/write/scope';
import type { WriteScope } from '../../platform/write/write';
import { latestBalance } from '../../workflows/bank/balances';
import { incomingWhere, paymentsOf } from '../../workflows/bank/payments';
import { planStatement, saveStatement } from '../../workflows/bank/statements';
import { listedPayouts } from '../../workflows/payouts/queries';
import { createRun } from '../../workflows/payouts/runs';
import { payByHand } from '../../workflows/payouts/service';
import { at } from './calendar';
import { TREASURER } from './cast';
import { act, type Area } from './story';

const ACCOUNT = '0000000000';
const LEFT_DUE = 4;

const dueIn = (scope: Scope) =>
  listedPayouts(scope).where('payouts.status', '=', 'DUE').orderBy('payouts.id').execute();

async function payAllButLatest(scope: WriteScope): Promise<void> {
  const due = await dueIn(scope);
  const left = due.filter(({ account }) => account).slice(-LEFT_DUE);
  for (const payout of due.filter((each) => !left.includes(each)))
    await payByHand(scope, payout, { bankReference: `Sample ${payout.id}`, date: payout.dueOn });
}

/** The treasurer has uploaded a first statement of one day, which has a charge and a credit that nobody claimed. */
async function uploadFirst(scope: WriteScope, day: Day): Promise<void> {
  const unpaid = (await dueIn(scope))
    .filter(({ dueOn }) => dueOn < day)
    .reduce((total, { amount }) => total + amount, 0);
  let balance = (await totalsAt(scope, addDays(day, -1)))('bank') + unpaid;
  const lines = Object.entries({ 'NIP TFR FROM SAMPLE HALL HIRE': 15_000_00, 'SMS ALERT CHARGES': -248_00 }).map(
    ([narration, amount]) => ({
      place: '',
      day,
      narration,
      bankReference: null,
      amount: kobo(amount),
      balance: kobo((balance += amount)),
    }),
  );
  await saveStatement(scope, await planStatement(scope, lines, ACCOUNT));
}

export const bank: Area = ({ calendar }) => {
  const evening = (minute: number): Date => at(calendar.daysAgo(1), 22, minute);
  return [
    act(evening(0), TREASURER, 'payouts.pay', payAllButLatest),
    act(evening(5), TREASURER, 'bank.upload', (scope) => uploadFirst(scope, calendar.daysAgo(1))),
    act(evening(10), TREASURER, 'runs.create', async (scope) =>
      createRun(
        scope,
        (await dueIn(scope)).slice(0, LEFT_DUE / 2).map(({ reference }) => reference),
      ),
    ),
  ];
};

/** A made-up statement that goes on from the stored one, with the pending payments of members on it, as a CSV file. */
export async function sampleStatement(scope: Scope): Promise<string> {
  const last = mustExist(await latestBalance(scope));
  const { rows } = await incomingWhere(
    scope,
    sql`status = 'PENDING' and batch_id is null and wallet_id is null`,
  ).execute(scope.db);
  const memberOf = await findMembers(
    scope,
    'id',
    rows.map(({ memberId }) => memberId),
  );
  const credits = paymentsOf(rows).map((records, index): [string, number] => {
    const { firstName, lastName, code } = memberOf(mustExist(records[0]).memberId);
    const name = `${lastName} ${firstName}`.toUpperCase();
    const narrations = [
      `NIP TFR FROM ${name}`,
      `NIP/SAMPLE BANK/A RELATIVE/${code}`,
      `Transfer from ${name}|savings`,
      'CASH DEPOSIT',
    ];
    return [mustExist(narrations[index % narrations.length]), records.reduce((total, { amount }) => total + amount, 0)];
  });
  const charges = credits.slice(0, 3).map((): [string, number] => ['Electronic Money Transfer Levy', -50_00]);
  const naira = (amount: number): string => (amount > 0 ? toNaira(amount as Kobo).toFixed(2) : '');
  let balance: number = last.balance;
  const lines = [...credits, ...charges].map(([narration, amount]) => [
    toDayFirst(last.date),
    narration,
    naira(-amount),
    naira(amount),
    naira((balance += amount)),
  ]);
  return stringify([
    ['Sample Bank: a made-up statement'],
    [`Account No: ${ACCOUNT}`],
    ['Trans Date', 'Narration', 'Debit', 'Credit', 'Balance'],
    ...lines,
  ]);
}
