// Dates and months that stand inside other text: in a title, a heading or a worksheet's name.
import { fold } from '../../../../src/domain/text';
import { dayFrom, MONTHS, monthNamed, readDay, yearOf } from '../cells/days';
import { shownOf } from '../cells/row';
import { marksOf, type Raw } from '../grid';

export interface Mention {
  month: number;
  year?: number;
  date?: number;
  /** It has no month's name, and so may be some other number. */
  isNumeric: boolean;
  /** The text on either side, folded. */
  before: string;
  after: string;
}

const MONTH = `(?:${MONTHS.flatMap((name) => [name, name.slice(0, 3)]).join('|')}|sept)(?![a-z])`;
const NTH = '\\d\\d?(?:st|nd|rd|th)?';
const YEAR = '(?:19|20)\\d\\d';
const WHOLE_DATES = [
  '\\d\\d?[/.-]\\d\\d?[/.-](?:\\d{4}|\\d\\d)',
  `${YEAR}-\\d\\d-\\d\\d`,
  `${NTH}[ -]?(?:day )?(?:of )?${MONTH}[ ,.-]*(?:${YEAR}|\\d\\d)`,
  `${MONTH}\\.? ${NTH},? ${YEAR}`,
];
const MONTHS_ALONE = [
  `${MONTH}(?:[ ,./'’-]*${YEAR}|(?:[-'’]| ?(?=\\d\\d$))\\d\\d)?`,
  `${YEAR}[ -]${MONTH}`,
  `${YEAR}[/-]\\d\\d`,
  `\\d\\d?[/-]${YEAR}`,
];
const MENTION = new RegExp(`(?<![a-z\\d/])(?:(${WHOLE_DATES.join('|')})|${MONTHS_ALONE.join('|')})(?![\\d/])`, 'g');
const LONGEST_TITLE = 500;

function partsOf(text: string, isWhole: boolean): Pick<Mention, 'month' | 'year' | 'date'> {
  if (isWhole) {
    const day = readDay(text, {});
    const [date, month = 0, year] = day.problem === undefined ? String(day.value).split('-').map(Number) : [];
    return { date, month, year };
  }
  const [name] = /[a-z]+/.exec(text) ?? [];
  const [year, month] = (text.match(/\d+/g) ?? []).sort((a, b) => b.length - a.length);
  return { month: name ? monthNamed(name) : Number(month), year: year ? yearOf(year) : undefined };
}

export function mentionsIn(given: string): Mention[] {
  const text = fold(given.slice(0, LONGEST_TITLE)).replaceAll('_', ' ');
  return [...text.matchAll(MENTION)].flatMap(({ 0: found, 1: whole, index }) => {
    const parts = partsOf(found, whole !== undefined);
    const around = { before: text.slice(0, index), after: text.slice(index + found.length) };
    return parts.month >= 1 && parts.month <= 12 ? { ...parts, ...around, isNumeric: !/[a-z]/.test(found) } : [];
  });
}

/** A cell as part of a title or a heading. A date cell names its month, so that it cannot be read another way. */
export function inWords(raw: Raw): string {
  const shown = shownOf(raw);
  const [, date, month, year] = (marksOf(raw).isDate && /^(\d\d)-(\d\d)-(\d{4})$/.exec(shown)) || [];
  return year
    ? `${Number(date)} ${MONTHS[Number(month) - 1]?.replace(/^./, (first) => first.toUpperCase())} ${year}`
    : shown;
}

/** As `dd-mm-yyyy`. A month alone is its first day, or its last. */
export function dayOfMention({ date, month }: Mention, year: number, atEnd = false): string | undefined {
  const day = dayFrom(date ?? (atEnd ? new Date(Date.UTC(year, month, 0)).getUTCDate() : 1), month, year);
  return day.problem === undefined ? String(day.value) : undefined;
}
