import { kobo } from '../../src/domain/money';
import { addInvestment } from '../modules/investments/service';
import { at } from './calendar';
import type { Area } from './story';

/** Months count from this one. The last has yet to begin. */
const VENTURES = [
  { name: 'Rice bought for resale', recorded: -10, starts: -10, ends: 2, principal: 600_000, profit: 72_000 },
  { name: 'Tricycle lease (ijarah)', recorded: -6, starts: -6, ends: 12, principal: 900_000, profit: 162_000 },
  { name: 'Poultry partnership', recorded: -3, starts: -3, ends: 3, principal: 350_000, profit: 45_500 },
  { name: 'Dry-season onion farm', recorded: -1, starts: 1, ends: 7, principal: 0, profit: 60_000 },
];

export const investments: Area = ({ calendar }) =>
  VENTURES.map(({ name, recorded, starts, ends, principal, profit }) => ({
    at: at(calendar.day(recorded, 12), 11),
    run: (society) =>
      society.as('admin', 'investments.create', (scope) =>
        addInvestment(scope, {
          name,
          date: calendar.day(starts, 12),
          expirationDate: calendar.day(ends, 12),
          principal: kobo(principal * 100),
          profit: kobo(profit * 100),
        }),
      ),
  }));
