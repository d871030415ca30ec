// Tells records from the totals, section headings and signatures among them. A doubtful row counts as a record, since
// the officer then sees it and can delete it.
import type { SheetRow } from '../../../../src/contract/sheets';
import { SHEETS, type SheetType } from '../../../../src/domain/sheets';
import { marksOf, textOf, type GridRow } from '../grid';

type Aside = 'total' | 'note';

const TOTAL = /^(?:(?:grand|sub|page)[ -]?)?totals?\b|\b(?:sub-?)?totals?\W*$|^sum\W*$|\b[bc]\/f\W*$|\bforward\W*$/i;
const SIGNATURE =
  /^(?:(?:prepared|compiled|checked|approved|verified|audited|certified|signed) by\b|sign(?:ed|ature)?\b\W*(?::|$)|(?:name|date|note|nb) ?:|(?:the |financial |general )?(?:treasurer|secretary|president|chairman|auditor)\W*$|page \d|[._…-]{4})/i;

const looksLikeCode = (text: string): boolean => /^\S+ ?\S*$/.test(text) && /\d/.test(text) && !/total\W? /i.test(text);
const textIn = (row: SheetRow, key: string): string => (typeof row[key] === 'string' ? row[key] : '');
const hasProblem = (row: SheetRow, key: string): boolean => row.problems?.some(({ column }) => column === key) ?? false;

function amongMembers(row: SheetRow, { cells }: GridRow): Aside | undefined {
  const contacts = ['phoneNumber', 'emailAddress'].some((key) => row[key] && !hasProblem(row, key));
  const names = [textIn(row, 'firstName'), textIn(row, 'lastName')].filter(Boolean);
  const isLabel = (text: string): boolean => TOTAL.test(text) || SIGNATURE.test(text);
  const isNamed = names.length === 2 && ![...names, names.join(' '), names.toReversed().join(' ')].some(isLabel);
  const texts = cells.map(textOf).filter(Boolean);
  const isBanner =
    texts.length > 1 &&
    cells.filter((cell) => cell && !marksOf(cell).mergedWith).length === 1 &&
    new Set(texts).size === 1;
  if (isBanner) return 'note';
  if (contacts || isNamed || looksLikeCode(textIn(row, 'membershipCode'))) return undefined;

  if (texts.some((text) => TOTAL.test(text))) return 'total';
  const isProse = texts.length === 1 && (texts[0] ?? '').split(' ').length > 4;
  const isEmpty = SHEETS.members.columns.every(({ key }) => !row[key]);
  return isProse || isEmpty || texts.some(isLabel) ? 'note' : undefined;
}

/** Returns a function to call on each row in order. It keeps running sums, to recognise a total without a label. */
export function asideFinder(type: SheetType): (row: SheetRow, source: GridRow) => Aside | undefined {
  if (type === 'members') return amongMembers;
  const figures = SHEETS[type].columns.filter(({ kind }) => kind === 'amount' || kind === 'count');
  const sums = figures.map(({ key }) => ({ key, whole: 0, section: 0 }));
  const hundredths = (row: SheetRow, key: string): number =>
    typeof row[key] === 'number' ? Math.round(row[key] * 100) : 0;
  let records = 0;

  function judge(row: SheetRow, { cells }: GridRow): Aside | undefined {
    const code = textIn(row, 'membershipCode');
    if (looksLikeCode(code) && !SIGNATURE.test(code)) return undefined;
    const isLabelled = code ? TOTAL.test(code) : cells.some((cell) => TOTAL.test(textOf(cell)));
    if (isLabelled) return 'total';
    const filled = sums.filter(({ key }) => hundredths(row, key) > 0);
    const isDated = SHEETS[type].columns.some(({ key, kind }) => kind === 'day' && row[key] && !hasProblem(row, key));
    if (filled.length === 0) {
      const isSigned = cells.some((cell) => SIGNATURE.test(textOf(cell)));
      const hasFigure = figures.some(({ key }) => /\d|^#/.test(textIn(row, key)));
      return !isSigned && (hasFigure || (isDated && cells.filter(Boolean).length > 1)) ? undefined : 'note';
    }
    const isBare = !code && !isDated && cells.every((cell) => !/[a-z]{4}/i.test(textOf(cell)));
    const addsUp = filled.every(({ key, whole, section }) => [whole, section].includes(hundredths(row, key)));
    return isBare && addsUp && records > 0 ? 'total' : undefined;
  }

  return (row, source) => {
    const aside = judge(row, source);
    if (!aside) records += 1;
    for (const sum of sums) {
      if (aside === 'total') sum.section = 0;
      if (aside) continue;
      sum.whole += hundredths(row, sum.key);
      sum.section += hundredths(row, sum.key);
    }
    return aside;
  };
}
