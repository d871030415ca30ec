import { loanKindChange } from '../../../src/contract/settings';
import { saveLoanKind } from '../../people/configurations/loanKinds';
import { Borrowing } from './borrowing';
import { at } from './calendar';
import { ADMIN } from './cast';
import { EFOSA } from './creditCircle';
import { act, type Area } from './story';

/** Kinds are numbered from 1, and this is the only one. */
export const EMERGENCY = 1;

const TERMS = {
  name: 'Emergency',
  cap: 60_000,
  tenorOfLoan: 4,
  eligibleContributionPeriod: 3,
  noOfGuarantorRequired: 0,
  fromPercentSavingsRequiresGuarantor: 100,
};

/** A small, short kind of loan that needs no guarantor, and a running loan of it. */
export const loanKinds: Area = ({ calendar }) => {
  const loan = new Borrowing(EFOSA, { amount: 16_000, kindId: EMERGENCY, priority: 'HIGH', comment: 'A leaking roof' });
  return [
    act(at(calendar.day(-8, 10), 11), ADMIN, 'configurations.setLoanKind', (scope) =>
      saveLoanKind(scope, loanKindChange.parse(TERMS)),
    ),
    loan.asked(calendar.day(-2, 24)),
    loan.decided(calendar.day(-2, 24), 'APPROVED'),
    ...loan.repaid(calendar.day(-1, 23), 1),
  ];
};
