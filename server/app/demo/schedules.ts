import { createSchedules } from '../../kinds/schedule/service';
import { at } from './calendar';
import { MEMBER } from './cast';
import { act, ownCode, type Area } from './story';

/** From a month that was paid, through the declined and the pending one, to months still to come. */
export const schedules: Area = ({ calendar }) => [
  act(at(calendar.day(-4, 21), 19), MEMBER, 'schedules.create', (scope) =>
    createSchedules(scope, { membershipCode: ownCode(scope), startDate: calendar.day(-3, 10), numberOfMonths: 7 }),
  ),
];
