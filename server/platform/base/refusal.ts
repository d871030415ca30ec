import { mustExist } from '../../../src/domain/mustExist';
import { listSome } from '../../../src/domain/text';
import { mapInTurns } from './sets';

export interface Fault {
  path: string;
  message: string;
}

/** An expected error, whose message can be shown to the user. Throwing it undoes the whole write. */
export class Refusal extends Error {
  constructor(
    readonly status: 400 | 401 | 403 | 404 | 409 | 413 | 415 | 422 | 429,
    message: string,
    readonly errors?: Fault[],
  ) {
    super(message);
  }
}

export const forbidden = (message = 'You do not have permission to do this.'): Refusal => new Refusal(403, message);
export const notFound = (what: string): Refusal => new Refusal(404, `${what} was not found.`);

export const refuseField = (status: Refusal['status'], path: string, message: string): Refusal =>
  new Refusal(status, message, [{ path, message }]);

/** Runs `check`, and reports any refusal as a fault in this one field. */
export function inField<Result>(path: string, check: () => Result): Result {
  const outcome = attempt(check);
  if (outcome instanceof Refusal) throw refuseField(outcome.status, path, outcome.message);
  return outcome;
}

const MOST_FAULTS = 1000;

export const refuseAll = (status: Refusal['status'], faults: Fault[]): Refusal =>
  new Refusal(
    status,
    listSome([...new Set(faults.map((fault) => fault.message))], 5, ' '),
    faults.slice(0, MOST_FAULTS),
  );

/** Returns the result of `check`, or the refusal that it throws. */
export function attempt<Result>(check: () => Result): Result | Refusal {
  try {
    return check();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

function allOrNone<Result>(outcomes: (Result | Refusal)[]): Result[] {
  const first = outcomes.find((outcome) => outcome instanceof Refusal);
  if (!first) return outcomes as Result[];
  const faults = outcomes.flatMap((outcome, index) => {
    if (!(outcome instanceof Refusal)) return [];
    const field = outcome.errors?.[0]?.path;
    return [{ path: field ? `${index}.${field}` : String(index), message: outcome.message }];
  });
  throw refuseAll(first.status, faults);
}

/** Checks every row, so that a list is refused whole and the refusal names each row at fault. */
export const checkRows = <Row, Result>(rows: readonly Row[], check: (row: Row) => Result): Result[] =>
  allOrNone(rows.map((row) => attempt(() => check(row))));

/** `checkRows` for a long list. It lets other requests run in between. */
export const checkManyRows = async <Row, Result>(
  rows: readonly Row[],
  check: (row: Row, index: number) => Result,
): Promise<Result[]> => allOrNone(await mapInTurns(rows, (row, index) => attempt(() => check(row, index))));

/** For one record sent through code that takes a list. Returns that record, and drops the row number from a refusal. */
export async function asOneRecord<Row>(list: Promise<Row[]>): Promise<Row> {
  try {
    return mustExist((await list)[0]);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const field = error.errors?.[0]?.path.replace(/^0\.?/, '');
    throw field ? refuseField(error.status, field, error.message) : new Refusal(error.status, error.message);
  }
}
