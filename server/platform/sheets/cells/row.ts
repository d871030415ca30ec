import type { Cell, Remark, SheetRow } from '../../../../src/contract/sheets';
import { LIMITS } from '../../../../src/domain/limits';
import { SHEETS, type SheetColumn, type SheetType } from '../../../../src/domain/sheets';
import { codeKey, parsePhone } from '../../../../src/domain/text';
import { regexes } from 'zod/v4/core';
import { marksOf, NO_RESULT, type Raw } from '../grid';
import { readAmount, readCount } from './amounts';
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
  const { value, shown, isDate, mergedWith } = marksOf(raw);
  const { kind, key, required } = column;
  if (value === undefined || mergedWith === 'left') return { value: null };
  if (isDate && kind === 'day') return dayOfSerial(Number(value));
  const text = ownText(raw, column);
  if (text.length > LIMITS.textLength) return { problem: TOO_LONG };
  if (text === NO_RESULT) return { problem: 'is a formula with no saved result. Type its value' };
  if (text === MERGED) return { problem: 'is merged with the row above. Give each row its own figure' };
  if (SHEET_ERROR.test(text)) return { problem: `holds the spreadsheet error ${text}` };
  if (isDate) return { problem: 'holds a date' };
  if (kind === 'amount') return readAmount(value, conventions);
  if (kind === 'count') return readCount(value);
  if (NOT_GIVEN.test(text)) return { value: null };
  if (required && kind === 'text' ? /^[-–—]+$/.test(text) : NOTHING.test(text)) return { value: null };
  if (kind === 'day') return readDay(value, conventions);
  if (kind === 'phone') return readPhone(text);
  if (kind === 'email') return readEmail(text);
  if (kind === 'codes') return readCodes(shown ?? text);
  if (kind === 'code') return { value: codeKey(shown ?? text) };
  return key === 'username' ? readUsername(shown ?? text) : { value: text };
}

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
  type: SheetType,
  row: number,
  rawCells: Record<string, Raw>,
  conventionsOf: (key: string) => Conventions = () => ({}),
): SheetRow {
  const cells: Record<string, Cell> = {};
  const problems: Remark[] = [];
  for (const column of SHEETS[type].columns) {
    const { key, label, required } = column;
    if (!(key in rawCells) && !required) continue;
    const reading = readCell(rawCells[key], column, conventionsOf(key));
    if (reading.problem === undefined) {
      cells[key] = reading.value ?? (ZERO_WHEN_BLANK.includes(key) ? 0 : null);
      if (required && reading.value === null) problems.push({ column: key, message: `${label} is required.` });
    } else {
      cells[key] = ownText(rawCells[key], column);
      problems.push({ column: key, message: `${label} ${reading.problem}.` });
    }
  }
  if (type === 'repayments') problems.push(...requireRepayment(cells));
  return { row, ...cells, ...(problems.length > 0 && { problems }) };
}
