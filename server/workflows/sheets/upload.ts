// From an uploaded file to its checked rows.
import { z } from 'zod';
import { mapping, type SheetReading } from '../../../src/contract/layouts';
import { sheetRows, type SheetRow } from '../../../src/contract/sheets';
import type { SheetType } from '../../../src/domain/sheets';
import { differencesFrom } from '../../../src/domain/totals';
import { refuseField } from '../../platform/base/refusal';
import { parseInTurns } from '../../platform/http/validation';
import { readSheet } from '../../platform/sheets/read';
import { holdBack } from '../../platform/sheets/table/table';
import type { Scope } from '../../platform/write/scope';
import { memoriesOf } from './layouts';
import { questionOfSplit } from './payroll';
import { checkSheet } from './rows';

const DIFFERENCES_TOLD = 5;

const choices = z.object({ mapping: mapping.optional(), receivedOn: sheetRows.shape.receivedOn });

export function jsonIn(field: unknown): unknown {
  try {
    return typeof field === 'string' ? JSON.parse(field) : field;
  } catch {
    throw refuseField(400, 'mapping', 'The mapping must be JSON.');
  }
}

interface Previewed {
  rows: SheetRow[];
  notes: string[];
  reading: SheetReading;
}

/** `open` is called again after the file is read, which may take a minute. */
export async function previewOf(
  open: () => Promise<Scope>,
  type: SheetType,
  content: Buffer,
  fields: Map<string, unknown>,
): Promise<Previewed> {
  const given = {
    mapping: jsonIn(fields.get('mapping') || undefined),
    receivedOn: fields.get('receivedOn') || undefined,
  };
  const { mapping: answers, receivedOn } = await parseInTurns(choices, given);
  const memories = await memoriesOf(await open(), type);
  const {
    rows: read,
    notes,
    questions,
    layout,
    totals,
  } = await readSheet({ type, content, mapping: answers, memories });
  const asking = (rows: SheetRow[], asked: typeof questions): Previewed => ({
    rows,
    notes: [...asked.map(({ message }) => message), ...notes],
    reading: { questions: asked, layout },
  });
  if (questions.length > 0) return asking(read, questions);

  const terms = { bookLate: fields.get('bookLate') === 'true', update: fields.get('update') === 'true', receivedOn };
  const rows = await checkSheet(await open(), type, read, terms);
  const question = type === 'contributions' && questionOfSplit(rows, layout);
  if (question) {
    holdBack(type, read, question.message);
    for (const column of layout.columns) if (column.letter === question.column) column.meaning = null;
    return asking(read, [question]);
  }
  // A caller who sends a mapping compares the totals itself, as it corrects the rows.
  const differences = answers ? [] : differencesFrom(totals, rows).slice(0, DIFFERENCES_TOLD);
  return { rows, notes: [...notes, ...differences], reading: { layout, totals } };
}
