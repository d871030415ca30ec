import { withdrawalDecision, withdrawalRequest } from '../../../src/contract/withdrawals';
import type { Day } from '../../../src/domain/days';
import { mustExist } from '../../../src/domain/mustExist';
import { decideWithdrawal, requestWithdrawal } from '../../kinds/withdrawal/service';
import { takeBack } from '../../workflows/takingBack/takeBack';
import { at } from './calendar';
import { ADMIN, MEMBER, steadySavers, type Saver } from './cast';
import { act, ownCode, type Area, type Happening } from './story';

/** `granted` is in naira, and 0 declines the request. */
type Ending = { granted: number; comment?: string } | 'takenBack' | 'waiting';

function withdrawal(saver: Saver, day: Day, requestAmount: number, comment: string, ending: Ending): Happening[] {
  let reference = '';
  const asked = act(at(day, 10, 15), saver, 'withdrawals.request', async (scope) => {
    const request = withdrawalRequest.parse({ membershipCode: ownCode(scope), requestAmount, comment });
    reference = (await requestWithdrawal(scope, request)).withdrawalReferenceNumber;
  });
  if (ending === 'waiting') return [asked];
  const endedAt = at(day, 15, 30);
  if (ending === 'takenBack')
    return [asked, act(endedAt, saver, 'requests.takeBack', (scope) => takeBack(scope, reference))];
  const decided = act(endedAt, ADMIN, 'withdrawals.decide', (scope) => {
    const decision = withdrawalDecision.parse({
      withdrawalReferenceNumber: reference,
      requestStatus: ending.granted > 0 ? 'APPROVED' : 'DECLINED',
      approvedAmount: ending.granted,
      comment: ending.comment,
    });
    return decideWithdrawal(scope, decision);
  });
  return [asked, decided];
}

export const withdrawals: Area = ({ calendar, savers }) => {
  const saver = (index: number): Saver => mustExist(steadySavers(savers).at(-index));
  const inPart = { granted: 20_000, comment: 'We can pay ₦20,000 this month. Please ask for the rest later.' };
  const declined = { granted: 0, comment: 'The account name does not match yours. Please check it and ask again.' };
  return [
    ...withdrawal(MEMBER, calendar.day(-6, 18), 30_000, 'Repairs to the generator', inPart),
    ...withdrawal(MEMBER, calendar.daysAgo(1), 10_000, 'Travel to a funeral', 'waiting'),
    ...withdrawal(saver(1), calendar.day(-8, 7), 40_000, 'School uniforms and books', { granted: 40_000 }),
    ...withdrawal(saver(2), calendar.day(-5, 11), 25_000, 'A new phone', 'takenBack'),
    ...withdrawal(saver(3), calendar.day(-2, 19), 60_000, 'Shop rent', declined),
    ...withdrawal(saver(3), calendar.day(-1, 6), 60_000, 'Shop rent', { granted: 60_000 }),
    ...withdrawal(saver(4), calendar.daysAgo(3), 50_000, 'A naming ceremony', 'waiting'),
    ...withdrawal(saver(2), calendar.daysAgo(2), 35_500, 'Examination fees', 'waiting'),
  ];
};
