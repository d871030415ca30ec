import type { Day } from '../../../src/domain/days';
import { getAccount } from '../../people/directory/users';
import { register, verifyEmail } from '../../people/users/service';
import { at, MONTHS_OF_HISTORY } from './calendar';
import { ADMIN, APPLICANTS, NEWCOMERS, SECRETARY, SUPERADMIN, type Person } from './cast';
import { act, type Area, type Happening } from './story';

// 0800 is the toll-free prefix, so a sample number is never a stranger's mobile.
const samplePhone = (index: number): string => `0800000${String(1000 + index * 37)}`;

const registrarOf = (person: Person): Person => (person.roleNames.length > 0 ? SUPERADMIN : ADMIN);

export const registration = (person: Person, day: Day, index: number): Happening =>
  act(at(day, 9, index), registrarOf(person), 'users.register', (scope, { passwordHash }) =>
    register(scope, { ...person, phoneNumber: samplePhone(index) }, passwordHash),
  );

export const verification = (person: Person, day: Day): Happening =>
  act(at(day, 11), registrarOf(person), 'users.verify', async (scope, society) => {
    const { verificationCode } = await getAccount(scope, await society.userIdOf(person));
    return verifyEmail(scope, verificationCode ?? '');
  });

export const people: Area = ({ calendar, savers }) => {
  const arrivals = [
    ...[ADMIN, SECRETARY].map((person) => ({ person, day: calendar.day(-MONTHS_OF_HISTORY, 1) })),
    ...savers.map((person) => ({ person, day: calendar.day(person.joined, 2) })),
    ...NEWCOMERS.map((person) => ({ person, day: calendar.daysAgo(6) })),
  ];
  return [
    ...arrivals.flatMap(({ person, day }, index) => [registration(person, day, index), verification(person, day)]),
    ...APPLICANTS.map((person, index) => registration(person, calendar.daysAgo(3 - index), arrivals.length + index)),
  ];
};
