import { kobo, ZERO } from '../../../src/domain/money';
import { submitContributions } from '../../kinds/contribution/submit';
import { at, type Calendar } from './calendar';
import { SECRETARY, type Person } from './cast';
import { decidePayments } from './decisions';
import { mandate } from './mandates';
import { registration, verification } from './people';
import type { Happening } from './story';

/** Both count from the present month, and both are included. */
export const monthsFrom = (first: number, last = -1): number[] =>
  Array.from({ length: last - first + 1 }, (_, index) => first + index);

const MONTHS = monthsFrom(-4);

/** For a member outside the main cast: joins in the first of these months, and pays ₦10,000 at the office in each of them. */
export function shortHistory(calendar: Calendar, member: Person, place: number, months = MONTHS): Happening[] {
  const joined = calendar.day(Math.min(...months), 3);
  const paid = months.map((month): Happening => {
    const contributionDate = calendar.day(month, 5);
    return {
      at: at(contributionDate, 10, place),
      async run(society) {
        const membershipCode = await society.codeOf(member);
        const extras = { voluntaryAmount: ZERO, savingsAmount: ZERO, evidenceOfPaymentImageUrl: null, wallet: null };
        const records = await society.as(SECRETARY, 'contributions.submit', (scope) =>
          submitContributions(scope, [{ membershipCode, contributionDate, ...extras }]),
        );
        await decidePayments(society, records, 'APPROVED');
      },
    };
  });
  return [
    registration(member, joined, 80 + place),
    verification(member, joined),
    ...mandate(member, joined, { name: 'Monthly savings', amount: kobo(10_000_00), startDate: joined }),
    ...paid,
  ];
}
