import { createSchedules } from '../../kinds/schedule/service';
import { at } from './calendar';
import { MEMBER } from './cast';
import { act, ownCode, type Area } from './story';

/** User `member`'s schedule, which covers a paid month, a declined one, a pending one and future ones. */
export const schedules: Area = ({ calendar }) => [
  act(at(calendar.day(-4, 21), 19), MEMBER, 'schedules.create', (scope) =>
    createSchedules(scope, { membershipCode: ownCode(scope), startDate: calendar.day(-3, 10), numberOfMonths: 7 }),
  ),
];
