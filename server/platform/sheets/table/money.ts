// Money is never guessed. These checks find the columns of amounts that the officer must explain.
import { meaningsOf, SPLIT_PARTS, templateColumnsOf, type ReadType } from '../../../../src/domain/sheets';
import { fold } from '../../../../src/domain/text';
import { distinct, groupBy } from '../../base/sets';
import { koboIn } from '../cells/row';
import { isFilled, marksOf, textOf } from '../grid';
import { isMoney } from './header';
import { keyOf } from './headings';
import { monthOfColumn, nameOf, type Column, type Table } from './table';

const NOT_MONEY =
  /^(?:s\/?n|s\W*no|#)\W*$|\b(?:no|num|number|serial|id|code|ref|reference|phone|gsm|tel|mobile|nuban|bvn|nin|pin|grade|level|gl|step|year|date|age|row|page|tenor|duration|batch|voucher)\W*$|^no\W* of\b/;
const SAYS_MONEY = /amount|amt|naira|ngn|₦|000/;
/** Amounts that a sheet of this type often shows beside its own, and that are never recorded. */
const FOR_INFORMATION: Partial<Record<ReadType, RegExp>> = {
  contributions:
    /salary|\b(?:gross|net|basic) pay|\bbal(?:ance)?\b|\b[bc]\/f|expected|mandate|variance|difference|to date|\bytd\b|cumulative/,
  mandates: /salary|\bbal(?:ance)?\b|\b(?:old|previous|former)\b/,
  repayments: /salary|\bbal(?:ance)?\b|outstanding|principal|granted|expected/,
  balances: /salary|loan|monthly|mandate/,
  loans: /salary|\b(?:re)?paid\b|recovered|savings/,
  statement: /branch|channel|account|session|instrument|teller|terminal|category|\bbal(?:ance)?\b/,
};
/** A heading that says what really came, as against what was asked for. */
const SAYS_ACTUAL = /actual|paid|deducted|remitted|received|contributed/;
/** In kobo. Smaller whole numbers are grades, counts or serial numbers. */
const LEAST_AMOUNT = 10_000;

const figuresOf = ({ records, conventions }: Table, { index }: Column): number[] =>
  records.map(({ cells }) => koboIn(cells[index], conventions) ?? 0);

/** Whether the column is headed as our template heads it, or as the API names the field. */
export const hasOwnHeading = (type: ReadType, { key = '', text }: Pick<Column, 'key' | 'text'>): boolean =>
  text === key || keyOf(text) === keyOf(meaningsOf(type)[key] ?? '');

/** `mayBeAnything` is for a sheet whose main amount was not found, where even one figure or a nil could be it. */
function holdsAmounts(table: Table, column: Column, mayBeAnything: boolean): boolean {
  const heading = fold(column.text);
  if (NOT_MONEY.test(heading)) return false;
  const cells = table.records
    .map((row) => row.cells[column.index])
    .filter((cell) => isFilled(cell) && !marksOf(cell).isDate);
  // A phone or account number is no amount, and one that cannot be read, such as 20.000 or (500), still is.
  const figures = cells
    .map(textOf)
    .filter(
      (text) =>
        !/^(?:\+?\d{10,}|0\d+)$/.test(text) && /^\W{0,2}(?:ngn|n)?\W{0,2}\d[\d ,.]*\W{0,2}(?:k|naira)?$/i.test(text),
    );
  const values = cells.flatMap((cell) => koboIn(cell, table.conventions) ?? []);
  const isSerial =
    values.length > 0 &&
    values[0] !== 0 &&
    values.every((value, at) =>
      at === 0 ? values.length > 1 || value === 100 : value === (values[at - 1] ?? 0) + 100,
    );
  if (isSerial) return false;
  if (mayBeAnything)
    return figures.length > 0 || (values.length === cells.length && cells.some((cell) => /^nil/i.test(textOf(cell))));
  const isLarge = values.length < figures.length || values.some((value) => value >= LEAST_AMOUNT || value % 100 !== 0);
  const nils = values.filter((value) => value === 0).length;
  return (
    figures.length > 0 &&
    figures.length * 2 >= cells.length - nils &&
    (isLarge || (SAYS_MONEY.test(heading) && nils < values.length))
  );
}

function doubt(column: Column, why: string): void {
  if (!column.isChosen) column.doubt ??= `Column ${nameOf(column)} ${why}`;
}

function addsUp(table: Table, total: Column, parts: readonly Column[]): boolean {
  const [totals, columns] = [figuresOf(table, total), parts.map((part) => figuresOf(table, part))];
  const sumAt = (at: number): number => columns.reduce((sum, figures) => sum + (figures[at] ?? 0), 0);
  return totals.some(Boolean) && totals.every((figure, at) => figure === sumAt(at));
}

/** Two columns that could be the same amount are added up only if the officer has chosen both. */
function settleRivals(table: Table, rivals: Column[], label: string): void {
  const isBlank = ({ index }: Column): boolean => !table.records.some(({ cells }) => isFilled(cells[index]));
  const filled = rivals.filter((column) => column.isChosen || !isBlank(column));
  const [best = rivals[0], ...rest] = filled.toSorted(
    (a, b) => Number(b.isChosen) - Number(a.isChosen) || Number(a.loose ?? 0) - Number(b.loose ?? 0),
  );
  if (!best) return;
  const saysActual = (column: Column): boolean => SAYS_ACTUAL.test(fold(column.text));
  const yields = (column: Column): boolean =>
    !column.isChosen && !best.isChosen && ((column.loose && saysActual(best)) || addsUp(table, best, [column]));
  const standing = [best, ...rest.filter((column) => !yields(column))];
  for (const column of rivals) if (!standing.includes(column)) column.key = undefined;
  if (standing.length === 1) return;
  for (const column of standing) {
    const others = standing
      .filter((other) => other !== column)
      .slice(0, 3)
      .map(nameOf)
      .join(' and ');
    doubt(
      column,
      `could be the ${label}, and so could ${others}. Leave one out, or choose it for both to add them up.`,
    );
  }
}

/** The columns of one month of contributions, with the meanings that their headings gave. */
function doubtDeductions(table: Table, columns: readonly Column[], rowTotal: Column | undefined): void {
  const all = (...keys: string[]): Column[] => columns.filter(({ key = '' }) => keys.includes(key));
  const [[split], amounts, [voluntary]] = [all('totalDeducted'), all('amount'), all('voluntaryAmount')];
  const savings = all('savingsAmount').find(({ loose, isChosen }) => loose && !isChosen);
  if (split) {
    for (const part of all(...SPLIT_PARTS)) {
      part.doubt = `Column ${nameOf(part)} cannot be read beside ${nameOf(split)}, which is split. Leave one of them out.`;
    }
  } else if (amounts.length === 0 && savings) {
    // A total that leaves no room for the mandate shows that this is the contribution itself.
    const parts = all(...SPLIT_PARTS);
    if (rowTotal && !voluntary && (savings.when || addsUp(table, rowTotal, parts))) savings.key = 'amount';
    else
      doubt(
        savings,
        "could be the month's contribution (Amount Deducted), or come on top of the mandate (Fund Savings).",
      );
  }
  for (const amount of amounts) {
    const parts = all('amount', 'savingsAmount', 'loanRepayment').filter((other) => other !== amount);
    const isOurs = [amount, ...parts].every((column) => hasOwnHeading('contributions', column));
    if (!isOurs && !amount.loose && parts.some(({ key }) => key !== 'amount') && addsUp(table, amount, parts)) {
      doubt(amount, "equals the other amounts added up. It could be the row's total, or the contribution alone.");
    }
    if (voluntary && amount.loose) {
      doubt(
        voluntary,
        `could be part of ${nameOf(amount)} (Additional Amount), or come on top of it (Amount Deducted or Fund Savings).`,
      );
    }
  }
}

export const hasMainAmount = ({ columns }: Table): boolean =>
  columns.some(({ key }) => key === 'amount' || key === 'totalDeducted');

/** Our template, filled in without amounts. Its empty column of amounts counts as none. */
function isTemplateWithoutAmounts({ type, columns, records }: Table, amount: Column): boolean {
  const labels = templateColumnsOf(type).map(({ label }) => keyOf(label));
  const isOurs = columns.every(({ text }) => labels.includes(keyOf(text)));
  const isEmpty = records.every(({ cells }) => !isFilled(cells[amount.index]));
  return (
    isOurs &&
    isEmpty &&
    !amount.isChosen &&
    columns.some(({ key }) => key === 'voluntaryAmount' || key === 'savingsAmount')
  );
}

function doubtContributions(table: Table): void {
  const money = table.columns.filter(({ key }) => isMoney('contributions', key));
  const rowTotal = money.find(({ key, when }) => key === 'sheetTotal' && !when);
  const recorded = money.filter(({ key }) => key !== 'sheetTotal');
  for (const amount of recorded.filter(({ key }) => key === 'amount')) {
    if (isTemplateWithoutAmounts(table, amount)) amount.key = undefined;
  }
  const months = distinct(recorded.map((column) => monthOfColumn('contributions', column)));
  if (months.filter(Boolean).length < 2) doubtDeductions(table, recorded, rowTotal);
  else {
    for (const [month, columns] of groupBy(recorded, (column) => monthOfColumn('contributions', column))) {
      if (month) doubtDeductions(table, columns, rowTotal);
      else for (const column of columns) doubt(column, 'names no month, as the other amounts do.');
    }
  }
  if (rowTotal && !hasMainAmount(table) && !recorded.some((column) => column.doubt)) {
    doubt(rowTotal, 'could be the contribution (Amount Deducted), or all that was deducted (Total to Split).');
  }
}

export function doubtMoney(table: Table): void {
  const { type, columns } = table;
  const unknown = columns.filter(({ key, isChosen }) => !key && !isChosen);
  if (type === 'contributions') doubtContributions(table);
  const money = columns.filter(({ key }) => isMoney(type, key));
  const isAcross = distinct(money.map((column) => monthOfColumn(type, column))).filter(Boolean).length > 1;
  for (const rivals of groupBy(
    money,
    (column) => `${column.key} ${isAcross && monthOfColumn(type, column)}`,
  ).values()) {
    if (rivals.length > 1) settleRivals(table, rivals, meaningsOf(type)[rivals[0]?.key ?? ''] ?? '');
  }
  const isFound =
    type === 'contributions' ? hasMainAmount(table) : money.some(({ key }) => key && key !== 'sheetTotal');
  for (const column of unknown) {
    if (isFound && FOR_INFORMATION[type]?.test(fold(column.text))) continue;
    if (holdsAmounts(table, column, type === 'contributions' && !isFound))
      doubt(column, 'holds amounts. Say what they are, or leave it out.');
  }
}
