import { contributionItem } from '../../../src/contract/contributions';
import { manualEntry } from '../../../src/contract/corrections';
import { distributionRequest } from '../../../src/contract/distributions';
import { monthOf, type Day } from '../../../src/domain/days';
import { mustExist } from '../../../src/domain/mustExist';
import { submitContributions } from '../../kinds/contribution/submit';
import { changeSettings, presentSettings } from '../../people/configurations/service';
import { decideCorrection, requestEntry, requestReversal } from '../../workflows/corrections/service';
import { postDistribution } from '../../workflows/distributions/service';
import { at, MONTHS_OF_HISTORY } from './calendar';
import { ADMIN, AUDITOR, modestSavers, SECRETARY, TREASURER } from './cast';
import { APPROVAL, approveBatchOf } from './decisions';
import { registration, verification } from './people';
import { act, type Area, type AreaInput, type Happening, type Society } from './story';

/** `month` counts from the present month. The first two expenses fall in the period whose surplus is shared. */
const EXPENSES = [
  { month: -16, amount: 18_500, reason: 'Passbooks and stationery' },
  { month: -12, amount: 4_250.5, reason: 'Bank charges' },
  { month: -7, amount: 45_000, reason: 'Hall for the general meeting' },
  { month: -2, amount: 3_870.25, reason: 'Bank charges' },
];

const askToSpend = (society: Society, date: Day, amount: number, reason: string) =>
  society.as(TREASURER, 'corrections.enter', (scope) =>
    requestEntry(scope, manualEntry.parse({ debit: 'expenses', credit: 'bank', amount, date, reason })),
  );

const approve = (society: Society, { id }: { id: number }) =>
  society.as(ADMIN, 'corrections.decide', (scope) => decideCorrection(scope, id, APPROVAL));

function bouncedCheque({ calendar, savers }: AreaInput): Happening[] {
  const contributionDate = calendar.day(-2, 18);
  let reference = '';
  async function pay(society: Society): Promise<void> {
    const membershipCode = await society.codeOf(mustExist(modestSavers(savers)[0]));
    const item = contributionItem.parse({ membershipCode, contributionDate, extraOnly: true, savingsAmount: 25_000 });
    const saved = await society.as(SECRETARY, 'contributions.submit', (scope) => submitContributions(scope, [item]));
    reference = mustExist(saved[0]).referenceNumber;
    await approveBatchOf(society, saved);
  }
  async function reverse(society: Society): Promise<void> {
    const asked = { reference, reason: 'The bank returned the cheque unpaid' };
    await approve(
      society,
      await society.as(TREASURER, 'corrections.reverse', (scope) => requestReversal(scope, asked)),
    );
  }
  return [
    { at: at(contributionDate, 12), run: pay },
    { at: at(calendar.day(-2, 23), 12), run: reverse },
  ];
}

export const books: Area = (input) => {
  const { calendar } = input;
  const founded = calendar.day(-MONTHS_OF_HISTORY, 1);
  const terms = distributionRequest.parse({
    startMonth: monthOf(founded),
    endMonth: monthOf(calendar.day(-10, 1)),
    educationPercent: 10,
  });
  return [
    registration(AUDITOR, founded, 79),
    verification(AUDITOR, founded),
    act(at(founded, 12), ADMIN, 'configurations.update', (scope) =>
      changeSettings(scope, scope.cooperative.id, {
        ...presentSettings(scope.cooperative),
        loanDefaulter: { hasWarningLetter: true, canDeductFromGuarantor: true },
      }),
    ),
    ...EXPENSES.map(({ month, amount, reason }): Happening => ({
      at: at(calendar.day(month, 20), 13),
      run: async (society) => approve(society, await askToSpend(society, calendar.day(month, 20), amount, reason)),
    })),
    act(at(calendar.day(-9, 21), 11), ADMIN, 'distributions.post', (scope) => postDistribution(scope, terms)),
    ...bouncedCheque(input),
    {
      at: at(calendar.daysAgo(1), 13),
      run: (society) => askToSpend(society, calendar.daysAgo(1), 60_000, 'Audit fee'),
    },
  ];
};
