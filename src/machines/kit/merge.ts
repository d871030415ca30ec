// Merges a form's edits into a record that someone else may have changed since the form was opened.

export interface Edits<Values> {
  /** The record when it was last read, as the form's values. */
  before: Values;
  values: Values;
  /** The fields that the user has typed in. One that is typed back to what it was still counts. */
  touched: readonly string[];
}

interface Merged<Values> {
  values: Values;
  /** A message for each field that the user must look at before saving. */
  clashes: Partial<Record<keyof Values, string>>;
}

/** A value as text for comparing, ignoring a list's order and any spaces around it. */
const asText = (value: unknown): string =>
  Array.isArray(value) ? value.map(String).sort().join(', ') : String(value).trim();

const differs = (one: unknown, other: unknown): boolean => asText(one) !== asText(other);

export const differing = <Values extends object>(before: Values, after: Values): string[] =>
  (Object.keys(after) as (keyof Values & string)[]).filter((name) => differs(before[name], after[name]));

function replaced(value: unknown): string {
  const text = typeof value === 'boolean' ? (value ? 'on' : 'off') : asText(value);
  return `This was meanwhile ${text ? `changed to “${text}”` : 'cleared'}. Save again to replace that.`;
}

/**
 * Copies the touched fields onto `stored`. It reports a clash where someone else changed the same field, or another
 * field of the same section, such as a bank account.
 */
export function merge<Values extends object>(
  { before, values, touched }: Edits<Values>,
  stored: Values,
  sectionOf: (name: string) => string = (name) => name,
): Merged<Values> {
  const merged: Merged<Values> = { values: { ...stored }, clashes: {} };
  const sections = touched.map(sectionOf);
  for (const name of Object.keys(stored) as (keyof Values & string)[]) {
    const isMine = touched.includes(name);
    if (isMine) merged.values[name] = values[name];
    if (!differs(stored[name], before[name]) || !differs(stored[name], values[name])) continue;
    if (isMine) merged.clashes[name] = replaced(stored[name]);
    else if (sections.includes(sectionOf(name)))
      merged.clashes[name] = 'This was changed meanwhile. Check it, and save again.';
  }
  return merged;
}
