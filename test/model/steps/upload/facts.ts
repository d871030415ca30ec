import { at } from '../../harness/steps';
import type { Mapping } from '../../oracles/foreignSheet';
import { skipped, totalOf, usable, type Row } from '../../oracles/sheets';

export interface Facts {
  state: string;
  /** False against a server that only parses. */
  serverChecks: boolean;
  /** The officer is an admin, and dual control is on. */
  dualControl?: true;
  sheet: 'repayments' | 'contributions' | 'members';
  file?: string;
  progress: number;
  rows: Row[];
  /** A row has been changed or deleted. */
  isCorrected: boolean;
  onlyProblems: boolean;
  page: number;
  /** What stands in the membership code of row 3 while it is corrected. */
  typed?: string;
  /** The mapping that the rows were read with, the one whose columns are shown, the officer's, and the one on its way. */
  applied?: Mapping;
  shown?: Mapping;
  chosen?: Mapping;
  tried?: Mapping;
  /** As typed under Remittance Total and Day Received. */
  remitted?: string;
  day?: string;
  sent: Row[];
  /** How many idempotency keys have been drawn. */
  keys: number;
  failure?: string;
}

export const browsing = at('reviewing.previewing.browsing');

/** Every new set of rows has a key of its own. */
export const fresh = ({ keys }: Facts) => ({
  rows: [],
  isCorrected: false,
  onlyProblems: false,
  page: 1,
  typed: undefined,
  applied: undefined,
  shown: undefined,
  chosen: undefined,
  tried: undefined,
  remitted: undefined,
  day: undefined,
  sent: [],
  keys: keys + 1,
  failure: undefined,
});

export const [RECEIVED, TO_COME] = ['2026-03-10', '2026-04-10'];

/** Rows go to the server with the day received, if that is one that has come. */
export const withDay = ({ day }: Pick<Facts, 'day'>, rows: Row[]): Row[] =>
  day === RECEIVED ? rows.map((row) => ({ ...row, receivedOn: '10-03-2026' })) : rows;

export const listed = ({ rows, onlyProblems }: Facts): Row[] => (onlyProblems ? skipped(rows) : rows);
export const lastPage = (facts: Facts): number => Math.max(Math.ceil(listed(facts).length / 25), 1);
export const pageShown = (facts: Facts): number => Math.min(facts.page, lastPage(facts));
export const onScreen = (facts: Facts): Row[] =>
  listed(facts).slice((pageShown(facts) - 1) * 25, pageShown(facts) * 25);

export const counts = (rows: Row[]): string =>
  `Valid Rows is ${usable(rows).length}, Skipped Rows is ${skipped(rows).length}` +
  (usable(rows).some(({ total }) => total) ? `, and the total is ${totalOf(rows)}.` : '.');
