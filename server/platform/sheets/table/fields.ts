import { textOf, type GridRow, type Raw } from '../grid';
import type { Header } from './header';
import { FULL_NAME, SURNAME_FIRST, SURNAME_LAST } from './headings';

/** The surname is one word, unless a comma ends it. */
function splitName(name: string, order: string): Record<string, Raw> {
  const pattern = name.includes(',') ? /^(.*?) ?, ?(.*)$/ : order === SURNAME_FIRST ? /^(\S+) (.*)$/ : /^(.*) (\S+)$/;
  const [, before = name, after] = pattern.exec(name) ?? [];
  const [lastName, firstName] = order === SURNAME_FIRST || name.includes(',') ? [before, after] : [after, before];
  return { firstName: firstName || undefined, lastName: lastName || undefined };
}

const NO_GUARANTOR = /^(?:[-–—]*|nil+|none|n\/?a|0)$/i;

/** A row's cells under the keys of their columns. */
export function fieldsOf({ columns }: Header, { cells }: GridRow): Record<string, Raw> {
  const fields: Record<string, Raw> = {};
  for (const [key, headings] of columns) {
    const raws = headings.map(({ index }) => cells[index]);
    if (key === SURNAME_FIRST || key === SURNAME_LAST) Object.assign(fields, splitName(textOf(raws[0]), key));
    else if (raws.length > 1) {
      const codes = raws.map(textOf).filter((text) => !NO_GUARANTOR.test(text));
      fields[key] = codes.find((text) => text.startsWith('#')) ?? (codes.join(', ') || undefined);
    } else if (key !== FULL_NAME && !(key in fields)) fields[key] = raws[0];
  }
  return fields;
}
