// A search for part of a text has to read every row. But most words can only be part of a member's details or the
// start of a reference, and an index leads from either of those to the rows.
import { sql, type RawBuilder, type SqlBool } from 'kysely';
import { contains } from '../platform/db/paging';
import type { Scope } from '../platform/write/scope';
import { KIND_NAMES, KINDS, type Kind } from './kinds';

type Condition = RawBuilder<SqlBool>;

/** Whether the column holds the id of a member of this cooperative whose details hold all of these words. */
export function isMemberWith({ cooperative }: Scope, column: string, words: readonly string[]): Condition {
  const found = words.map((word) => contains('named.searchText', word));
  return sql`${sql.ref(column)} in (select id from members as named
    where named.cooperative_id = ${cooperative.id} and ${sql.join(found, sql` and `)})`;
}

export interface Match {
  condition: Condition;
  /** It finds rows of this cooperative alone, through an index. */
  isNarrow: boolean;
}

/** For a column of references in one series, such as CTB1-000123. Nothing, where none could hold the word. */
export function referencesWith({ cooperative }: Scope, column: string, prefix: string, word: string): Match[] {
  const start = `${prefix}${cooperative.id}-`.toLowerCase();
  const [, lead, digits] = /^(.*-)(\d*)$/.exec(word) ?? [];
  if (lead && start.endsWith(lead)) {
    const first = `${start}${digits}`.toUpperCase();
    // The colon sorts just after the digits.
    return [{ condition: sql`${sql.ref(column)} between ${first} and ${`${first}:`}`, isNarrow: true }];
  }
  return /^\d*$/.test(word) || start.includes(word) ? [{ condition: contains(column, word), isNarrow: false }] : [];
}

/** The same for a request's own reference. A wallet's payment has the reference of the record that it pays. */
export function requestsWith(scope: Scope, kind: Kind, word: string): Match[] {
  const paid = KIND_NAMES.filter((each) => kind === 'walletTransaction' && KINDS[each].isPayableFromWallet);
  const series = [kind, ...paid];
  return series.flatMap((each) => referencesWith(scope, 'reference', KINDS[each].prefix, word));
}

export const anyOf = (matches: readonly Match[]): Match => ({
  condition: sql`(${sql.join(
    matches.map((match) => match.condition),
    sql` or `,
  )})`,
  isNarrow: matches.every((match) => match.isNarrow),
});

/** Each word must be in the details of the row's member, or in one of the places that `elsewhere` gives for it. */
export function membersOr(
  scope: Scope,
  column: string,
  words: readonly string[],
  elsewhere: (word: string) => Match[],
): Match[] {
  const ofMember = (some: string[]): Match => ({ condition: isMemberWith(scope, column, some), isNarrow: true });
  const names = words.filter((word) => elsewhere(word).length === 0);
  const others = words.filter((word) => !names.includes(word));
  return [
    ...(names.length > 0 ? [ofMember(names)] : []),
    ...others.map((word) => anyOf([ofMember([word]), ...elsewhere(word)])),
  ];
}
