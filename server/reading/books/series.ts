import { KINDS } from '../../requests/kinds';

const OTHER_SERIES = ['BAT', 'CLS', 'COR', 'DST', 'INV', 'RES', 'REV', 'WLT'] as const;

/** The letters with which a reference can start. */
export const SERIES = [...Object.values(KINDS).map(({ prefix }) => prefix), ...OTHER_SERIES];
