import { setImmediate as yieldToOthers } from 'node:timers/promises';
import { BOLD, COLOURS, drawRule, makeRoom, MARGIN, REGULAR, WIDTH, type Paper } from './paper';
import { fitted } from './text';

export interface Column<Row> {
  header: string;
  /** In points. Columns without one share what is left. */
  width?: number;
  /** A figure is aligned right, and shrinks to fit instead of wrapping. */
  figure?: true;
  value: (row: Row) => string;
}

const SIZE = 8.5;
const PADDING = 4;
/** In characters. A row must fit on one page. */
const LONGEST_CELL = 300;

/** No row is split between pages, and each page repeats the headings. */
export async function table<Row>(paper: Paper, columns: readonly Column<Row>[], rows: readonly Row[]): Promise<void> {
  const spare = WIDTH - columns.reduce((total, { width = 0 }) => total + width, 0);
  const widths = columns.map(({ width }) => width ?? spare / columns.filter((each) => !each.width).length);

  function layOut(font: string, textOf: (column: Column<Row>) => string) {
    paper.font(font).fontSize(SIZE);
    let edge = MARGIN;
    const cells = columns.map((column, at) => {
      const [width, x] = [(widths[at] ?? 0) - 2 * PADDING, edge + PADDING];
      const text = column.figure ? textOf(column) : fitted(paper, textOf(column), width, LONGEST_CELL);
      edge += width + 2 * PADDING;
      const size = column.figure ? SIZE * Math.min(1, (width - 1) / paper.widthOfString(text)) : SIZE;
      const height = column.figure ? paper.currentLineHeight() : paper.heightOfString(text, { width });
      const align = column.figure ? ('right' as const) : ('left' as const);
      return { text, x, size, height, options: { width, align } };
    });
    return { font, cells, height: Math.max(...cells.map((cell) => cell.height)) + 2 * PADDING };
  }

  function draw(row: ReturnType<typeof layOut>): void {
    const [top, bottom] = [paper.y, paper.y + row.height];
    if (row.font === BOLD) paper.rect(MARGIN, top, WIDTH, row.height).fill(COLOURS.tint);
    paper.font(row.font).fillColor(COLOURS.ink);
    for (const { text, x, size, options } of row.cells) paper.fontSize(size).text(text, x, top + PADDING, options);
    drawRule(paper, bottom, 0.4, COLOURS.rule);
    paper.y = bottom;
  }

  const headings = layOut(BOLD, (column) => column.header);
  makeRoom(paper, 3 * headings.height);
  draw(headings);
  for (const each of rows) {
    const row = layOut(REGULAR, (column) => column.value(each));
    if (makeRoom(paper, row.height)) {
      draw(headings);
      await yieldToOthers();
    }
    draw(row);
  }
  paper.y += 18;
}
