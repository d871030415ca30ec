import type { Db } from '../../platform/db/tables';

// ':' follows '9', and a prefix is all letters, so the range holds the codes of this prefix and of no other.
const codesUnder = (db: Db, prefix: string) =>
  db.selectFrom('members').select('code').where('code', '>=', `${prefix}0`).where('code', '<', `${prefix}:`);

/** Why a cooperative cannot use this upper-case prefix, if it cannot. Leave out the id for a new cooperative. */
export async function prefixProblem(db: Db, prefix: string, cooperativeId = 0): Promise<string | undefined> {
  if (!/^[A-Z]{1,10}$/.test(prefix)) return 'The membership code prefix must be 1 to 10 letters, such as COOP.';
  const [holder, formerCode] = await Promise.all([
    db
      .selectFrom('cooperatives')
      .select('id')
      .where('codePrefix', '=', prefix)
      .where('id', '<>', cooperativeId)
      .executeTakeFirst(),
    codesUnder(db, prefix).where('cooperativeId', '<>', cooperativeId).limit(1).executeTakeFirst(),
  ]);
  return holder || formerCode ? `Another cooperative on this server uses the prefix ${prefix}.` : undefined;
}

/** An existing membership code that a future member would be given too, with this prefix and number of digits. */
export async function futureCodeInUse(
  db: Db,
  cooperativeId: number,
  prefix: string,
  digits: number,
): Promise<string | undefined> {
  const counter = await db
    .selectFrom('counters')
    .select('value')
    .where((row) => row.and({ cooperativeId, name: 'members' }))
    .executeTakeFirst();
  return (await codesUnder(db, prefix).execute())
    .map(({ code }) => code)
    .find((code) => {
      const number = Number(code.slice(prefix.length));
      return number > (counter?.value ?? 0) && code === prefix + String(number).padStart(digits, '0');
    });
}
