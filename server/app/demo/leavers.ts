import { closureDecision, closureRequest } from '../../../src/contract/closure';
import { contributionItem } from '../../../src/contract/contributions';
import { memberChange } from '../../../src/contract/members';
import type { Day } from '../../../src/domain/days';
import type { LeavingReason } from '../../../src/domain/leaving';
import { submitContributions } from '../../kinds/contribution/submit';
import { memberByCode } from '../../people/directory/members';
import { updateMember } from '../../people/users/memberProfile';
import { decideClosure, requestClosure } from '../../workflows/closure/service';
import { Borrowing } from './borrowing';
import { at } from './calendar';
import { ADMIN, person, SECRETARY, type Person } from './cast';
import { CIRCLE_JOINED, TARI, WALE } from './creditCircle';
import { approveBatchOf } from './decisions';
import { sampleAccount } from './profiles';
import { monthsFrom, shortHistory } from './shortHistory';
import { act, ownCode, type Area, type AreaInput, type Happening, type Society } from './story';

export const closed = (member: Person, day: Day): Happening =>
  act(at(day, 15), ADMIN, 'members.decideClosure', async (scope, society) => {
    const membershipCode = await society.codeOf(member);
    return decideClosure(scope, closureDecision.parse({ membershipCode, closureStatus: 'CLOSED' }));
  });

const left = (member: Person, day: Day, reason: LeavingReason): Happening[] => [
  act(at(day, 9), member, 'members.requestClosure', (scope) =>
    requestClosure(scope, closureRequest.parse({ membershipCode: ownCode(scope), reason })),
  ),
  closed(member, day),
];

/** Holds ₦80,000 and owes ₦99,000 when she is transferred, so she leaves owing ₦19,000. */
function debtor({ calendar }: AreaInput): Happening[] {
  const member = person('Kemi Fadipe', { username: 'debtor' });
  const loan = new Borrowing(member, { amount: 53_000, guarantors: [TARI, WALE], comment: 'Rent in advance' });
  return [
    ...shortHistory(calendar, member, 28, monthsFrom(CIRCLE_JOINED, -2)),
    loan.asked(calendar.day(-2, 7)),
    ...loan.answered(calendar.day(-2, 7), 'ACCEPTED', 'ACCEPTED'),
    loan.decided(calendar.day(-2, 8), 'APPROVED'),
    ...loan.repaid(calendar.day(-1, 7), 1),
    ...left(member, calendar.day(-1, 12), 'TRANSFERRED'),
  ];
}

/** Payroll deducts once more after he has retired and been paid out, which becomes a further payout. */
function pensioner({ calendar }: AreaInput): Happening[] {
  const member = person('Audu Maikasuwa');
  const contributionDate = calendar.day(-5, 25);
  async function deduct(society: Society): Promise<void> {
    const membershipCode = await society.codeOf(member);
    const item = contributionItem.parse({ membershipCode, contributionDate, amount: 10_000 });
    const saved = await society.as(SECRETARY, 'contributions.submit', (scope) => submitContributions(scope, [item]));
    await approveBatchOf(society, saved);
  }
  return [
    ...shortHistory(calendar, member, 29, monthsFrom(CIRCLE_JOINED, -6)),
    act(at(calendar.day(-6, 9), 18), member, 'members.update', async (scope) => {
      const change = memberChange.parse({ accountInfo: sampleAccount(member, 'First Bank', 810) });
      return updateMember(scope, (await memberByCode(scope, ownCode(scope))).id, change);
    }),
    ...left(member, calendar.day(-5, 9), 'RETIRED'),
    { at: at(contributionDate, 12), run: deduct },
  ];
}

export const leavers: Area = (input) => [...debtor(input), ...pensioner(input)];
