import { kobo, type Kobo } from '../../../src/domain/money';
import type { Role } from '../../../src/domain/permissions';
import { fold } from '../../../src/domain/text';
import { MONTHS_OF_HISTORY } from './calendar';
import type { Random } from './random';

export interface Person {
  firstName: string;
  lastName: string;
  username: string;
  emailAddress: string;
  roleNames: Role[];
}

/** A member with a mandate. `joined` counts from the present month, so it is negative. */
export interface Saver extends Person {
  joined: number;
  monthly: Kobo;
  /** By payroll, the secretary records the month's deductions. By transfer, the member sends a receipt. */
  pays: 'payroll' | 'transfer';
}

export function person(name: string, overrides: Partial<Person> = {}): Person {
  const [firstName = '', lastName = ''] = name.split(' ');
  const handle = fold(`${firstName}.${lastName}`);
  return { firstName, lastName, username: handle, emailAddress: `${handle}@example.com`, roleNames: [], ...overrides };
}

const officer = (name: string, role: Role): Person =>
  person(name, { username: role, emailAddress: `${role}@example.org`, roleNames: [role] });

export const SUPERADMIN = officer('Hauwa Abdullahi', 'superadmin');
export const ADMIN = officer('Chinedu Okafor', 'admin');
export const SECRETARY = officer('Fọlákẹ́ Adéyẹmí', 'secretary');
export const AUDITOR = officer('Yusuf Ɓello', 'auditor');

export const MEMBER: Saver = {
  ...person('Aisha Balogun', { username: 'member' }),
  joined: -MONTHS_OF_HISTORY,
  monthly: kobo(20_000_00),
  pays: 'transfer',
};

/** An officer who is also a member, and so can switch between the back office and the portal. */
export const TREASURER = person('Ibrahim Lawal', { username: 'treasurer', roleNames: ['admin', 'member'] });

const NAMES = `
  Adébáyọ̀ Ògúnlẹ́yẹ, Musa Ɗanjuma, Ngozi Eze, Ṣadé Akinọlá, Zainab Garba, Emeka Nwosu, Ekaette Udoh, Tunde Bakare,
  Halima Yusuf, Chiamaka Obi, Terver Iorliam, Olúṣẹ́gun Àjàyí, Ɗahiru Sani, Ifeọma Okonkwọ, Osaze Igbinedion,
  Bukola Oyelaran, Abubakar Bello, Obinna Anyanwu, Ebiere Tamuno, Rukayat Salami, Maryam Shehu, Nkechi Okoro,
  Oghenekaro Efe, Kayode Fashina, Ƙasimu Umar, Uchenna Ibekwe, Dooshima Agbo, Morẹ́nikẹ́ Ọláníyan, Fatima Aliyu,
  Ikechukwu Madu, Aniekan Bassey, Babatunde Ojo, Nasiru Idris, Adaeze Nnamdi, Ladi Pam, Yetunde Afolabi,
  Hadiza Mohammed, Chukwuma Onuoha, Onyeche Ameh, Taofeek Adigun, Sadiq Tanko, Amarachi Kalu, Falmata Bukar,
  Abíọ́dún Ṣóyọ̀mbọ̀, Bilkisu Lamido, Kelechi Duru, Itohan Osagie, Mutiat Raji, Yakubu Ndagi, Nneka Umeh,
  Boma Briggs, Gbenga Olatunji, Jamila Haruna, Somto Ezeani, Ozavize Onimisi, Titilayo Ogunbiyi`;

/** Approved a few days ago, with a first mandate that waits for an officer. */
export const NEWCOMERS = ['Idara Etim', 'Kabiru Ɗantata'].map((name) => person(name));

/** Added by an officer, and not yet verified. */
export const APPLICANTS = ['Ọpẹ́yẹmí Aláo', 'Safiya Gambo', 'Chidera Nwankwo'].map((name) => person(name));

const FOUNDERS = 32;
const THOUSANDS_A_MONTH = [5, 10, 10, 15, 20, 20, 25, 30, 40, 50, 75, 100];

export function castSavers(random: Random): Saver[] {
  const others = [TREASURER, ...NAMES.split(',').map((name) => person(name.trim()))].map((each, index): Saver => ({
    ...each,
    joined: index < FOUNDERS ? -MONTHS_OF_HISTORY : random.between(1 - MONTHS_OF_HISTORY, -2),
    monthly: kobo(random.pick(THOUSANDS_A_MONTH) * 1000_00),
    pays: index % 5 === 2 ? 'transfer' : 'payroll',
  }));
  return [MEMBER, ...others];
}

/** Founders, other than the demo's own sign-ins, who save enough to borrow and to stand as guarantors. */
export const steadySavers = (savers: readonly Saver[]): Saver[] =>
  savers.filter(
    (saver) =>
      saver.joined === -MONTHS_OF_HISTORY &&
      saver.monthly >= 20_000_00 &&
      saver !== MEMBER &&
      saver.roleNames.length === 0,
  );

/** Founders on the payroll who save less. None of them is among `steadySavers`. */
export const modestSavers = (savers: readonly Saver[]): Saver[] =>
  savers.filter(
    ({ joined, monthly, pays, roleNames }) =>
      joined === -MONTHS_OF_HISTORY &&
      monthly >= 10_000_00 &&
      monthly < 20_000_00 &&
      pays === 'payroll' &&
      roleNames.length === 0,
  );
