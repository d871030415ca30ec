import { isUtf8 } from 'node:buffer';
import { CsvError, parse, type Options } from 'csv-parse/sync';
import iconv from 'iconv-lite';
import { Refusal } from '../../base/refusal';
import { tidy, type Book, type GridRow } from '../grid';
import { MOST_FILLED_ROWS, tooManyRows, wrongKind } from '../refusals';
import { isKnownHeading } from '../table/headings';

const SEPARATORS = [',', ';', '\t', '|'];
const OPTIONS: Options = { relax_column_count: true, relax_quotes: true, record_delimiter: ['\r\n', '\n', '\r'] };
const GUESSED = 'The file is not in UTF-8 and was read as Windows-1252, so check any accented names.';

function encodingOf(content: Buffer): 'utf-32' | 'utf-16' | 'utf-8' | 'windows-1252' {
  const start = content.subarray(0, 200);
  if (start.includes(Buffer.alloc(3))) return 'utf-32';
  if (start.filter((byte) => byte === 0).length > start.length / 4) return 'utf-16';
  return isUtf8(content) ? 'utf-8' : 'windows-1252';
}

/** The separator that yields most known headings. Counting separators is misled by titles and commas in amounts. */
function separatorOf(text: string): string {
  const headings = SEPARATORS.map((delimiter) =>
    parse(text.slice(0, 20_000), { ...OPTIONS, delimiter, skip_records_with_error: true }).reduce(
      (most, record) => Math.max(most, record.filter(isKnownHeading).length),
      0,
    ),
  );
  return SEPARATORS[headings.indexOf(Math.max(...headings))] ?? ',';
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

export function readCsv(content: Buffer): Book {
  const encoding = encodingOf(content);
  const whole = iconv.decode(content, encoding);
  if (whole.trim() === '') return { grids: [], notes: [] };
  const start = whole.slice(0, 2000);
  if (start.startsWith('%PDF')) throw wrongKind('a PDF');
  if (/^\s*<[!?a-z]/i.test(start)) throw wrongKind('a web page or XML, whatever its name says');
  const isBinary = (start.match(/[^\P{Cc}\s]|\uFFFD/gu)?.length ?? 0) > 1 || !/[\n\r,;\t|a-z]/i.test(start);
  if (isBinary || /^\s*(\{|\[\s*\{)/.test(start)) throw wrongKind();

  // Excel obeys this line and does not show it, so it has no row number.
  const [line = '', named] = /^"?sep=(.)"?[,;]*(?:\r\n|\n|\r)/i.exec(start) ?? [];
  const text = whole.slice(line.length);
  const separator = named ?? separatorOf(text);
  return {
    grids: [{ name: '', separator, rows: rowsOf(text, separator) }],
    notes: encoding === 'windows-1252' ? [GUESSED] : [],
  };
}
