// Deciding an imported loan: one that was running before Amana. No cash moves, so loan policy and consent are not
// checked.
import { lastDayOf, monthOf, shiftMonth } from '../../../src/domain/days';
import { kobo, ZERO, type Kobo } from '../../../src/domain/money';
import { mustExist } from '../../../src/domain/mustExist';
import { loanAccount, OPENING_BALANCES } from '../../ledger/accounts';
import type { Scope } from '../../platform/write/scope';
import type { WriteScope } from '../../platform/write/write';
import { datingOf } from '../../requests/columns';
import { checkRulings, conclude, postApproved, type Ruled, type Ruling } from '../../requests/decide';
import { notifyVerdicts } from '../../requests/notices';
import { fundsOf } from '../funds/funds';
import { lastMonthOf } from '../funds/openings';
import { setHolds, sharesOf } from './holds';
import { savePlans } from './plan';
import { guarantorsOf } from './queries';

type Imported = Ruled<'loan'> & { owed: Kobo };

/** Holds as much of each guarantor's share as their savings allow, after their own loans in this list are covered. */
async function holdWhatIsAvailable(scope: WriteScope, loans: readonly Imported[]): Promise<void> {
  const guarantors = await guarantorsOf(
    scope,
    loans.map((loan) => loan.id),
  );
  const memberIds = loans.flatMap((loan) => [loan, ...guarantors(loan.id)].map((each) => each.memberId));
  const funds = await fundsOf(scope, memberIds);
  const left = new Map<number, Kobo>();
  function draw(memberId: number, most: Kobo): Kobo {
    const available = left.get(memberId) ?? funds(memberId).availableSavings;
    const drawn = kobo(Math.min(available, most));
    left.set(memberId, kobo(available - drawn));
    return drawn;
  }

  const covered = loans.map((loan) => ({ loan, own: draw(loan.memberId, loan.owed) }));
  const holds = covered.flatMap(({ loan: { id, reference, owed }, own }) => {
    const shares = sharesOf(owed, own, guarantors(id));
    return guarantors(id).map((each, index) => {
      const held = draw(each.memberId, mustExist(shares[index]));
      return { ...each, reference, held, share: held };
    });
  });
  await setHolds(scope, holds);
}

/** Fills in dates that the upload left out. With neither, the loan is owed from today and due at this month's end. */
function datesOf({ today }: Scope, { importedAsOf, importedFirstDue }: Ruled<'loan'>) {
  const firstMonth = importedAsOf ? shiftMonth(lastMonthOf(importedAsOf), 1) : monthOf(today);
  return { importedAsOf: importedAsOf ?? today, importedFirstDue: importedFirstDue ?? lastDayOf(firstMonth) };
}

export async function concludeImportedLoans(scope: WriteScope, ruled: readonly Ruled<'loan'>[]): Promise<void> {
  const loans = ruled.map((loan) => ({
    ...loan,
    owed: loan.importedBalance ?? ZERO,
    ...(loan.verdict === 'APPROVED' && {
      approvedAmount: loan.amount,
      approvedDate: loan.requestDate,
      importedOn: scope.today,
      ...datesOf(scope, loan),
    }),
  }));
  await conclude(scope, 'loan', loans, [
    'approvedAmount',
    'approvedDate',
    'importedOn',
    'importedAsOf',
    'importedFirstDue',
  ]);
  const approved = loans.filter((loan) => loan.verdict === 'APPROVED');
  await holdWhatIsAvailable(scope, approved);
  await savePlans(scope, approved);
  await postApproved(scope, loans, (loan) => ({
    kind: 'openingLoan',
    ...datingOf(scope, loan, loan.importedAsOf ?? scope.today),
    transfers: [{ debit: loanAccount(loan.id), credit: OPENING_BALANCES, amount: loan.owed }],
  }));
  notifyVerdicts(
    scope,
    'loan',
    loans.map((loan) => ({ ...loan, amount: loan.owed })),
  );
}

export const ruleOnImportedLoans = async (scope: WriteScope, rulings: readonly Ruling[]): Promise<void> =>
  concludeImportedLoans(scope, await checkRulings(scope, 'loan', rulings));
