// Membership codes are numbered in a series. Imported members bring their own codes, which may be anywhere in it.
import { inChunks } from '../../platform/base/sets';
import type { Db } from '../../platform/db/tables';
import { takeNumbers } from '../../platform/write/numbers';
import type { WriteScope } from '../../platform/write/write';

/** Those of the codes that a member of any cooperative already has. */
export async function codesInUse(db: Db, codes: readonly string[]): Promise<Set<string>> {
  const rows = await inChunks(codes, (chunk) =>
    db.selectFrom('members').select('code').where('code', 'in', chunk).execute(),
  );
  return new Set(rows.map((row) => row.code));
}

/** Takes the next free codes. `alsoTaken` picks out further codes to skip. */
export async function takeCodes(
  scope: WriteScope,
  count: number,
  alsoTaken?: (codes: string[]) => Promise<Set<string>>,
): Promise<string[]> {
  const { membershipCodePrefix: prefix, lengthOfDigitsAfterPrefix: digits } =
    scope.cooperative.configuration.membershipConfig;
  let free: string[] = [];
  while (free.length < count) {
    const length = count - free.length;
    const first = await takeNumbers(scope, 'members', length);
    const codes = Array.from({ length }, (_, index) => prefix + String(first + index).padStart(digits, '0'));
    const [taken, skipped] = [await codesInUse(scope.db, codes), await alsoTaken?.(codes)];
    free = free.concat(codes.filter((code) => !taken.has(code) && !skipped?.has(code)));
  }
  return free;
}

/** Moves the series past these codes, so that a gap left by a former member is never given to a new one. */
export async function continueAfter(scope: WriteScope, codes: readonly string[]): Promise<void> {
  // A longer number would overflow the counter.
  const inSeries = new RegExp(`^${scope.cooperative.configuration.membershipConfig.membershipCodePrefix}0*(\\d{1,9})$`);
  const highest = codes.reduce((most, code) => Math.max(most, Number(inSeries.exec(code)?.[1] ?? 0)), 0);
  const next = await takeNumbers(scope, 'members', 0);
  if (highest >= next) await takeNumbers(scope, 'members', highest - next + 1);
}
