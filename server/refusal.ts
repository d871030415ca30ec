import { listSome } from '../src/domain/text';

export interface Fault {
  path: string;
  message: string;
}

/** An expected "no". Its message is fit to show a person, and throwing it undoes the whole write. */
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

const MOST_FAULTS = 1000;

export const refuseAll = (status: Refusal['status'], faults: Fault[]): Refusal =>
  new Refusal(
    status,
    listSome([...new Set(faults.map((fault) => fault.message))], 5, ' '),
    faults.slice(0, MOST_FAULTS),
  );

/** Checks every row, so that a list is refused whole and the refusal names each row at fault. */
export function checkRows<Row, Checked>(rows: readonly Row[], check: (row: Row) => Checked): Checked[] {
  const checked: Checked[] = [];
  const faults: Fault[] = [];
  let status: Refusal['status'] | undefined;
  for (const [index, row] of rows.entries()) {
    try {
      checked.push(check(row));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      status ??= error.status;
      const field = error.errors?.[0]?.path;
      faults.push({ path: field ? `${index}.${field}` : String(index), message: error.message });
    }
  }
  if (status) throw refuseAll(status, faults);
  return checked;
}
