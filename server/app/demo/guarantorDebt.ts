import { Borrowing } from './borrowing';
import { person } from './cast';
import { CIRCLE_JOINED, TARI, WALE } from './creditCircle';
import { monthsFrom, shortHistory } from './shortHistory';
import type { Area } from './story';

/** A recovery takes the borrower's ₦60,000, and ₦12,000 of each guarantor, which the borrower now owes them. */
export const guarantorDebt: Area = ({ calendar }) => {
  const borrower = person('Nonso Okeke');
  const loan = new Borrowing(borrower, {
    amount: 39_000,
    months: 2,
    guarantors: [TARI, WALE],
    comment: 'Yams to sell after the harvest',
  });
  return [
    ...shortHistory(calendar, borrower, 27, monthsFrom(CIRCLE_JOINED, -4)),
    loan.asked(calendar.day(-4, 7)),
    ...loan.answered(calendar.day(-4, 7), 'ACCEPTED', 'ACCEPTED'),
    loan.decided(calendar.day(-4, 8), 'APPROVED'),
    loan.recovered(calendar.day(-1, 18)),
  ];
};
