import { memberChange } from '../../../src/contract/members';
import { BANKS, passesCheckDigit } from '../../../src/domain/banks';
import { mustExist } from '../../../src/domain/mustExist';
import { fullName } from '../../../src/domain/text';
import { memberByCode } from '../../people/directory/members';
import { updateMember } from '../../people/users/memberProfile';
import { at } from './calendar';
import { MEMBER, steadySavers } from './cast';
import type { Area } from './story';

const BANK_NAMES = ['Jaiz Bank', 'First Bank', 'Zenith Bank', 'Access Bank', 'Guaranty Trust Bank (GTBank)'];
const KIN_NAMES = ['Yusuf', 'Amina', 'Tobi', 'Chika'];

/** Nearly all zeros, so that it is plainly a sample, and with the check digit that the bank would give it. */
export function sampleNumber(bankName: string, index: number): string {
  const numbers = Array.from({ length: 10 }, (_, digit) => `${String(100 + index).padStart(9, '0')}${digit}`);
  return mustExist(numbers.find((number) => passesCheckDigit(mustExist(BANKS[bankName]?.[0]), number)));
}

export const profiles: Area = ({ calendar, random, savers }) =>
  [MEMBER, ...steadySavers(savers)].map((saver, index) => {
    const bankName = random.pick(BANK_NAMES);
    const accountNumber = sampleNumber(bankName, index);
    const change = memberChange.parse({
      accountInfo: { bankName, accountNumber, accountName: fullName(saver), accountType: 'SAVINGS' },
      nextOfKin: { firstName: random.pick(KIN_NAMES), lastName: saver.lastName, relationship: 'SPOUSE' },
    });
    return {
      at: at(calendar.day(saver.joined, 3), 18, index),
      async run(society) {
        const { id } = await memberByCode(await society.look(), await society.codeOf(saver.username));
        return society.as(saver.username, 'members.update', (scope) => updateMember(scope, id, change));
      },
    };
  });
