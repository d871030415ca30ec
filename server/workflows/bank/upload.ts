// From an uploaded file to a stored statement, or a preview of one.
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import type { statementReading } from '../../../src/contract/bank';
import { optionalText } from '../../../src/contract/fields';
import { mapping } from '../../../src/contract/layouts';
import { LIMITS, SHEET_TOO_LARGE } from '../../../src/domain/limits';
import { toKobo, type Kobo, type Naira } from '../../../src/domain/money';
import { listSome } from '../../../src/domain/text';
import { Refusal, refuseField } from '../../platform/base/refusal';
import { distinct } from '../../platform/base/sets';
import { uploadedForm } from '../../platform/http/upload';
import { parseInTurns } from '../../platform/http/validation';
import { readSigned } from '../../platform/sheets/cells/amounts';
import { readSheet } from '../../platform/sheets/read';
import { openScope, type Caller, type Runtime } from '../../platform/write/scope';
import { write } from '../../platform/write/write';
import { memoriesOf, remember } from '../sheets/layouts';
import { jsonIn } from '../sheets/upload';
import { runningLines } from './running';
import { planStatement, saveStatement } from './statements';

const choices = z.object({
  mapping: mapping.optional(),
  account: optionalText.refine((name) => (name ?? '').length <= 100, 'cannot have more than 100 characters'),
  openingBalance: optionalText,
});

const PDF = 'The file is a PDF, which cannot be read exactly. Ask your bank for the statement in Excel or CSV.';

function openingFrom(typed: string | null, titled: number | undefined): Kobo | undefined {
  if (typed === null) return titled === undefined ? undefined : toKobo(titled as Naira);
  const reading = readSigned(typed, {});
  if (reading.problem !== undefined) throw refuseField(400, 'openingBalance', `Opening balance ${reading.problem}.`);
  return toKobo(reading.value as Naira);
}

export async function uploadStatement(
  runtime: Runtime,
  caller: Caller,
  request: FastifyRequest,
): Promise<z.output<typeof statementReading>> {
  const { content, fields } = await uploadedForm(request, { bytes: LIMITS.sheetBytes, message: SHEET_TOO_LARGE });
  if (content.toString('latin1', 0, 4) === '%PDF') throw new Refusal(415, PDF);
  const given = await parseInTurns(choices, {
    ...Object.fromEntries(fields),
    mapping: jsonIn(fields.get('mapping') || undefined),
  });
  const isPreview = fields.get('preview') === 'true';
  const memories = await memoriesOf(await openScope(runtime, caller), 'statement');
  const {
    rows,
    questions,
    layout,
    headings = [],
  } = await readSheet({ type: 'statement', content, mapping: given.mapping, memories });
  const numbers = distinct(headings.flatMap(({ account }) => account ?? []));
  if (numbers.length > 1)
    questions.push({
      about: 'worksheets',
      message: `The worksheets are of ${listSome(numbers)}. Choose those of one account.`,
    });
  if (questions[0] && isPreview) return { questions, layout };
  if (questions[0]) throw refuseField(422, 'mapping', questions[0].message);

  const scope = await openScope(runtime, caller);
  // Each of several worksheets may open at a balance of its own.
  const opening = openingFrom(given.openingBalance, headings.length === 1 ? headings[0]?.opening : undefined);
  const lines = runningLines(rows, opening, scope.today);
  const name = given.account ?? numbers[0] ?? null;
  if (isPreview) return { ...(await planStatement(scope, lines, name)).outcome, layout };
  return write(runtime, { ...caller, action: 'bank.upload' }, async (writing) => {
    if (layout.toRemember) await remember(writing, { ...layout.toRemember, type: 'statement' });
    return saveStatement(writing, await planStatement(writing, lines, name));
  });
}
