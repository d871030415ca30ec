import { memberChange } from '../../../src/contract/members';
import { BANKS, passesCheckDigit } from '../../../src/domain/banks';
import { mustExist } from '../../../src/domain/mustExist';
import { fullName, type Named } from '../../../src/domain/text';
import { memberByCode } from '../../people/directory/members';
import { updateMember } from '../../people/users/memberProfile';
import { at } from './calendar';
import { MEMBER, steadySavers } from './cast';
import { act, ownCode, type Area } from './story';

const BANK_NAMES = ['Jaiz Bank', 'First Bank', 'Zenith Bank', 'Access Bank', 'Guaranty Trust Bank (GTBank)'];
const KIN_NAMES = ['Yusuf', 'Amina', 'Tobi', 'Chika'];

/** A sample bank account. Its number is mostly zeros, with a valid check digit. */
export function sampleAccount(owner: Named, bankName: string, index: number) {
  const numbers = Array.from({ length: 10 }, (_, digit) => `${String(100 + index).padStart(9, '0')}${digit}`);
  const accountNumber = mustExist(numbers.find((number) => passesCheckDigit(mustExist(BANKS[bankName]?.[0]), number)));
  return { bankName, accountNumber, accountName: fullName(owner) };
}

export const profiles: Area = ({ calendar, random, savers }) =>
  [MEMBER, ...steadySavers(savers)].map((saver, index) => {
    const change = memberChange.parse({
      accountInfo: { ...sampleAccount(saver, random.pick(BANK_NAMES), index), accountType: 'SAVINGS' },
      nextOfKin: { firstName: random.pick(KIN_NAMES), lastName: saver.lastName, relationship: 'SPOUSE' },
    });
    return act(at(calendar.day(saver.joined, 3), 18, index), saver, 'members.update', async (scope) =>
      updateMember(scope, (await memberByCode(scope, ownCode(scope))).id, change),
    );
  });
