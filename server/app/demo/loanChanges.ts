import { changeRequest, type ChangeRequest } from '../../../src/contract/loanChanges';
import type { Day } from '../../../src/domain/days';
import { answerAsGuarantor } from '../../kinds/loanChange/guarantees';
import { decideChange, requestChange } from '../../kinds/loanChange/service';
import { Borrowing } from './borrowing';
import { at } from './calendar';
import { ADMIN, person, TREASURER, type Person } from './cast';
import { BINTA, CIRCLE_JOINED, EFOSA, RAHMA, TARI, WALE } from './creditCircle';
import { APPROVAL } from './decisions';
import { EMERGENCY } from './loanKinds';
import { monthsFrom, shortHistory } from './shortHistory';
import { act, ownCode, type Area, type AreaInput, type Happening } from './story';

interface Change extends Pick<ChangeRequest, 'kind' | 'reason' | 'months'> {
  /** In naira. */
  amount?: number;
  /** By default the borrower asks. */
  askedBy?: Person;
  replaces?: [leaver: Person, joiner: Person];
  acceptedBy?: Person[];
  isWaiting?: true;
}

/** Asked for and accepted in the morning and, unless it is left waiting, approved in the afternoon. */
function changed(loan: Borrowing, day: Day, change: Change): Happening[] {
  const { askedBy = loan.borrower, replaces, acceptedBy = [], isWaiting, ...terms } = change;
  let id = 0;
  const asked = act(at(day, 9, 30), askedBy, 'loanChanges.request', async (scope, society) => {
    const [guarantor, ...newGuarantors] = await Promise.all(replaces?.map((each) => society.codeOf(each)) ?? []);
    ({ id } = await requestChange(scope, loan.reference, changeRequest.parse({ ...terms, guarantor, newGuarantors })));
  });
  const accepted = acceptedBy.map((guarantor) =>
    act(at(day, 11), guarantor, 'guarantors.answer', (scope) =>
      answerAsGuarantor(scope, loan.reference, ownCode(scope), { status: 'ACCEPTED' }),
    ),
  );
  const approved = act(at(day, 15), ADMIN, 'loanChanges.decide', (scope) => decideChange(scope, id, APPROVAL));
  return [asked, ...accepted, ...(isWaiting ? [] : [approved])];
}

function toppedUp({ calendar }: AreaInput): Happening[] {
  const loan = new Borrowing(RAHMA, { amount: 36_000, comment: 'An oven for my bakery' });
  return [
    loan.asked(calendar.day(-4, 20)),
    loan.decided(calendar.day(-4, 21), 'APPROVED'),
    ...[-3, -2, -1].flatMap((month) => loan.repaid(calendar.day(month, 20), 1)),
    ...changed(loan, calendar.day(-2, 22), { kind: 'TOP_UP', amount: 18_000, months: 12, reason: 'A mixer as well' }),
    ...changed(loan, calendar.daysAgo(2), {
      kind: 'RESCHEDULE',
      months: 20,
      reason: 'Flour has doubled in price',
      isWaiting: true,
    }),
  ];
}

function guaranteed({ calendar }: AreaInput): Happening[] {
  const loan = new Borrowing(EFOSA, { amount: 15_000, guarantors: [TARI, WALE], comment: 'A welding set' });
  return [
    loan.asked(calendar.day(-4, 22)),
    ...loan.answered(calendar.day(-4, 22), 'ACCEPTED', 'ACCEPTED'),
    loan.decided(calendar.day(-4, 23), 'APPROVED'),
    ...[-3, -2, -1].flatMap((month) => loan.repaid(calendar.day(month, 22), 1)),
    ...changed(loan, calendar.day(-3, 24), {
      kind: 'REPLACE_GUARANTOR',
      replaces: [WALE, BINTA],
      acceptedBy: [BINTA],
      reason: 'Wale needs his savings free',
    }),
    ...changed(loan, calendar.day(-1, 24), {
      kind: 'RESCHEDULE',
      months: 18,
      acceptedBy: [TARI, BINTA],
      reason: 'Work is slow in the rains',
    }),
  ];
}

function clearedFromSavings({ calendar }: AreaInput): Happening[] {
  const loan = new Borrowing(BINTA, { amount: 12_000, kindId: EMERGENCY, comment: 'Medicine for my mother' });
  return [
    loan.asked(calendar.day(-6, 12)),
    loan.decided(calendar.day(-6, 12), 'APPROVED'),
    ...loan.repaid(calendar.day(-5, 11), 1),
    ...changed(loan, calendar.day(-4, 10), { kind: 'REPAY_FROM_SAVINGS', reason: 'I would rather owe nothing' }),
  ];
}

/** Saves ₦30,000, borrows ₦48,000 without guarantors and is not seen again, so ₦18,000 is lost. */
function writtenOff({ calendar }: AreaInput): Happening[] {
  const borrower = person('Dauda Mshelia');
  const loan = new Borrowing(borrower, { amount: 48_000, kindId: EMERGENCY, comment: 'An urgent journey' });
  return [
    ...shortHistory(calendar, borrower, 26, monthsFrom(CIRCLE_JOINED, -7)),
    loan.asked(calendar.day(-7, 12)),
    loan.decided(calendar.day(-7, 12), 'APPROVED'),
    loan.recovered(calendar.day(-2, 3)),
    ...changed(loan, calendar.day(-1, 15), {
      kind: 'WRITE_OFF',
      askedBy: TREASURER,
      reason: 'He has moved away, and cannot be traced',
    }),
  ];
}

export const loanChanges: Area = (input) =>
  [toppedUp, guaranteed, clearedFromSavings, writtenOff].flatMap((story) => story(input));
