// A web page that is named .xls, as banks and payroll offices send. Its tables and the text between them make one
// worksheet, since a title or the headings often stand in a table of their own.
import { Parser } from 'htmlparser2';
import { LIMITS } from '../../../../src/domain/limits';
import { tidy, type Grid, type GridRow, type Raw } from '../grid';
import { MOST_FILLED_ROWS, tooManyRows, wrongKind } from '../refusals';

const UNSEEN = new Set(['head', 'script', 'style', 'title', 'xml']);
const BREAKS = /^(?:br|p|div|h\d|caption|table|li)$/;

const spanOf = (given: string | undefined, most: number): number => Math.min(Math.max(Number(given) || 1, 1), most);

export function readWebPage(html: string): Grid {
  if (!/<t[dh]\b/i.test(html)) throw wrongKind('a web page or XML with no table');
  const rows: GridRow[] = [];
  /** By column: a cell that reaches down from an earlier row, and the last row that it covers. */
  const above: { value: string; until: number }[] = [];
  let [cells, number, text, unseen] = [[] as Raw[], 0, '', 0];
  let cell: { across: number; down: number } | undefined;

  function skipCovered(): void {
    for (let over = above[cells.length]; over && over.until > number; over = above[cells.length]) {
      cells.push(over.value ? { value: over.value, mergedWith: 'above' } : undefined);
    }
  }
  function endCell(): void {
    const value = tidy(text);
    const { across = Number(value !== ''), down = 1 } = cell ?? {};
    skipCovered();
    for (let at = 0; at < across; at++) {
      if (down > 1) above[cells.length] = { value: at === 0 ? value : '', until: number + down };
      cells.push(value === '' ? undefined : at === 0 ? value : { value, mergedWith: 'left' });
    }
    [text, cell] = ['', undefined];
  }
  function endRow(isCounted: boolean): void {
    if (cell || text.trim()) endCell();
    const isFilled = cells.some(Boolean);
    if (isCounted) skipCovered();
    if (isFilled || isCounted) number += 1;
    if (isFilled && rows.push({ number, cells }) > MOST_FILLED_ROWS) throw tooManyRows();
    cells = [];
  }

  const isCell = (tag: string): boolean => tag === 'td' || tag === 'th';
  function breakAt(tag: string): void {
    if (cell) text += BREAKS.test(tag) ? ' ' : '';
    else if (BREAKS.test(tag) && cells.length === 0) endRow(false);
  }
  new Parser({
    onopentag(tag, { colspan, rowspan }) {
      if (UNSEEN.has(tag)) unseen += 1;
      else if (tag === 'tr') endRow(false);
      else if (!isCell(tag)) breakAt(tag);
      else {
        if (cell) endCell();
        text = '';
        cell = { across: spanOf(colspan, LIMITS.columns), down: spanOf(rowspan, LIMITS.rows) };
      }
    },
    ontext(more) {
      if (unseen === 0) text += more;
    },
    onclosetag(tag) {
      if (UNSEEN.has(tag)) unseen -= 1;
      else if (tag === 'tr') endRow(true);
      else if (isCell(tag) && cell) endCell();
      else breakAt(tag);
      if (tag === 'table') above.length = 0;
    },
    onend: () => endRow(false),
  }).end(html);
  return { name: '', rows };
}
