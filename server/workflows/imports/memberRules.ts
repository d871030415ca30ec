import { fold, fullName, signInKey, staffKey, type Named } from '../../../src/domain/text';
import { findByStaffNumbers, findMembers, membersOf, type MemberRow } from '../../people/directory/members';
import { codesInUse } from '../../people/members/codes';
import { staffNumberInUse } from '../../people/users/memberProfile';
import { attempt, Refusal, refuseField, type Fault } from '../../platform/base/refusal';
import { groupBy, inChunks } from '../../platform/base/sets';
import type { Db } from '../../platform/db/tables';
import type { Scope } from '../../platform/write/scope';
import type { MemberSheetRow } from './memberDetails';
import { updateOf, type Update } from './memberUpdates';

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

async function peopleHere(scope: Scope): Promise<Map<string, MemberRow[]>> {
  return groupBy(await membersOf(scope).where('deleted', '=', 0).execute(), personKey);
}

/** Two people with different staff numbers are different, whatever their names. */
const mayBeOne = (a: Pick<Cells, 'staffNumber'>, b: Pick<Cells, 'staffNumber'>): boolean =>
  !a.staffNumber || !b.staffNumber || staffKey(a.staffNumber) === staffKey(b.staffNumber);

export async function memberRules(scope: Scope, rows: readonly Cells[]) {
  const { db, cooperative, today } = scope;
  const filledIn = (cellOf: (row: Cells) => string | null | undefined) => rows.flatMap((row) => cellOf(row) ?? []);
  const codes = await codesInUse(db, filledIn(codeOf));
  const usernames = await signInsInUse(db, 'usernameKey', filledIn(usernameOf));
  const addresses = await signInsInUse(db, 'emailKey', filledIn(addressOf));
  const people = rows.some(isNameOnly) ? await peopleHere(scope) : new Map<string, MemberRow[]>();
  const peopleAbove = new Map<string, MemberSheetRow & { rowNumber: number }>();
  const byCode = await findMembers(scope, 'code', filledIn(codeOf));
  const byStaffNumber = await findByStaffNumbers(
    scope,
    filledIn((row) => row.staffNumber),
  );
  const others = await db.selectFrom('cooperatives').select('codePrefix').where('id', '<>', cooperative.id).execute();
  const prefixes = new Set(others.map((other) => other.codePrefix));
  const rowNumbers = new Map<string, number>();

  const keysOf = (row: Cells) =>
    [
      { path: 'membershipCode', noun: 'membership code', value: codeOf(row), taken: codes, key: codeOf(row) },
      { path: 'username', noun: 'username', value: usernameOf(row), taken: usernames },
      { path: 'emailAddress', noun: 'email address', value: addressOf(row), taken: addresses },
    ].flatMap(({ value, key, ...rest }) => (value ? [{ ...rest, value, key: key ?? signInKey(value) }] : []));

  function twinsOf({ firstName, lastName, phoneNumber, ...row }: Cells): MemberRow[] {
    if (!isNameOnly(row) || !firstName || !lastName || phoneNumber === undefined) return [];
    return people.get(personKey({ firstName, lastName, phoneNumber }))?.filter((twin) => mayBeOne(twin, row)) ?? [];
  }

  /** The member whom the row is about: by code, else by staff number, else by name and phone if only one has them. */
  function memberIn(row: Cells): MemberRow | undefined {
    const { membershipCode: code, staffNumber } = row;
    const coded = code && codes.has(code) ? attempt(() => byCode(code)) : undefined;
    if (code !== null) return coded instanceof Refusal ? undefined : coded;
    const [twin, another] = row.phoneNumber ? twinsOf(row) : [];
    return (staffNumber && byStaffNumber(staffNumber)) || (another ? undefined : twin);
  }

  function staffFaults({ staffNumber }: Cells, owner?: MemberRow): Fault[] {
    if (!staffNumber) return [];
    const [holder, rowNumber] = [byStaffNumber(staffNumber), rowNumbers.get(`staff ${staffKey(staffNumber)}`)];
    if (holder && holder.id !== owner?.id) return staffNumberInUse(holder).errors ?? [];
    return rowNumber === undefined
      ? []
      : [{ path: 'staffNumber', message: `The staff number ${staffNumber} is also in row ${rowNumber}.` }];
  }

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
      const [[member], above] = [twinsOf(row), peopleAbove.get(personKey({ firstName, lastName, phoneNumber }))];
      const twin = above && mayBeOne(above, row) ? `row ${above.rowNumber}` : member && `member ${member.code}`;
      const message = `${firstName} ${lastName} has the same name and phone number as ${twin}. If this is someone else, give a username.`;
      if (twin) faults.push({ path: 'firstName', message });
    }
    return [...faults, ...staffFaults(row)];
  }

  function admitUpdate(row: MemberSheetRow, member: MemberRow, rowNumber: number): Update {
    const above = rowNumbers.get(`member ${member.id}`);
    if (above !== undefined) throw refuseField(409, 'firstName', `${member.code} is also in row ${above}.`);
    const [fault] = staffFaults(row, member);
    if (fault) throw refuseField(409, fault.path, fault.message);
    const update = updateOf(scope, row, member);
    rowNumbers.set(`member ${member.id}`, rowNumber);
    if (row.staffNumber) rowNumbers.set(`staff ${staffKey(row.staffNumber)}`, rowNumber);
    return update;
  }

  /** Refuses the row, or remembers it so that later rows cannot repeat it. A new member has no update. */
  function admit(row: MemberSheetRow, rowNumber: number): Update | undefined {
    const member = row.update && memberIn(row);
    if (member) return admitUpdate(row, member, rowNumber);
    const faults = faultsOf(row);
    if (faults.length > 0) {
      const isMisdated = faults.every(({ path }) => path === 'joinDate');
      throw new Refusal(isMisdated ? 422 : 409, faults.map((fault) => fault.message).join(' '), faults);
    }
    for (const { path, key } of keysOf(row)) rowNumbers.set(`${path} ${key}`, rowNumber);
    if (row.staffNumber) rowNumbers.set(`staff ${staffKey(row.staffNumber)}`, rowNumber);
    peopleAbove.set(personKey(row), { ...row, rowNumber });
    return undefined;
  }

  return { faultsOf, memberIn, admit };
}
