import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { unzipSync, zipSync } from 'fflate';
import { Refusal } from '../../server/platform/base/refusal';
import { readAmount } from '../../server/platform/sheets/cells/amounts';
import { readDay } from '../../server/platform/sheets/cells/days';
import { parseDay, parseMonth } from '../../src/domain/days';
import { formatMoney, formatPlain, kobo, MAX_AMOUNT, parseAmount } from '../../src/domain/money';
import { SHEET_TYPES, SHEETS } from '../../src/domain/sheets';
import { runs, seed, timeout } from '../support/fuzz/settings';
import { reading, xlsOf, xlsxOf } from '../support/server/sheetFiles';

const often = (times: number) => ({ seed, numRuns: runs * times });

const joined = (...pieces: string[]) =>
  fc
    .array(fc.oneof(fc.constantFrom(...pieces), fc.nat(40).map(String), fc.nat(99_999).map(String)), { maxLength: 7 })
    .map((each) => each.join(''));
const anyText = fc.oneof(
  fc.string({ unit: 'binary' }),
  fc
    .tuple(fc.constantFrom('1', '1,', '0.', ' ', '1 ', '-', 'N'), fc.nat(2000))
    .map(([piece, count]) => `${piece.repeat(count)}?`),
);
const anyNumber = fc.oneof(fc.double(), fc.integer({ min: -10, max: 3_000_000 }));
const amountText = fc.oneof(anyText, joined('₦', 'N', 'NGN', ',', '.', ' ', '-', '(', ')', 'e', 'k', '000', '00'));
const dayText = fc.oneof(
  anyText,
  joined('-', '/', '.', ' ', ',', 'Feb', 'March', 'th', 'T', ':', '2027', '02'),
  fc
    .tuple(
      fc.nat(32),
      fc.nat(13),
      fc.oneof(fc.nat(9999), fc.integer({ min: 1990, max: 2100 })),
      fc.constantFrom('-', '/', '.'),
    )
    .map(([date, month, year, mark]) => [date, month, year].map((part) => String(part).padStart(2, '0')).join(mark)),
);
const habits = fc.record({
  date1904: fc.boolean(),
  monthFirst: fc.boolean(),
  decimalCommas: fc.boolean(),
  thousandsPoints: fc.boolean(),
});

const isRealDay = (iso: string) => new Date(iso).toJSON()?.startsWith(iso) === true;
const isWholeKobo = (amount: number) => Number.isInteger(amount) && amount >= 0 && amount <= MAX_AMOUNT;

test('an amount is read as whole kobo within the limit, or gets a reason', { timeout }, () => {
  fc.assert(
    fc.property(amountText, anyNumber, habits, (text, number, given) => {
      const { amount, problem } = parseAmount(text);
      expect(problem ? true : isWholeKobo(amount!)).toBe(true);
      for (const cell of [readAmount(text, given), readAmount(number, given)]) {
        if (cell.problem === undefined && cell.value !== null)
          expect(parseAmount(String(cell.value)).problem).toBeUndefined();
        else expect(cell.problem).not.toBe('');
      }
    }),
    often(100),
  );
});

test('any amount is read back as it is written', { timeout }, () => {
  fc.assert(
    fc.property(fc.integer({ min: 0, max: MAX_AMOUNT }).map(kobo), (amount) => {
      expect(parseAmount(formatPlain(amount))).toEqual({ amount });
      for (const cell of [formatMoney(amount), amount / 100])
        expect(readAmount(cell, {})).toEqual({ value: amount / 100 });
    }),
    often(50),
  );
});

test('a date is read as a day of the calendar that the API takes, or gets a reason', { timeout }, () => {
  fc.assert(
    fc.property(dayText, anyNumber, habits, (text, number, given) => {
      const [day, month] = [parseDay(text), parseMonth(text)];
      expect([day, month && `${month}-01`].filter((each) => each && !isRealDay(each))).toEqual([]);
      for (const cell of [readDay(text, given), readDay(number, given)]) {
        if (cell.problem === undefined && cell.value !== null)
          expect(isRealDay(parseDay(String(cell.value)) ?? '?')).toBe(true);
        else expect(cell.problem).not.toBe('');
      }
    }),
    often(100),
  );
});

const cell = fc.oneof(
  amountText,
  dayText,
  anyNumber,
  fc.constantFrom('COOP0001', 'Ada', 'Total', '', '"', '#N/A', '08031234567', null),
);
const sheet = fc.constantFrom(...SHEET_TYPES).chain((type) => {
  const labels = SHEETS[type].columns.map(({ label }) => label);
  const header = fc.oneof(fc.constant(labels), fc.shuffledSubarray([...labels, ...labels, 'Name', 'S/N']));
  const rows = fc.array(fc.array(cell, { maxLength: labels.length + 1 }), { maxLength: 6 });
  return fc.tuple(header, rows, fc.nat(2)).map(([heads, body, at]) => ({ type, rows: body.toSpliced(at, 0, heads) }));
});
const edits = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { maxLength: 4 });

function damage(content: Uint8Array, changes: [number, number][]) {
  const copy = Buffer.from(content);
  for (const [at, byte] of changes) copy[at % copy.length] = byte;
  return copy;
}

const csvOf = (rows: unknown[][]) =>
  Buffer.from(
    rows.map((row) => row.map((each) => `"${String((each as string) ?? '').replaceAll('"', '""')}"`).join()).join('\n'),
  );
const shortened = (rows: unknown[][]) =>
  rows.map((row) => row.map((each) => (typeof each === 'string' ? each.slice(0, 200) : each)));

type Maker = (rows: unknown[][], changes: [number, number][]) => Buffer | Promise<Buffer>;
const MAKERS: [string, number, Maker][] = [
  ['CSV file', 20, (rows, changes) => damage(csvOf(rows), changes)],
  ['.xls workbook', 4, (rows, changes) => damage(xlsOf(shortened(rows)), changes)],
  ['.xlsx workbook', 2, async (rows, changes) => damage(await xlsxOf({ Sheet1: rows }), changes)],
  [
    '.xlsx worksheet inside a sound archive',
    3,
    async (rows, changes) => {
      const parts = unzipSync(await xlsxOf({ Sheet1: rows }));
      const name = 'xl/worksheets/sheet1.xml';
      return Buffer.from(zipSync({ ...parts, [name]: damage(parts[name]!, changes) }));
    },
  ],
];

test.for(MAKERS)('any %s, whole or damaged, gives rows or a refusal', { timeout }, async ([, times, make]) => {
  // SheetJS remarks on each record that it does not know.
  const remarks = vi.spyOn(console, 'error').mockImplementation(() => undefined);
  onTestFinished(() => remarks.mockRestore());
  const outcomes = new Set<string>();
  await fc.assert(
    fc.asyncProperty(sheet, fc.oneof(fc.constant([]), edits), async ({ type, rows }, changes) => {
      const file = await make(rows, [...changes]);
      const outcome = await reading(type, file).catch((error) =>
        error instanceof Refusal ? error : Promise.reject(error),
      );
      outcomes.add(outcome instanceof Refusal ? 'refusal' : 'rows');
      if (outcome instanceof Refusal) return;
      // They go to the browser as JSON, which has no NaN.
      expect(JSON.parse(JSON.stringify(outcome.rows))).toEqual(outcome.rows);
    }),
    often(times),
  );
  expect(outcomes).toEqual(new Set(['rows', 'refusal']));
});
