// Compares a sheet's own totals with what its rows would record.
import { formatMoney, kobo, toKobo, type Kobo, type Naira } from './money';
import { isUsable, type PreviewRow } from './preview';
import { listSome } from './text';

interface Stated {
  name: string;
  amount: Naira;
  field: string;
  from: number;
  to: number;
  date?: string;
}

const koboIn = (row: PreviewRow, field: string): number =>
  isUsable(row) && typeof row[field] === 'number' ? toKobo(row[field] as Naira) : 0;

export function differenceText(name: string, stated: Kobo, recorded: Kobo): string {
  const gap = `${formatMoney(kobo(Math.abs(stated - recorded)))} ${recorded < stated ? 'less' : 'more'}`;
  return `${name} is ${formatMoney(stated)}, but ${formatMoney(recorded)} would be recorded: ${gap}.`;
}

/** A sentence for each difference, the widest first. A skipped or deleted row records nothing. */
export function differencesFrom(totals: readonly Stated[], rows: readonly PreviewRow[]): string[] {
  const byNumber = new Map(rows.map((row) => [row.row, row]));
  const ofColumns = [...totals]
    .sort((a, b) => b.to - b.from - (a.to - a.from))
    .flatMap(({ name, amount, field, from, to, date }) => {
      let recorded = 0;
      for (let number = from; number <= to; number++) {
        const row = byNumber.get(number);
        if (row && (!date || row.contributionDate === date)) recorded += koboIn(row, field);
      }
      return recorded === toKobo(amount) ? [] : differenceText(name, toKobo(amount), kobo(recorded));
    });
  const differing = rows
    .filter((row) => typeof row.sheetTotal === 'number' && koboIn(row, 'sheetTotal') !== koboIn(row, 'total'))
    .map(({ row }) => String(row));
  if (differing.length === 0) return ofColumns;
  const which = `${differing.length === 1 ? 'row' : 'rows'} ${listSome(differing)}`;
  return [`The row's own total is not what would be recorded in ${which}.`, ...ofColumns];
}
