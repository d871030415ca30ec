import type { z } from 'zod';
import type { investmentResult, newInvestment } from '../../../src/contract/investments';
import { formatDay } from '../../../src/domain/days';
import { formatMoney, kobo, type Kobo } from '../../../src/domain/money';
import { BANK, ownAccount } from '../../ledger/accounts';
import { post, type Transfer } from '../../ledger/post';
import { bookingDaysOf } from '../../ledger/postings';
import { Refusal, refuseField } from '../../platform/base/refusal';
import { searchTextOf } from '../../platform/db/paging';
import { takeReference } from '../../platform/write/numbers';
import { requireSecondOfficer } from '../../platform/write/secondOfficer';
import type { WriteScope } from '../../platform/write/write';
import { notAfterToday } from '../../requests/columns';
import { dateChecks } from '../../requests/dates';
import { getInvestment, type InvestmentReply } from './queries';

const INVESTMENTS_HELD = ownAccount('investmentsHeld');
const BOOKED_LATE = { 'If Its Month Is Locked': 'Book it late' };

export async function addInvestment(
  scope: WriteScope,
  { name, profit, principal, date, expirationDate, bookLate }: z.output<typeof newInvestment>,
): Promise<InvestmentReply> {
  if (expirationDate < date) {
    throw refuseField(422, 'expirationDate', 'The expiration date cannot be before the start date.');
  }
  const dates = await dateChecks(scope);
  if (principal > 0) dates.requireBookable({ what: 'This investment', field: 'date', date, bookLate });
  await requireSecondOfficer(scope, () => ({
    permission: 'investments:create',
    summary: 'Add an investment',
    amount: principal,
    details: {
      Name: name,
      'Expected Profit': formatMoney(profit),
      From: formatDay(date),
      Until: formatDay(expirationDate),
      ...(bookLate && BOOKED_LATE),
    },
  }));
  const reference = await takeReference(scope, 'INV');
  const { id } = await scope.db
    .insertInto('investments')
    .values({
      cooperativeId: scope.cooperative.id,
      reference,
      name,
      searchText: searchTextOf(name),
      expectedProfit: profit,
      principal,
      startDate: date,
      expirationDate,
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  if (principal > 0) {
    const transfers = [{ debit: INVESTMENTS_HELD, credit: BANK, amount: principal }];
    const dating = { valueDay: notAfterToday(scope, date), bookLate };
    await post(scope, [{ reference, kind: 'investment', description: `Investment in ${name}`, ...dating, transfers }]);
  }
  scope.audit('investment', { id, reference });
  const [slip] = [...dates.warnOfSlip('date', date), ...dates.warnOfSlip('expirationDate', expirationDate)];
  return { ...(await getInvestment(scope, id)), warning: slip?.message };
}

/** An investment without a principal has nothing under investments held, so its loss is taken from the bank. */
function transfersOf(principal: Kobo, result: Kobo): Transfer[] {
  const loss = kobo(Math.max(0 - result, 0));
  return [
    { debit: BANK, credit: INVESTMENTS_HELD, amount: kobo(Math.max(principal - loss, 0)) },
    { debit: BANK, credit: ownAccount('income'), amount: kobo(Math.max(result, 0)) },
    { debit: ownAccount('expenses'), credit: principal > 0 ? INVESTMENTS_HELD : BANK, amount: loss },
  ];
}

export async function recordResult(
  scope: WriteScope,
  id: number,
  { outcome, amount, date, bookLate }: z.output<typeof investmentResult>,
): Promise<InvestmentReply> {
  const { reference, name, principal, status, reversed, date: startDate } = await getInvestment(scope, id);
  if (status === 'COMPLETED') throw new Refusal(409, `The result of ${reference} has already been recorded.`);
  if (reversed) throw new Refusal(409, `${reference} was reversed, so it takes no result.`);
  if (date > scope.today) throw refuseField(422, 'date', 'A result cannot be dated after today.');
  if (date < startDate) {
    throw refuseField(422, 'date', `A result cannot be dated before the start, ${formatDay(startDate)}.`);
  }
  if (outcome === 'LOSS' && principal > 0 && amount > principal) {
    throw refuseField(422, 'amount', `The loss cannot be more than the ${formatMoney(principal)} invested.`);
  }

  const movesMoney = principal + amount > 0;
  if (movesMoney) (await dateChecks(scope)).requireBookable({ what: 'This result', field: 'date', date, bookLate });
  await requireSecondOfficer(scope, () => ({
    permission: 'investments:update',
    summary: `Record the ${outcome === 'LOSS' ? 'loss' : 'profit'} of investment ${reference}`,
    amount,
    details: { Name: name, Principal: formatMoney(principal), Date: formatDay(date), ...(bookLate && BOOKED_LATE) },
  }));

  const result = outcome === 'LOSS' ? kobo(0 - amount) : amount;
  const resultReference = movesMoney ? await takeReference(scope, 'RES') : null;
  if (resultReference) {
    const description = `${result < 0 ? 'Loss on' : 'Return from'} ${name}`;
    const transfers = transfersOf(principal, result);
    const notBefore = (await bookingDaysOf(scope, [reference])).get(reference);
    const dating = { valueDay: date, bookLate, notBefore };
    await post(scope, [{ reference: resultReference, kind: 'investmentResult', description, ...dating, transfers }]);
  }
  await scope.db
    .updateTable('investments')
    .set({ result, resultReference, completedDate: date })
    .where('id', '=', id)
    .execute();
  scope.audit('investment', { id, reference }, { result });
  return getInvestment(scope, id);
}
