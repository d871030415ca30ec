import { CsvError, parse, type Options } from 'csv-parse/sync';
import { Refusal } from '../../base/refusal';
import { tidy, type Grid, type GridRow } from '../grid';
import { MOST_FILLED_ROWS, tooManyRows, wrongKind } from '../refusals';
import { isKnownHeading } from '../table/headings';

const SEPARATORS = [',', ';', '\t', '|'];
const OPTIONS: Options = { relax_column_count: true, relax_quotes: true, record_delimiter: ['\r\n', '\n', '\r'] };

/**
 * The separator that yields most known headings, since counting separators is misled by titles and commas in amounts.
 * With no such headings, it is the one that splits most lines.
 */
function separatorOf(text: string): string {
  const scores = SEPARATORS.map((delimiter) => {
    const records = parse(text.slice(0, 20_000), { ...OPTIONS, delimiter, skip_records_with_error: true });
    const known = records.reduce((most, record) => Math.max(most, record.filter(isKnownHeading).length), 0);
    return known + records.filter((record) => record.length > 1).length / (records.length + 1);
  });
  return SEPARATORS[scores.indexOf(Math.max(...scores))] ?? ',';
}

/** Strips ="0803…" and '0803…, with which exports keep a leading zero, and any quotes left around a field. */
const unguarded = (field: string): string => field.replace(/^=?"(.*)"$/, '$1').replace(/^'(?=[\d+=])/, '');

function rowsOf(text: string, delimiter: string): GridRow[] {
  const rows: GridRow[] = [];
  let number = 0;
  const keep = (record: string[]): null => {
    const cells = record.map((field) => unguarded(tidy(field)) || undefined);
    number += 1;
    if (cells.some(Boolean) && rows.push({ number, cells }) > MOST_FILLED_ROWS) throw tooManyRows();
    return null;
  };
  try {
    parse(text, { ...OPTIONS, delimiter, ltrim: delimiter !== '\t', on_record: keep });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new Refusal(422, `Row ${number + 1} has a quotation mark that is not closed, so the file cannot be read.`);
  }
  return rows;
}

export function readCsv(whole: string): Grid {
  const start = whole.slice(0, 2000);
  if (!/[\n\r,;\t|a-z]/i.test(start) || /^\s*(\{|\[\s*\{)/.test(start)) throw wrongKind();

  // Excel obeys this line and does not show it, so it has no row number.
  const [line = '', named] = /^"?sep=(.)"?[,;]*(?:\r\n|\n|\r)/i.exec(start) ?? [];
  const text = whole.slice(line.length);
  const separator = named ?? separatorOf(text);
  return { name: '', separator, rows: rowsOf(text, separator) };
}
