// Where a table's dates come from, if not from a column.
import { toDayFirst, type Day } from '../../../../src/domain/days';
import { SHEETS, type ReadType } from '../../../../src/domain/sheets';
import { fold } from '../../../../src/domain/text';
import { distinct, groupBy } from '../../base/sets';
import { isFilled, type GridRow } from '../grid';
import { isMoney } from './header';
import { dayOfMention, inWords, mentionsIn, type Mention } from './mentions';
import { monthOfColumn, type Column, type Doubt, type Table } from './table';

const NOT_THE_PERIOD =
  /\b(?:printed|generated|run|prepared|issued|est|established|registered|founded|since|dated?)\b[^,;]{0,12}$/;
const LEADS_TO_PERIOD = /\b(?:for|of|at|on|month|period|ended|ending|from|to|w\W?e\W?f|effective)\W*$/;
const AS_AT = /\b(?:as (?:at|of|on)|ended|ending)\W*$/;
const YEAR = /(?<![\d/])(20\d\d)(?:\s?[/-]\s?((?:20)?\d\d))?(?![\d/])/g;

export const lineOf = ({ cells }: GridRow): string => cells.filter(isFilled).map(inWords).join(' ');

/** The mentions in a title that say which period the sheet is for. */
export const periodsIn = (type: ReadType, title: string): Mention[] =>
  mentionsIn(title).filter(({ before, after, year, isNumeric }) => {
    if (type === 'loans') return AS_AT.test(before);
    if (AS_AT.test(before)) return true;
    if (NOT_THE_PERIOD.test(before)) return false;
    // A month with no year may be a word such as "may", and a number may be the society's registration.
    if (year === undefined) return LEADS_TO_PERIOD.test(before) || /^ ?(?:$|-|–|to\b)/.test(after);
    return !isNumeric || LEADS_TO_PERIOD.test(before);
  });

/** The one year that the titles name, and whether they name a pair such as 2025/2026. */
function yearIn({ titles, grid }: Table): { year?: number; isPair: boolean } {
  const found = [...titles.map(lineOf), grid.name].flatMap((title) => {
    const text = fold(title.slice(0, 500));
    return [...text.matchAll(YEAR)].filter(({ index }) => !NOT_THE_PERIOD.test(text.slice(0, index)));
  });
  const years = distinct(found.map(([, first]) => Number(first)));
  const isPair = found.some(([, first, second]) => second && (Number(first) + 1) % 100 === Number(second) % 100);
  return { year: years.length === 1 ? years[0] : undefined, isPair };
}

/** The different days that the mentions give. One whose year is unknown gives undefined. */
function daysOf(type: ReadType, mentions: readonly Mention[], year?: number): (string | undefined)[] {
  const isBalance = SHEETS[type].datedBy === 'asOfDate';
  const days = mentions
    .toSorted((a, b) => Number(b.date !== undefined) - Number(a.date !== undefined))
    .map((mention) => {
      const known = mention.year ?? year;
      return known === undefined ? undefined : dayOfMention(mention, known, isBalance);
    });
  return [...groupBy(days, (day) => day?.slice(3)).values()].map(([first]) => first);
}

/** A line such as "APRIL 2026" among the rows dates those below it. */
export function monthOfSection(table: Table, source: GridRow): string | undefined {
  if (table.type !== 'contributions' || source.cells.filter(isFilled).length > 1) return undefined;
  const months = periodsIn(table.type, lineOf(source)).filter(({ year }) => year !== undefined);
  const days = daysOf(table.type, months);
  return days.length === 1 ? days[0] : undefined;
}

/** The columns that make one record of a row, and its date where no cell gives one. */
export interface Slice {
  columns: Column[];
  date?: string;
  /** The heading of its month, where the months run across. */
  month?: string;
}

export interface Dating {
  slices: Slice[];
  /** For a cell that names only a month. */
  year?: number;
  /** The date came from a title, so a later title among the rows replaces it. */
  isTitled?: boolean;
  note?: string;
  doubt?: Doubt;
}

function across(table: Table, months: Column[][], shared: Column[], given: Day | undefined): Dating {
  const titled = yearIn(table);
  const mentions = months.map(([first]) => first?.when);
  const wraps = mentions.some((each, at) => each && each.month < (mentions[at - 1]?.month ?? 0));
  let year = given ? Number(given.slice(0, 4)) : wraps === titled.isPair ? titled.year : undefined;
  const slices = months.map((columns, at): Slice => {
    const when = mentions[at];
    if (!when) return { columns: [...shared, ...columns], date: given && toDayFirst(given) };
    year = when.year ?? (year && year + Number(when.month < (mentions[at - 1]?.month ?? 0)));
    return {
      columns: [...shared, ...columns],
      date: year ? dayOfMention(when, year) : undefined,
      month: columns[0]?.text,
    };
  });
  if (slices.every(({ date, month }) => date || !month)) return { slices };
  const message = `The months run across the columns, but their year is not clear. Give a date in the year of "${slices[0]?.month}".`;
  return { slices, doubt: { about: 'date', message } };
}

export function datingOf(table: Table, given: Day | undefined): Dating {
  const { type, grid, titles } = table;
  const { datedBy, columns: fields } = SHEETS[type];
  const columns = table.columns.filter(({ key, doubt }) => key && !doubt);
  const money = columns.filter(({ key }) => isMoney(type, key) && key !== 'sheetTotal');
  const months = groupBy(money, (column) => monthOfColumn(type, column));
  if (months.size - Number(months.has('')) > 1) {
    const shared = columns.filter(({ key }) => !isMoney(type, key) && key !== datedBy);
    return across(table, [...months.values()], shared, given);
  }
  const field = fields.find(({ key }) => key === datedBy);
  if (field && given) return { slices: [{ columns, date: toDayFirst(given) }] };
  const titled = yearIn(table);
  const year = titled.isPair ? undefined : titled.year;
  if (!field || type === 'members' || table.columns.some(({ key }) => key === datedBy))
    return { slices: [{ columns }], year };

  const inHeadings = money.flatMap(({ when }) => when ?? []);
  const inName = type === 'loans' ? [] : mentionsIn(grid.name);
  const inTitles = [...titles.flatMap((row) => periodsIn(type, lineOf(row))), ...inName];
  const section = table.rows[0] && monthOfSection(table, table.rows[0]);
  const days = section ? [section] : daysOf(type, inHeadings.length > 0 ? inHeadings : inTitles, year);
  const [date] = days;
  if (date && days.length === 1) {
    const source = inHeadings.length > 0 ? 'heading' : "title or the worksheet's name";
    return { slices: [{ columns, date }], isTitled: true, note: `The ${field.label} is taken from the ${source}.` };
  }
  if (!field.required && days.length === 0) return { slices: [{ columns }] };
  const why =
    days.length > 1
      ? `its titles${grid.name && ` and its name "${grid.name}"`} give more than one`
      : 'no title gives a month and year';
  const message = `The sheet has no column for ${field.label.toLowerCase()}, and ${why}. Choose the column, or give a date for all rows.`;
  return { slices: [{ columns }], doubt: { about: 'date', message } };
}
