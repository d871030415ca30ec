// Describes a plan to the officer.
import { isDeepStrictEqual } from 'node:util';
import type { Layout, Memory } from '../../../../src/contract/layouts';
import { LEFT_OUT } from '../../../../src/domain/sheets';
import { shownOf } from '../cells/row';
import { columnLetter, isFilled, type GridRow } from '../grid';
import { ROWS_SEARCHED, signatureOf } from './header';
import { inWords } from './mentions';
import type { Answers, Plan } from './plan';

const VALUES_SHOWN = 3;
const LONGEST_SHOWN = 60;

const cut = (text: string): string => (text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN)}…` : text);

function firstValues(rows: readonly GridRow[], index: number): string[] {
  const values: string[] = [];
  for (const { cells } of rows) {
    if (isFilled(cells[index]) && values.push(cut(shownOf(cells[index]))) === VALUES_SHOWN) break;
  }
  return values;
}

/** The worksheets and a date for all rows differ each month, so they are never remembered. */
function toRemember({ first, choices, memory }: Plan, answers: Answers): Memory | undefined {
  const { columns, dateOrder = memory?.dateOrder, nameOrder = memory?.nameOrder, headingRow } = answers;
  const isAnswered = columns ?? answers.dateOrder ?? answers.nameOrder ?? headingRow;
  if (!isAnswered || first.header.rows.length === 0) return undefined;
  const meanings = Object.fromEntries(first.columns.flatMap(({ id }) => (choices[id] ? [[id, choices[id]]] : [])));
  const next = {
    signature: signatureOf(first.header),
    meanings,
    ...(dateOrder && { dateOrder }),
    ...(nameOrder && { nameOrder }),
  };
  return isDeepStrictEqual(next, memory) ? undefined : next;
}

export function layoutOf(plan: Plan, answers: Answers): Layout {
  const { grids, worksheets, first, ordering, nameOrder } = plan;
  const isRead = (name: string): boolean =>
    answers.worksheets?.includes(name) ?? worksheets.some(({ grid }) => grid.name === name);
  return {
    worksheets: grids.map(({ name }) => ({ name, isRead: isRead(name) })),
    topRows: first.grid.rows
      .slice(0, ROWS_SEARCHED)
      .map(({ number, cells }) => ({ row: number, text: cut(cells.filter(isFilled).map(inWords).join(', ')) })),
    headingRow: first.header.rows[0]?.number ?? 0,
    columns: first.columns.map(({ index, text, key, doubt, isChosen }) => ({
      letter: columnLetter(index),
      heading: cut(text),
      values: firstValues(first.records, index),
      meaning: doubt ? null : (key ?? LEFT_OUT),
      isChosen,
    })),
    dateOrder: ordering.order,
    nameOrder,
    toRemember: toRemember(plan, answers),
  };
}
