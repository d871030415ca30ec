import { createSchedules } from '../../kinds/schedule/service';
import { at } from './calendar';
import { MEMBER } from './cast';
import type { Area } from './story';

/** From a month that was paid, through the declined and the pending one, to months still to come. */
export const schedules: Area = ({ calendar }) => [
  {
    at: at(calendar.day(-4, 21), 19),
    async run(society) {
      const membershipCode = await society.codeOf(MEMBER.username);
      const plan = { membershipCode, startDate: calendar.day(-3, 10), numberOfMonths: 7 };
      return society.as(MEMBER.username, 'schedules.create', (scope) => createSchedules(scope, plan));
    },
  },
];
