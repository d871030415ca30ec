import { deathRecord, nomineesChange } from '../../../src/contract/closure';
import { addDays, type Day } from '../../../src/domain/days';
import { setNominees } from '../../people/members/nominees';
import { confirmDeath, recordDeath } from '../../workflows/closure/death';
import { findPayouts } from '../../workflows/payouts/queries';
import { payByHand } from '../../workflows/payouts/service';
import { Borrowing } from './borrowing';
import { at } from './calendar';
import { ADMIN, MEMBER, person, TREASURER, type Person } from './cast';
import { CIRCLE_JOINED, OKON } from './creditCircle';
import { closed } from './leavers';
import { EMERGENCY } from './loanKinds';
import { sampleAccount } from './profiles';
import { layOutPlacard } from './receipts/placard';
import { toPng } from './receipts/png';
import { upload } from './receipts/upload';
import { monthsFrom, shortHistory } from './shortHistory';
import { act, ownCode, type Area, type AreaInput, type Happening } from './story';

type Kin = [firstName: string, relationship: string, share: number];

/** The nominees bear the member's last name, and their sample accounts are numbered from `firstAccount`. */
function nominated(member: Person, day: Day, firstAccount: number, ...family: Kin[]): Happening {
  const { lastName } = member;
  const { nominees } = nomineesChange.parse({
    nominees: family.map(([firstName, relationship, share], index) => ({
      name: `${firstName} ${lastName}`,
      relationship,
      share,
      accountInfo: sampleAccount({ firstName, lastName }, 'Zenith Bank', firstAccount + index),
    })),
  });
  return act(at(day, 19), member, 'members.setNominees', (scope) => setNominees(scope, ownCode(scope), nominees));
}

/** The treasurer records a death of two days before. */
const recorded = (member: Person, day: Day): Happening => ({
  at: at(day, 16),
  async run(society) {
    const record = deathRecord.parse({
      membershipCode: await society.codeOf(member),
      date: addDays(day, -2),
      documentUrl: await upload(society, TREASURER, toPng(layOutPlacard('Not a real', 'certificate'))),
    });
    await society.as(TREASURER, 'members.recordDeath', (scope) => recordDeath(scope, record));
  },
});

/** Holds ₦40,000 and owes ₦10,000, so her nominees share ₦30,000. */
function settled({ calendar }: AreaInput): Happening[] {
  const member = person('Asabe Dikko');
  const loan = new Borrowing(member, { amount: 10_000, kindId: EMERGENCY, comment: 'Hospital tests' });
  return [
    ...shortHistory(calendar, member, 30, monthsFrom(CIRCLE_JOINED, -6)),
    nominated(
      member,
      calendar.day(-8, 14),
      820,
      ['Lami', 'Daughter', 50],
      ['Isa', 'Son', 30],
      ['Talatu', 'Sister', 20],
    ),
    loan.asked(calendar.day(-6, 20)),
    loan.decided(calendar.day(-6, 20), 'APPROVED'),
    act(at(calendar.day(-6, 21), 10), TREASURER, 'payouts.pay', async (scope) =>
      payByHand(scope, (await findPayouts(scope, [loan.reference]))(loan.reference), {
        bankReference: 'Sample transfer',
        date: null,
      }),
    ),
    recorded(member, calendar.day(-5, 4)),
    act(at(calendar.day(-5, 5), 10), ADMIN, 'members.confirmDeath', async (scope, society) =>
      confirmDeath(scope, await society.codeOf(member)),
    ),
    closed(member, calendar.day(-5, 12)),
  ];
}

/** Nominees of the living, a death that is settled, and one that awaits the second officer. */
export const deaths: Area = (input) => {
  const { calendar } = input;
  return [
    nominated(MEMBER, calendar.day(-8, 12), 830, ['Yusuf', 'Son', 60], ['Khadija', 'Daughter', 40]),
    ...settled(input),
    nominated(OKON, calendar.day(-7, 16), 840, ['Eno', 'Wife', 75], ['Ubong', 'Son', 25]),
    recorded(OKON, calendar.daysAgo(1)),
  ];
};
