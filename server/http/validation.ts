import type { FastifySchemaCompiler } from 'fastify';
import type { z } from 'zod';
import { capitalise } from '../../src/domain/text';
import { groupBy, inChunks } from '../db/sets';
import { refuseAll, type Fault, type Refusal } from '../refusal';
import { isLongList, LongList } from './longLists';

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
  const count = (bound: number | bigint): string => bound.toLocaleString('en-US');
  switch (issue.code) {
    case 'invalid_type':
      return issue.input === undefined || issue.input === null
        ? 'is required'
        : `must be ${KINDS[issue.expected] ?? issue.expected}`;
    case 'invalid_value':
      return `must be one of ${issue.values.join(', ')}`;
    case 'too_small':
      if (issue.origin !== 'string') return `must be at least ${count(issue.minimum)}`;
      return issue.minimum === 1 ? 'is required' : `must have at least ${count(issue.minimum)} characters`;
    case 'too_big':
      return issue.origin === 'string' || issue.origin === 'array'
        ? `cannot have more than ${count(issue.maximum)} ${issue.origin === 'string' ? 'characters' : 'items'}`
        : `cannot be more than ${count(issue.maximum)}`;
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

/** Only a list's schema takes a list, and it judges each row alone, so a long one can be read a part at a time. */
async function parseInTurns(schema: z.ZodType, rows: readonly unknown[]): Promise<unknown[]> {
  const issues: Issues = [];
  let start = 0;
  const parsed = await inChunks(rows, (chunk) => {
    const { data = [], error } = schema.safeParse(chunk, { error: predicate });
    for (const issue of error?.issues ?? []) {
      issues.push({ ...issue, path: issue.path.map((step, depth) => (depth === 0 ? Number(step) + start : step)) });
    }
    start += chunk.length;
    return Promise.resolve(data as unknown[]);
  });
  if (issues.length > 0) throw refusalOf(issues);
  return parsed;
}

/** Turns what zod finds into sentences that name the field and the row. */
export const validatorCompiler: FastifySchemaCompiler<z.ZodType> =
  ({ schema }) =>
  (data: unknown) => {
    if (isLongList(data)) return { value: new LongList(() => parseInTurns(schema, data)) };
    const result = schema.safeParse(data, { error: predicate });
    return result.success ? { value: result.data } : { error: refusalOf(result.error.issues) };
  };
