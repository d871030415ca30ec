// A member's entry is described in stock words. So any other word is a member's, or in one of the cooperative's own
// entries, and an index leads to both.
import { sql, type RawBuilder, type SqlBool } from 'kysely';
import { ENTRY_KINDS } from '../../../src/domain/books';
import { formatMonth, shiftMonth, type Month } from '../../../src/domain/days';
import { codeKey } from '../../../src/domain/text';
import { matches, wordsOf } from '../../platform/db/paging';
import type { Scope } from '../../platform/write/scope';
import { isMemberWith } from '../../requests/search';
import { SERIES } from './series';

const MONTHS = Array.from({ length: 12 }, (_, count) => formatMonth(shiftMonth('2000-01' as Month, count)));
const STOCK = [...Object.values(ENTRY_KINDS), ...MONTHS, ...SERIES, 'Reversal for on'].join(' ').toLowerCase();

export const isStockWord = (word: string): boolean => /[\d-]/.test(word) || STOCK.includes(word);

/** A whole membership code or reference points to one member, so the search need not read everyone's entries. */
async function memberMeant({ db, cooperative }: Scope, search: string): Promise<number | null | undefined> {
  const [cooperativeId, key] = [cooperative.id, codeKey(search)];
  const member = db
    .selectFrom('members')
    .select('id')
    .where((row) => row.and({ cooperativeId, code: key }));
  const entry = db
    .selectFrom('entries')
    .select('memberId')
    .where((row) => row.and({ cooperativeId, reference: key }));
  return (await member.executeTakeFirst())?.id ?? (await entry.executeTakeFirst())?.memberId;
}

async function namedBy(scope: Scope, words: string[]): Promise<RawBuilder<SqlBool>> {
  const ofMember = isMemberWith(scope, 'entries.memberId', words);
  const here = scope.db.selectFrom('entries').select('id').where('cooperativeId', '=', scope.cooperative.id);
  const own = here.where('memberId', 'is', null).where(matches(words.join(' '), ['searchText']));
  // A name is seldom in one of the cooperative's own entries, and then the index of members' is all that is read.
  if (!(await own.limit(1).executeTakeFirst())) return ofMember;
  return sql`id in ${here.where(ofMember).unionAll(own)}`;
}

/** For a row of `entries`: each word is in its member's details, its description or its reference. */
export async function entriesWith(scope: Scope, search?: string): Promise<RawBuilder<SqlBool> | undefined> {
  if (!search) return undefined;
  const memberId = await memberMeant(scope, search);
  if (memberId) {
    const ofOne = sql`(select search_text from members where members.id = entries.member_id)`;
    return sql`member_id = ${memberId} and ${matches(search, [ofOne, 'searchText', 'reference'])}`;
  }
  const inMember = (word: string): RawBuilder<SqlBool> => isMemberWith(scope, 'entries.memberId', [word]);
  const stock = wordsOf(search).filter(isStockWord);
  const others = wordsOf(search).filter((word) => !isStockWord(word));
  const conditions = stock.map((word) => matches(word, [inMember, 'searchText', 'reference']));
  if (others.length > 0) conditions.push(await namedBy(scope, others));
  return sql`${sql.join(conditions, sql` and `)}`;
}
