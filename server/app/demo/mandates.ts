import type { Day } from '../../../src/domain/days';
import { kobo, type Kobo } from '../../../src/domain/money';
import { decideMandate } from '../../kinds/mandate/decide';
import { createMandate } from '../../kinds/mandate/service';
import { at } from './calendar';
import { MEMBER, NEWCOMERS, SECRETARY, type Person } from './cast';
import { act, ownCode, type Area, type Happening } from './story';

const NAMES = ['Monthly savings', 'Monthly thrift', 'School fees plan', 'House project', 'Business capital'];

interface Terms {
  name: string;
  amount: Kobo;
  startDate: Day;
}

/** The member asks in the afternoon and, unless it is left `waiting`, the secretary approves before closing. */
export function mandate(member: Person, day: Day, terms: Terms, waiting = false): Happening[] {
  let id = 0;
  const asked = act(at(day, 13), member, 'mandates.create', async (scope) => {
    ({ id } = await createMandate(scope, ownCode(scope), terms));
  });
  const approved = act(at(day, 16), SECRETARY, 'mandates.approve', (scope) => decideMandate(scope, id, 'APPROVED'));
  return waiting ? [asked] : [asked, approved];
}

export const mandates: Area = ({ calendar, random, savers }) => {
  const raised = (monthly: Kobo, month: number): Terms => ({
    name: 'Raised savings',
    amount: kobo(monthly + 10_000_00),
    startDate: calendar.day(month, 1),
  });

  const first = savers.flatMap((saver) => {
    const startDate = calendar.day(saver.joined, 2);
    const name = saver === MEMBER ? 'Monthly savings' : random.pick(NAMES);
    return mandate(saver, startDate, { name, amount: saver.monthly, startDate });
  });
  const raises = savers
    .filter((saver) => saver === MEMBER || (saver.joined < -12 && random.chance(0.15)))
    .flatMap((saver) => {
      const month = random.between(-9, -5);
      return mandate(saver, calendar.day(month - 1, 20), raised(saver.monthly, month));
    });
  const waiting = [
    ...savers.slice(-2).flatMap((saver) => mandate(saver, calendar.daysAgo(2), raised(saver.monthly, 1), true)),
    ...NEWCOMERS.flatMap((person) => {
      const terms = { name: random.pick(NAMES), amount: kobo(15_000_00), startDate: calendar.day(1, 1) };
      return mandate(person, calendar.daysAgo(4), terms, true);
    }),
  ];
  return [...first, ...raises, ...waiting];
};
