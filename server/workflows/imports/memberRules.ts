import type { z } from 'zod';
import type { memberRow } from '../../../src/contract/imports';
import { fold, fullName, signInKey, type Named } from '../../../src/domain/text';
import { codesInUse } from '../../people/members/codes';
import { Refusal, type Fault } from '../../platform/base/refusal';
import { inChunks, mapInTurns } from '../../platform/base/sets';
import type { Db } from '../../platform/db/tables';
import type { Scope } from '../../platform/write/scope';

export type MemberSheetRow = z.output<typeof memberRow>;
/** A cell that could not be read is left out, and a blank one is null. */
type Cells = Partial<MemberSheetRow>;

/** The sign-in keys of those usernames or addresses that are already in use, in any cooperative. */
export async function signInsInUse(
  db: Db,
  column: 'usernameKey' | 'emailKey',
  names: readonly string[],
): Promise<Set<string | null>> {
  const rows = await inChunks(names, (chunk) =>
    db.selectFrom('users').select(column).where(column, 'in', chunk.map(signInKey)).execute(),
  );
  return new Set(rows.map((row) => row[column]));
}

const personKey = (person: Named & { phoneNumber: string | null }): string =>
  `${fold(fullName(person))} ${person.phoneNumber}`;

/** A row with no code, username or email can be matched to an existing member only by name and phone. */
const isNameOnly = (row: Cells): boolean =>
  row.membershipCode === null && row.username === null && row.emailAddress === null;

const codeOf = (row: Cells) => row.membershipCode;
const usernameOf = (row: Cells) => (row.username === null ? row.membershipCode : row.username);
const addressOf = (row: Cells) => row.emailAddress;

async function peopleHere({ db, cooperative }: Scope): Promise<Map<string, string>> {
  const members = await db
    .selectFrom('members')
    .select(['code', 'firstName', 'lastName', 'phoneNumber'])
    .where((row) => row.and({ cooperativeId: cooperative.id, deleted: 0 }))
    .execute();
  return new Map(await mapInTurns(members, (member) => [personKey(member), `member ${member.code}`]));
}

export async function memberRules(scope: Scope, rows: readonly Cells[]) {
  const { db, cooperative, today } = scope;
  const filledIn = (cellOf: (row: Cells) => string | null | undefined) => rows.flatMap((row) => cellOf(row) ?? []);
  const codes = await codesInUse(db, filledIn(codeOf));
  const usernames = await signInsInUse(db, 'usernameKey', filledIn(usernameOf));
  const addresses = await signInsInUse(db, 'emailKey', filledIn(addressOf));
  const people = rows.some(isNameOnly) ? await peopleHere(scope) : new Map<string, string>();
  const others = await db.selectFrom('cooperatives').select('codePrefix').where('id', '<>', cooperative.id).execute();
  const prefixes = new Set(others.map((other) => other.codePrefix));
  const rowNumbers = new Map<string, number>();

  const keysOf = (row: Cells) =>
    [
      { path: 'membershipCode', noun: 'membership code', value: codeOf(row), taken: codes, key: codeOf(row) },
      { path: 'username', noun: 'username', value: usernameOf(row), taken: usernames },
      { path: 'emailAddress', noun: 'email address', value: addressOf(row), taken: addresses },
    ].flatMap(({ value, key, ...rest }) => (value ? [{ ...rest, value, key: key ?? signInKey(value) }] : []));

  /** Also works on a row that has unreadable cells. */
  function faultsOf(row: Cells): Fault[] {
    const { membershipCode: code, firstName, lastName, phoneNumber, joinDate } = row;
    const faults: Fault[] = [];
    for (const { path, noun, value, taken, key } of keysOf(row)) {
      // A blank username defaults to the code, whose fault has been reported already.
      if (path === 'username' && !row.username && faults.length > 0) continue;
      const rowNumber = rowNumbers.get(`${path} ${key}`);
      if (rowNumber !== undefined) faults.push({ path, message: `The ${noun} ${value} is also in row ${rowNumber}.` });
      else if (taken.has(key)) faults.push({ path, message: `The ${noun} ${value} is already in use.` });
    }
    const prefix = /^[A-Z]+(?=\d)/.exec(code ?? '')?.[0];
    if (prefix && prefixes.has(prefix)) {
      faults.push({ path: 'membershipCode', message: `Another cooperative on this server uses the prefix ${prefix}.` });
    }
    if (joinDate && joinDate > today)
      faults.push({ path: 'joinDate', message: 'The join date cannot be after today.' });
    if (isNameOnly(row) && firstName && lastName && phoneNumber !== undefined) {
      const twin = people.get(personKey({ firstName, lastName, phoneNumber }));
      const message = `${firstName} ${lastName} has the same name and phone number as ${twin}. If this is someone else, give a username.`;
      if (twin) faults.push({ path: 'firstName', message });
    }
    return faults;
  }

  /** Refuses the row, or remembers it so that later rows cannot repeat it. */
  function admit(row: MemberSheetRow, rowNumber: number): void {
    const faults = faultsOf(row);
    if (faults.length > 0) {
      const isMisdated = faults.every(({ path }) => path === 'joinDate');
      throw new Refusal(isMisdated ? 422 : 409, faults.map((fault) => fault.message).join(' '), faults);
    }
    for (const { path, key } of keysOf(row)) rowNumbers.set(`${path} ${key}`, rowNumber);
    people.set(personKey(row), `row ${rowNumber}`);
  }

  return { faultsOf, admit };
}
