// From a statement's rows to its lines, oldest first, with their running balance checked.
import type { SheetRow } from '../../../src/contract/sheets';
import { formatDay, parseDay, type Day } from '../../../src/domain/days';
import { formatMoney, kobo, opposite, sum, toKobo, ZERO, type Kobo, type Naira } from '../../../src/domain/money';
import { mustExist } from '../../../src/domain/mustExist';
import { textOf } from '../../../src/domain/preview';
import { capitalise } from '../../../src/domain/text';
import { Refusal, refuseAll } from '../../platform/base/refusal';

export interface ReadLine {
  place: string;
  day: Day;
  amount: Kobo;
  balance: Kobo | null;
  narration: string;
  bankReference: string | null;
}

const koboOf = (cell: unknown): Kobo | null => (typeof cell === 'number' ? toKobo(cell as Naira) : null);
const SAYS_DEBIT = /^(?:d|dr|debit|out|withdrawal|money out)\b/i;

function linesIn(rows: readonly SheetRow[]): ReadLine[] {
  // Some banks write every debit with a minus. Elsewhere a minus marks one that was taken back.
  const debitSign = rows.some(({ debit }) => Number(debit) > 0) ? -1 : 1;
  return rows.map((row) => {
    const [debit, credit, either] = [koboOf(row.debit), koboOf(row.credit), koboOf(row.amount) ?? ZERO];
    const signed = SAYS_DEBIT.test(textOf(row, 'side')) ? -Math.abs(either) : either;
    return {
      place: mustExist(row.place),
      day: mustExist(parseDay(textOf(row, 'date'))),
      amount: kobo(debit || credit ? (credit ?? 0) + debitSign * (debit ?? 0) : signed),
      balance: koboOf(row.balance),
      narration: textOf(row, 'narration'),
      bankReference: textOf(row, 'reference').replace(/^'/, '') || null,
    };
  });
}

/** The balance before the first line, by the first line that gives one. */
function openingOf(lines: readonly ReadLine[]): Kobo | undefined {
  const at = lines.findIndex(({ balance }) => balance !== null);
  const balance = lines[at]?.balance ?? undefined;
  return balance === undefined ? undefined : kobo(balance - sum(lines.slice(0, at + 1).map(({ amount }) => amount)));
}

/** Some banks give the balance only on a day's last line. */
function withBalances(lines: readonly ReadLine[], opening: Kobo): ReadLine[] {
  let running = opening;
  return lines.map((line) => ({ ...line, balance: (running = kobo(running + line.amount)) }));
}

/** One amount column with no signs: the change in the balance says which way each line went. */
function signedByBalance(lines: readonly ReadLine[], opening: Kobo | undefined): ReadLine[] {
  return lines.map((line, at) => {
    const before = at === 0 ? opening : lines[at - 1]?.balance;
    const fell = typeof before === 'number' && line.balance === before - line.amount;
    return fell ? { ...line, amount: opposite(line.amount) } : line;
  });
}

function firstBreak(lines: readonly ReadLine[], opening: Kobo): string | undefined {
  const expected = withBalances(lines, opening);
  const at = lines.findIndex(({ balance }, index) => balance !== null && balance !== expected[index]?.balance);
  if (at < 0) return undefined;
  const [{ place, balance }, should] = [mustExist(lines[at]), mustExist(expected[at]?.balance)];
  return (
    `The running balance breaks at ${place}: it is ${formatMoney(mustExist(balance))}, but the lines before it give ` +
    `${formatMoney(should)}. A line is missing or was changed. Download the statement again.`
  );
}

function requireReadable(rows: readonly SheetRow[]): void {
  const faults = rows.flatMap(({ place = '', problems = [] }) =>
    problems.map(({ message }) => ({ path: 'file', message: `${capitalise(place)}: ${message}` })),
  );
  if (faults.length > 0) throw refuseAll(422, faults);
}

/** `stated` is the opening balance that the titles or the officer give. */
export function runningLines(rows: readonly SheetRow[], stated: Kobo | undefined, today: Day): ReadLine[] {
  requireReadable(rows);
  const read = linesIn(rows).filter(({ amount }) => amount !== 0);
  const [first, last] = [read[0], read.at(-1)];
  if (!first || !last) throw new Refusal(422, 'The statement has no line that moves money.');
  const ahead = read.find(({ day }) => day > today);
  if (ahead)
    throw new Refusal(422, `${capitalise(ahead.place)} is dated ${formatDay(ahead.day)}, which is after today.`);

  const orders = first.day > last.day ? [read.toReversed(), read] : [read, read.toReversed()];
  const likelier = mustExist(orders[0]);
  if (read.every(({ balance }) => balance === null))
    return stated === undefined ? likelier : withBalances(likelier, stated);
  const isUnsigned =
    rows.every((row) => !('debit' in row) && !('credit' in row)) && read.every(({ amount }) => amount > 0);
  const tries = orders.map((order) => {
    const lines = isUnsigned ? signedByBalance(order, stated) : order;
    const opening = mustExist(openingOf(lines));
    return { lines, opening, broken: firstBreak(lines, opening) };
  });
  const sound = tries.find(({ broken }) => !broken);
  if (!sound) throw new Refusal(422, mustExist(tries[0]?.broken));
  if (stated !== undefined && stated !== sound.opening) {
    const starts = `its first line starts from ${formatMoney(sound.opening)}`;
    throw new Refusal(
      422,
      `The statement opens at ${formatMoney(stated)}, but ${starts}. A line is missing or was changed.`,
    );
  }
  return withBalances(sound.lines, sound.opening);
}
