// For a form that edits a nested record. Each value is kept under its path, as the server names a field at fault.

export const valueAt = (record: unknown, path: string): unknown =>
  path.split('.').reduce((inner, key) => (inner as Record<string, unknown> | null | undefined)?.[key], record);

/** A copy of the record with each value at its path. */
export function withValues<Whole extends object>(record: Whole, values: Record<string, unknown>): Whole {
  const copy = JSON.parse(JSON.stringify(record)) as Whole;
  for (const [path, value] of Object.entries(values)) {
    const keys = path.split('.');
    const last = keys.pop() ?? path;
    const holder = keys.reduce(
      (outer, key) => (outer[key] ??= {}) as Record<string, unknown>,
      copy as Record<string, unknown>,
    );
    holder[last] = value;
  }
  return copy;
}
