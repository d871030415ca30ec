import { mustExist } from '../../../src/domain/mustExist';
import { warnBorrower } from '../../workflows/arrears/warning';
import { Borrowing } from './borrowing';
import { at } from './calendar';
import { ADMIN, modestSavers, person } from './cast';
import { shortHistory } from './shortHistory';
import { act, type Area, type AreaInput, type Happening } from './story';

/** Loans that fill the three shortest ages of arrears. A first installment is due a month after approval. */
const NEVER_REPAID = [
  { daysAgo: 45, amount: 36_000, comment: 'Furniture' },
  { daysAgo: 75, amount: 48_000, comment: 'A motorcycle repair' },
  { daysAgo: 105, amount: 30_000, comment: 'Goods for the festive season' },
];

/** A member who saves for six months, borrows and never repays, so that a recovery would reach the guarantors. */
function defaulter({ calendar, savers }: AreaInput): Happening[] {
  const borrower = person('Tanimu Gwarzo');
  const loan = new Borrowing(borrower, {
    amount: 39_000,
    guarantors: modestSavers(savers).slice(-2),
    comment: 'A grinding machine',
  });
  return [
    ...shortHistory(calendar, borrower, 20, [-17, -16, -15, -14, -13, -12]),
    loan.asked(calendar.day(-11, 2)),
    ...loan.answered(calendar.day(-11, 2), 'ACCEPTED', 'ACCEPTED'),
    loan.decided(calendar.day(-11, 3), 'APPROVED'),
    act(at(calendar.daysAgo(20), 10), ADMIN, 'arrears.warn', (scope) => warnBorrower(scope, loan.reference)),
  ];
}

export const arrears: Area = (input) => [
  ...defaulter(input),
  ...NEVER_REPAID.flatMap(({ daysAgo, ...terms }, index) => {
    const loan = new Borrowing(mustExist(modestSavers(input.savers)[index]), terms);
    const day = input.calendar.daysAgo(daysAgo);
    return [loan.asked(day), loan.decided(day, 'APPROVED')];
  }),
];
