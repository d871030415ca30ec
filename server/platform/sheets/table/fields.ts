import { splitName, withoutTitles } from '../../../../src/domain/names';
import type { NameOrder } from '../../../../src/domain/sheets';
import { groupBy } from '../../base/sets';
import { MONTHS } from '../cells/days';
import { koboIn } from '../cells/row';
import { isFilled, marksOf, textOf, type GridRow, type Raw } from '../grid';
import type { Column, Table } from './table';

const NO_GUARANTOR = /^(?:[-–—]*|nil+|none|n\/?a|0)$/i;

function joined({ conventions }: Table, key: string, raws: Raw[]): Raw {
  const filled = raws.filter(isFilled);
  if (filled.length < 2 && key !== 'guarantors') return filled[0];
  const texts = filled.map(textOf);
  if (key === 'nameInSheet') return texts.join(' ');
  if (key === 'narration') return texts.join(' | ');
  if (key === 'guarantors') {
    const codes = texts.filter((text) => !NO_GUARANTOR.test(text));
    return codes.find((text) => text.startsWith('#')) ?? (codes.join(', ') || undefined);
  }
  // Amounts are added up. One that cannot be read stands for them all, so that the row shows its problem.
  const amounts = filled.map((raw) => koboIn(raw, conventions));
  return filled[amounts.indexOf(undefined)] ?? amounts.reduce((sum: number, each) => sum + (each ?? 0), 0) / 100;
}

function readNames(fields: Record<string, Raw>, order: NameOrder | null): void {
  if ('nameInSheet' in fields) {
    const { firstName, lastName } = splitName(withoutTitles(textOf(fields.nameInSheet), 2), order !== 'SURNAME_LAST');
    Object.assign(fields, { firstName: firstName || undefined, lastName: lastName || undefined });
    return;
  }
  for (const key of ['firstName', 'lastName']) {
    const name = fields[key];
    if (typeof name === 'string') fields[key] = withoutTitles(name, 1);
  }
}

/** Joins a month such as "March" or 3 to the year in another column. */
function withYear(month: Raw, year: Raw): Raw {
  const text = textOf(month);
  const name = /^\d\d?$/.test(text) ? MONTHS[Number(text) - 1] : /^[a-z]+$/i.exec(text)?.[0];
  return name && isFilled(year) && !marksOf(month).isDate ? `${name} ${textOf(year)}` : month;
}

/** Returns a function that gives a row's cells in these columns, under the keys of their meanings. */
export function fieldReader(table: Table, columns: readonly Column[], nameOrder: NameOrder | null) {
  const byKey = [...groupBy(columns, ({ key = '' }) => key)];
  return ({ cells }: GridRow): Record<string, Raw> => {
    const fields: Record<string, Raw> = {};
    for (const [key, own] of byKey) {
      const raws = own.map(({ index }) => cells[index]);
      fields[key] = raws.length > 1 ? joined(table, key, raws) : raws[0];
    }
    if (table.type === 'members') readNames(fields, nameOrder);
    if ('year' in fields) fields.contributionDate = withYear(fields.contributionDate, fields.year);
    return fields;
  };
}
