// SheetJS reads an .ods file's cells, but not which of its rows and worksheets are hidden. It also leaves
// a worksheet's name escaped.
import { StringDecoder } from 'node:string_decoder';
import { Parser } from 'htmlparser2';
import { MEGABYTE } from '../../../../src/domain/limits';
import type { Grid } from '../grid';

interface Worksheet {
  name: string;
  hidden: boolean;
  /** The numbers of the first and last rows of each hidden run, from the top. */
  runs: { first: number; last: number }[];
}

/** A row says itself that it is hidden or filtered out, and a worksheet says it in its style. */
function worksheetsIn(xml: Buffer): Worksheet[] {
  const [worksheets, hidingStyles] = [[] as Worksheet[], new Set<string | undefined>()];
  let [style, runs, last] = ['', [] as Worksheet['runs'], 0];
  const parser = new Parser(
    {
      onopentag(tag, given) {
        if (tag === 'style:style') style = given['style:name'] ?? '';
        else if (tag === 'style:table-properties' && given['table:display'] === 'false') hidingStyles.add(style);
        else if (tag === 'table:table') {
          [runs, last] = [[], 0];
          worksheets.push({
            name: given['table:name'] ?? '',
            hidden: hidingStyles.has(given['table:style-name']),
            runs,
          });
        } else if (tag === 'table:table-row') {
          const first = last + 1;
          last += Number(given['table:number-rows-repeated']) || 1;
          if ((given['table:visibility'] ?? 'visible') !== 'visible') runs.push({ first, last });
        }
      },
    },
    { xmlMode: true },
  );
  const decoder = new StringDecoder();
  for (let at = 0; at < xml.length; at += MEGABYTE) parser.write(decoder.write(xml.subarray(at, at + MEGABYTE)));
  parser.end();
  return worksheets;
}

/** Completes the grids that were read from this `content.xml`. */
export function completeOds(grids: readonly Grid[], xml: Buffer): void {
  const hidesAny = xml.includes('table:visibility') || xml.includes('table:display="false"');
  if (!hidesAny && !grids.some(({ name }) => name.includes('&'))) return;
  const worksheets = worksheetsIn(xml);
  for (const [position, grid] of grids.entries()) {
    const { runs = [], ...marks } = worksheets[position] ?? {};
    Object.assign(grid, marks);
    let at = 0;
    for (const row of grid.rows) {
      while ((runs[at]?.last ?? Infinity) < row.number) at += 1;
      if ((runs[at]?.first ?? Infinity) <= row.number) row.hidden = true;
    }
  }
}
