import { kobo } from '../../../src/domain/money';
import { addInvestment, recordResult } from '../../workflows/investments/service';
import { at } from './calendar';
import { ADMIN } from './cast';
import { act, type Area } from './story';

/** `recorded`, `starts` and `ends` count from the present month. The last venture has not begun. */
const VENTURES = [
  {
    name: 'Rams for the festival',
    recorded: -16,
    starts: -16,
    ends: -11,
    principal: 1_200_000,
    profit: 240_000,
    gained: 286_400,
  },
  { name: 'Rice bought for resale', recorded: -10, starts: -10, ends: 2, principal: 600_000, profit: 72_000 },
  { name: 'Cement supply', recorded: -9, starts: -9, ends: -4, principal: 2_500_000, profit: 400_000, gained: 372_500 },
  { name: 'Tricycle lease (ijarah)', recorded: -6, starts: -6, ends: 12, principal: 900_000, profit: 162_000 },
  { name: 'Poultry partnership', recorded: -3, starts: -3, ends: 3, principal: 350_000, profit: 45_500 },
  { name: 'Dry-season onion farm', recorded: -1, starts: 1, ends: 7, principal: 0, profit: 60_000 },
];

export const investments: Area = ({ calendar }) =>
  VENTURES.flatMap(({ name, recorded, starts, ends, principal, profit, gained }) => {
    const [date, expirationDate] = [calendar.day(starts, 12), calendar.day(ends, 12)];
    let id = 0;
    const venture = { name, date, expirationDate, principal: kobo(principal * 100), profit: kobo(profit * 100) };
    const placed = act(at(calendar.day(recorded, 12), 11), ADMIN, 'investments.create', async (scope) => {
      ({ id } = await addInvestment(scope, venture));
    });
    if (gained === undefined) return [placed];
    const result = { outcome: 'PROFIT', amount: kobo(gained * 100), date: expirationDate } as const;
    const completed = act(at(expirationDate, 16), ADMIN, 'investments.complete', (scope) =>
      recordResult(scope, id, result),
    );
    return [placed, completed];
  });
