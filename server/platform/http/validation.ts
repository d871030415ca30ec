import { setImmediate as yieldToOthers } from 'node:timers/promises';
import type { FastifySchemaCompiler } from 'fastify';
import type { z } from 'zod';
import { LIMITS } from '../../../src/domain/limits';
import { capitalise, formatCount } from '../../../src/domain/text';
import { Refusal, refuseAll, type Fault } from '../base/refusal';
import { groupBy } from '../base/sets';

const KINDS: Record<string, string> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  object: 'a JSON object',
};

const LABELS: Record<string, string> = {
  uniqueParameter: 'Username or email',
  identifier: 'Email address',
  evidenceOfPaymentImageUrl: 'Proof of payment',
  evidenceOfPaymentUrl: 'Proof of payment',
  guanratorMemberCodes: 'Guarantor codes',
  numberOfRepayment: 'Number of installments',
  repayReferenceNumber: 'Repayment reference',
  walletId: 'Wallet',
  walletID: 'Wallet',
  outStandingRepayments: 'Repayments',
  userIds: 'Users',
  roleIds: 'Roles',
  permIds: 'Permissions',
  per_page: 'per_page',
};

export function predicate(issue: z.core.$ZodRawIssue): string {
  switch (issue.code) {
    case 'invalid_type':
      return issue.input === undefined || issue.input === null
        ? 'is required'
        : `must be ${KINDS[issue.expected] ?? issue.expected}`;
    case 'invalid_value':
      return `must be one of ${issue.values.join(', ')}`;
    case 'too_small':
      if (issue.origin !== 'string') return `must be at least ${formatCount(issue.minimum)}`;
      return issue.minimum === 1 ? 'is required' : `must have at least ${formatCount(issue.minimum)} characters`;
    case 'too_big':
      return issue.origin === 'string' || issue.origin === 'array'
        ? `cannot have more than ${formatCount(issue.maximum)} ${issue.origin === 'string' ? 'characters' : 'items'}`
        : `cannot be more than ${formatCount(issue.maximum)}`;
    default:
      return 'is not valid';
  }
}

const labelOf = (key: string): string => LABELS[key] ?? capitalise(key.replace(/[A-Z]/g, ' $&').toLowerCase());

function faultOf({ path, message }: z.core.$ZodIssue): Fault {
  if (path.length === 0 && message === 'is required') return { path: '', message: 'The request is empty.' };
  const [row] = path;
  const field = path.findLast((step) => typeof step === 'string');
  const subject = field ? labelOf(field) : row === undefined ? 'The request' : 'It';
  const sentence = /^[a-z]/.test(message) ? `${subject} ${message}.` : message;
  return { path: path.join('.'), message: typeof row === 'number' ? `Row ${row + 1}: ${sentence}` : sentence };
}

// Zod goes on to judge the length of a value that is not even of the right kind.
const firstOfEachField = (faults: Fault[]): Fault[] =>
  [...groupBy(faults, (fault) => fault.path).values()].flatMap((ofField) => ofField.slice(0, 1));

type Issues = z.core.$ZodIssue[];
const refusalOf = (issues: Issues): Refusal => refuseAll(400, firstOfEachField(issues.map(faultOf)));

/** Turns what zod finds into sentences that name the field and the row. */
export const validatorCompiler: FastifySchemaCompiler<z.ZodType> =
  ({ schema }) =>
  (data: unknown) => {
    const result = schema.safeParse(data, { error: predicate });
    return result.success ? { value: result.data } : { error: refusalOf(result.error.issues) };
  };

// One row can have a hundred faults, and zod finds every fault of whatever it is given.
const ROWS_AT_A_TIME = 25;
const ENOUGH_FAULTS = 2000;

/** The rows of a bulk route's body, which is either the list itself or has it in `rows`. */
const rowsIn = (body: unknown): unknown => (Array.isArray(body) ? body : (Object(body) as { rows?: unknown }).rows);

/** Inherits the body's other fields. Copying them for each slice would take long if a caller sent a million. */
const withRows = (body: unknown, rows: unknown[]): unknown =>
  Array.isArray(body) ? rows : Object.assign(Object.create(body as object), { rows });

/** Reads the body of a bulk route a few rows at a time, letting other requests in and stopping at the first faults. */
export async function parseInTurns<Body>(schema: z.ZodType<Body>, body: unknown): Promise<Body> {
  const rows = rowsIn(body);
  // The schema refuses a list past the limit without looking at its rows.
  if (!Array.isArray(rows) || rows.length <= ROWS_AT_A_TIME || rows.length > LIMITS.rows) {
    const result = schema.safeParse(body, { error: predicate });
    if (result.success) return result.data;
    throw refusalOf(result.error.issues);
  }

  const issues: Issues = [];
  const parsedRows: unknown[] = [];
  const rowDepth = Array.isArray(body) ? 0 : 1;
  let parsed: Body | undefined;
  for (let start = 0; start < rows.length; start += ROWS_AT_A_TIME) {
    if (issues.length >= ENOUGH_FAULTS) {
      const { status, message, errors } = refusalOf(issues);
      throw new Refusal(status, `Only the first ${formatCount(start)} rows were checked. ${message}`, errors);
    }
    if (start > 0 && start % 1000 === 0) await yieldToOthers();
    const slice = withRows(body, rows.slice(start, start + ROWS_AT_A_TIME));
    const { data, error } = schema.safeParse(slice, { error: predicate });
    for (const issue of error?.issues ?? []) {
      const path = issue.path.map((step, depth) => (depth === rowDepth ? Number(step) + start : step));
      issues.push({ ...issue, path });
    }
    if (!error) parsedRows.push(...(rowsIn(data) as unknown[]));
    parsed = data;
  }
  if (issues.length > 0) throw refusalOf(issues);
  return (Array.isArray(body) ? parsedRows : { ...parsed, rows: parsedRows }) as Body;
}
