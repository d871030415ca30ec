import type { Day } from '../../../src/domain/days';
import { getAccount } from '../../people/directory/users';
import { register, verifyEmail } from '../../people/users/service';
import { at, MONTHS_OF_HISTORY } from './calendar';
import { ADMIN, APPLICANTS, NEWCOMERS, SECRETARY, SUPERADMIN, type Person } from './cast';
import type { Area, Happening } from './story';

// 0800 is the toll-free prefix, so a sample number is never a stranger's mobile.
const samplePhone = (index: number): string => `0800000${String(1000 + index * 37)}`;

const registrarOf = (person: Person): string => (person.roleNames.length > 0 ? SUPERADMIN : ADMIN).username;

export const registration = (person: Person, day: Day, index: number): Happening => ({
  at: at(day, 9, index),
  run: (society) =>
    society.as(registrarOf(person), 'users.register', (scope) =>
      register(scope, { ...person, phoneNumber: samplePhone(index) }, society.passwordHash),
    ),
});

export const verification = (person: Person, day: Day): Happening => ({
  at: at(day, 11),
  async run(society) {
    const id = await society.userIdOf(person.username);
    await society.as(registrarOf(person), 'users.verify', async (scope) =>
      verifyEmail(scope, (await getAccount(scope, id)).verificationCode ?? ''),
    );
  },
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
