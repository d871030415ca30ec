// Tells records from the totals, section headings and signatures among them. A doubtful row counts as a record, since
// the officer then sees it and can delete it.
import type { SheetRow } from '../../../../src/contract/sheets';
import { mustExist } from '../../../../src/domain/mustExist';
import { SHEETS, type ReadType } from '../../../../src/domain/sheets';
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
  if (looksLikeCode(textIn(row, 'staffNumber')) && !texts.some(isLabel)) return undefined;
  const isProse = texts.length === 1 && (texts[0] ?? '').split(' ').length > 4;
  const isEmpty = SHEETS.members.columns.every(({ key, lenient }) => lenient || !row[key]);
  return isProse || isEmpty || texts.some(isLabel) ? 'note' : undefined;
}

/**
 * Returns a function to call on each row in order, with what was read from it: one part, or one for each month across.
 * It keeps running sums, to recognise a total without a label.
 */
export function asideFinder(type: ReadType): (parts: SheetRow[], source: GridRow) => Aside | undefined {
  if (type === 'members') return ([row], source) => amongMembers(mustExist(row), source);
  const { columns } = SHEETS[type];
  const keys = columns.filter(({ kind }) => kind === 'amount' || kind === 'count').map(({ key }) => key);
  const sums: { whole: number; section: number }[] = [];
  let records = 0;

  function judge(parts: SheetRow[], { cells }: GridRow, figures: number[]): Aside | undefined {
    const row = mustExist(parts[0]);
    const codes = [textIn(row, 'membershipCode'), textIn(row, 'staffNumber')].filter(Boolean);
    if (codes.some((code) => looksLikeCode(code) && !SIGNATURE.test(code))) return undefined;
    if ((codes.length > 0 ? codes : cells.map(textOf)).some((text) => TOTAL.test(text))) return 'total';
    const isDated = columns.some(({ key, kind }) => kind === 'day' && row[key] && !hasProblem(row, key));
    if (!figures.some(Boolean)) {
      const isSigned = cells.some((cell) => SIGNATURE.test(textOf(cell)));
      const hasFigure = parts.some((part) => keys.some((key) => /\d|^#/.test(textIn(part, key))));
      return !isSigned && (hasFigure || (isDated && cells.filter(Boolean).length > 1)) ? undefined : 'note';
    }
    const isBare = codes.length === 0 && !isDated && cells.every((cell) => !/[a-z]{4}/i.test(textOf(cell)));
    const addsUp = figures.every((figure, at) => [0, sums[at]?.whole, sums[at]?.section].includes(figure));
    return isBare && addsUp && records > 0 ? 'total' : undefined;
  }

  return (parts, source) => {
    const figures = parts.flatMap((part) =>
      keys.map((key) => (typeof part[key] === 'number' ? Math.round(part[key] * 100) : 0)),
    );
    const aside = judge(parts, source, figures);
    if (!aside) records += 1;
    for (const [at, figure] of figures.entries()) {
      const sum = (sums[at] ??= { whole: 0, section: 0 });
      if (aside === 'total') sum.section = 0;
      if (aside) continue;
      sum.whole += figure;
      sum.section += figure;
    }
    return aside;
  };
}
