// The members whose loans change, who guarantee those loans and who buy goods. Keeping them apart from the main cast
// leaves its figures alone.
import { person } from './cast';
import { monthsFrom, shortHistory } from './shortHistory';
import type { Area } from './story';

/** The first month after the period whose surplus is shared, so that nobody's share depends on these stories. */
export const CIRCLE_JOINED = -9;

export const RAHMA = person('Rahma Sulaiman', { username: 'borrower' });
export const EFOSA = person('Efosa Omoregie');
export const TARI = person('Tari Dokubo', { username: 'guarantor' });
export const WALE = person('Wale Akande');
export const BINTA = person('Binta Kolo');
export const OKON = person('Okon Inyang');

export const creditCircle: Area = ({ calendar }) =>
  [RAHMA, EFOSA, TARI, WALE, BINTA, OKON].flatMap((member, index) =>
    shortHistory(calendar, member, 11 + index, monthsFrom(CIRCLE_JOINED)),
  );
