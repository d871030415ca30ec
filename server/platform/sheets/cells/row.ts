import type { Cell, Remark, SheetRow } from '../../../../src/contract/sheets';
import { LIMITS } from '../../../../src/domain/limits';
import { SHEETS, type SheetColumn, type ReadType } from '../../../../src/domain/sheets';
import { codeKey, parsePhone } from '../../../../src/domain/text';
import { regexes } from 'zod/v4/core';
import { marksOf, NO_RESULT, type Raw } from '../grid';
import { readAmount, readCount, readSigned, toNearestKobo } from './amounts';
import { dayOfSerial, readDay } from './days';
import type { Conventions, Reading } from './reading';

const ZERO_WHEN_BLANK = ['voluntaryAmount', 'savingsAmount', 'savings', 'investment', 'profit', 'monthsContributed'];
const SHEET_ERROR = /^(?:#(?:NULL!|DIV\/0!|VALUE!|REF!|NAME\?|NUM!|N\/A|SPILL!|CALC!|ERROR!|#+)|Err:\d+)$/;
const NOT_GIVEN = /^(?:n\/a|n\.a\.?|null|not applicable)$/i;
const NOTHING = /^(?:[-–—]+|nil+|none|na|0)$/i;
const LONGEST_USERNAME = 100;
/** Replaces a figure that is merged over several rows, since it could be each row's amount or their sum. */
const MERGED = '#MERGED!';

export const TOO_LONG = `cannot have more than ${LIMITS.textLength.toLocaleString('en-US')} characters`;

function readPhone(text: string): Reading {
  const phone = parsePhone(text.replace(/^'|\.0$/g, '').replace(/[–,]/g, ''));
  if (phone) return { value: phone };
  if (/\de\+\d/i.test(text)) return { problem: 'has lost digits to scientific notation. Type the number again' };
  return { problem: 'must be one 11-digit number such as 08031234567' };
}

function readEmail(text: string): Reading {
  const address = text.replace(/^mailto:/i, '');
  const isSound = address.length <= 254 && regexes.email.test(address);
  return isSound ? { value: address } : { problem: 'must be an address such as ada@example.com' };
}

/** Splits a cell into membership codes. A slash may be part of a code, as in OLD/014, so not every slash splits. */
function readCodes(text: string): Reading {
  const codes = text.split(/[,;&|+]| and | \/ |(?<=\d)[ /](?=[a-z]{2,}[\w/-]*\d)/i).map(codeKey);
  return { value: codes.filter(Boolean).join(', ') || null };
}

function readUsername(text: string): Reading {
  if (text.includes('@')) return { problem: 'cannot contain @' };
  return text.length > LONGEST_USERNAME
    ? { problem: `cannot have more than ${LONGEST_USERNAME} characters` }
    : { value: text };
}

/** The text kept for an unreadable cell. Checking that text again must find the same problem. */
function ownText(raw: Raw, { kind }: SheetColumn): string {
  const { value = '', isDate, mergedWith } = marksOf(raw);
  if (mergedWith === 'above' && (kind === 'amount' || kind === 'count')) return MERGED;
  const day = isDate ? dayOfSerial(Number(value)) : undefined;
  return String(day && day.problem === undefined ? day.value : value);
}

function readCell(raw: Raw, column: SheetColumn, conventions: Conventions): Reading {
  const { value, shown, isDate, isInexact, mergedWith } = marksOf(raw);
  const { kind, key, required } = column;
  if (value === undefined || mergedWith === 'left') return { value: null };
  if (isDate && kind === 'day') return dayOfSerial(Number(value));
  const text = ownText(raw, column);
  if (text.length > LIMITS.textLength) return { problem: TOO_LONG };
  if (text === NO_RESULT) return { problem: 'is a formula with no saved result. Type its value' };
  if (text === MERGED) return { problem: 'is merged with the row above. Give each row its own figure' };
  if (SHEET_ERROR.test(text)) return { problem: `holds the spreadsheet error ${text}` };
  if (isDate) return { problem: 'holds a date' };
  if (kind === 'amount')
    return (column.signed ? readSigned : readAmount)(isInexact ? toNearestKobo(Number(value)) : value, conventions);
  if (kind === 'count') return readCount(value);
  if (NOT_GIVEN.test(text)) return { value: null };
  if (required && kind === 'text' ? /^[-–—]+$/.test(text) : NOTHING.test(text)) return { value: null };
  if (kind === 'day') return readDay(value, conventions);
  if (kind === 'phone') return readPhone(text);
  if (kind === 'email') return readEmail(text);
  if (kind === 'codes') return readCodes(shown ?? text);
  // Some programs write every whole number as 410021.0.
  if (kind === 'code') return { value: codeKey(shown ?? (column.lenient ? text.replace(/^(\d+)\.0+$/, '$1') : text)) };
  return key === 'username' ? readUsername(shown ?? text) : { value: text };
}

const ANY_AMOUNT: SheetColumn = { key: '', label: '', kind: 'amount' };

/** The kobo in a cell, or undefined if it is blank or holds anything else. */
export function koboIn(raw: Raw, conventions: Conventions): number | undefined {
  const reading = readCell(raw, ANY_AMOUNT, conventions);
  return reading.problem === undefined && reading.value !== null ? Math.round(Number(reading.value) * 100) : undefined;
}

/** A cell as its sheet shows it, for a person to recognise. */
export const shownOf = (raw: Raw): string => marksOf(raw).shown ?? ownText(raw, { ...ANY_AMOUNT, kind: 'text' });

/** A sheet with both columns fills the unused one with 0 as often as it leaves it blank. */
function requireRepayment(cells: Record<string, Cell>): Remark[] {
  if (cells.amount && cells.numberOfRepayment === 0) cells.numberOfRepayment = null;
  if (cells.numberOfRepayment && cells.amount === 0) cells.amount = null;
  if (cells.amount || cells.numberOfRepayment) return [];
  const column = 'numberOfRepayment' in cells ? 'numberOfRepayment' : 'amount';
  cells[column] ??= null;
  return [{ column, message: 'Give a number of repayments, or an amount, above zero.' }];
}

/** `rawCells` has a key for each column that the sheet has, even where this row's cell is blank. */
export function readRow(
  type: ReadType,
  row: number,
  rawCells: Record<string, Raw>,
  conventionsOf: (key: string) => Conventions = () => ({}),
): SheetRow {
  const cells: Record<string, Cell> = {};
  const [problems, fileWarnings]: [Remark[], Remark[]] = [[], []];
  for (const column of SHEETS[type].columns) {
    const { key, label, kind, required, lenient } = column;
    if (!(key in rawCells) && !required) continue;
    const raw = rawCells[key];
    const reading = readCell(raw, column, conventionsOf(key));
    if (reading.problem === undefined) {
      cells[key] = reading.value ?? (ZERO_WHEN_BLANK.includes(key) ? 0 : null);
      if (required && reading.value === null) problems.push({ column: key, message: `${label} is required.` });
      if (kind === 'amount' && !lenient && marksOf(raw).isInexact) {
        const message = `The formula gives ${Number(Number(marksOf(raw).value).toFixed(6))}, which is rounded to the kobo.`;
        fileWarnings.push({ column: key, message });
      }
    } else if (lenient) {
      cells[key] = null;
      const message = `${label} ${reading.problem}. "${ownText(raw, column).slice(0, 40)}" is left out.`;
      fileWarnings.push({ column: key, message });
    } else {
      cells[key] = ownText(raw, column);
      problems.push({ column: key, message: `${label} ${reading.problem}.` });
    }
  }
  if (type === 'repayments') problems.push(...requireRepayment(cells));
  return { row, ...cells, ...(problems.length > 0 && { problems }), ...(fileWarnings.length > 0 && { fileWarnings }) };
}

/** Marks a row of contributions whose amount deducted is blank: that may mean nothing, or the mandate. */
export function markIfBlank(row: SheetRow): SheetRow {
  const column = 'totalDeducted' in row ? 'totalDeducted' : 'amount';
  if ((row[column] ?? null) !== null) return row;
  const problem = { column, message: 'The amount is blank. Give what was deducted, or 0 if nothing was.' };
  return { ...row, [column]: null, blank: true, problems: [...(row.problems ?? []), problem] };
}
