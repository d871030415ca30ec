import type { z } from 'zod';
import type { newInvestment } from '../../../src/contract/investments';
import { searchTextOf } from '../../db/paging';
import { known } from '../../db/sets';
import { BANK, type Account } from '../../ledger/accounts';
import { post } from '../../ledger/post';
import { refuseField } from '../../refusal';
import type { WriteScope } from '../../write';
import { takeReferences } from '../cooperatives/numbers';
import { getInvestment, type InvestmentReply } from './queries';

const INVESTMENTS_HELD: Account = { kind: 'investmentsHeld', ownerId: 0 };

export async function addInvestment(
  scope: WriteScope,
  { name, profit, principal, date, expirationDate }: z.output<typeof newInvestment>,
): Promise<InvestmentReply> {
  if (expirationDate < date) {
    throw refuseField(422, 'expirationDate', 'The expiration date cannot be before the start date.');
  }
  const reference = known((await takeReferences(scope, 'INV', 1))[0]);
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
    const bookedOn = date < scope.today ? date : scope.today;
    await post(scope, [{ reference, kind: 'investment', bookedOn, transfers }]);
  }
  scope.audit('investment', id);
  return getInvestment(scope, id);
}
