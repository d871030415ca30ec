import { sql, type RawBuilder } from 'kysely';
import type { SearchHit } from '../../../src/contract/notices';
import { besideLabel, memberStatusLabel } from '../../../src/domain/members';
import { formatMoney, type Kobo } from '../../../src/domain/money';
import type { PageName } from '../../../src/domain/pages';
import type { Permission } from '../../../src/domain/permissions';
import { capitalise, codeKey, fullName, staffKey } from '../../../src/domain/text';
import { flagsOf, isFoundBy, type MemberRow } from '../../people/directory/members';
import { wordsOf } from '../../platform/db/paging';
import { officerCan, type Scope } from '../../platform/write/scope';
import { KINDS, type Kind, type RowOf, type TableOf } from '../../requests/kinds';
import { NAME } from '../../requests/present';
import { referencesWith } from '../../requests/search';
import { turnedDownAmong } from '../people/members';

const MOST = 20;

/** `listedAs` is the text to search for on the hit's page, where that differs from its id. */
type Found = Pick<SearchHit, 'id' | 'title' | 'detail'> & { listedAs?: string };
type Finder = (scope: Scope, search: string) => Promise<Found[]>;

const isExactly = (column: string, search: string): RawBuilder<boolean> => sql`${sql.ref(column)} = ${codeKey(search)}`;
type Owner = Pick<MemberRow, 'firstName' | 'lastName' | 'code' | 'closed'>;
const owner = (row: Owner): string => `${fullName(row)} (${row.code}${row.closed ? ', Closed' : ''})`;

const asRequest = (row: Owner & { reference: string; amount: Kobo; status: string }): Found => ({
  id: row.reference,
  title: row.reference,
  detail: `${owner(row)}, ${formatMoney(row.amount)}, ${capitalise(row.status.toLowerCase())}`,
});

const members: Finder = async (scope, search) => {
  const rows = await scope.db
    .selectFrom('members')
    .selectAll()
    .where('cooperativeId', '=', scope.cooperative.id)
    .where(isFoundBy(search))
    .orderBy(isExactly('code', search), 'desc')
    .orderBy(sql`coalesce(staff_key, '') = ${staffKey(search)}`, 'desc')
    .orderBy('searchText')
    .limit(MOST)
    .execute();
  const isTurnedDown = await turnedDownAmong(scope, rows);
  return rows.map((row) => {
    const flags = { ...flagsOf(row), turnedDown: isTurnedDown(row) };
    const label = memberStatusLabel(flags);
    return {
      id: row.code,
      title: fullName(row),
      detail: [row.code, row.staffNumber, label, besideLabel(flags, label)].filter(Boolean).join(', '),
    };
  });
};

/** The condition that a reference holds every word. Undefined if no reference with this prefix could. */
function inSeries(scope: Scope, column: string, prefix: string, search: string): RawBuilder<boolean> | undefined {
  const words = wordsOf(search);
  const found = words.flatMap((word) => referencesWith(scope, column, prefix, word)).map((match) => match.condition);
  return found.length === words.length ? sql`${sql.join(found, sql` and `)}` : undefined;
}

const requests =
  (
    table: TableOf<Kind>,
    prefix: string,
    { amount, status = sql`status` }: NonNullable<(typeof KINDS)[Kind]['foundAs']>,
  ): Finder =>
  async (scope, search) => {
    const isFound = inSeries(scope, 'reference', prefix, search);
    if (!isFound) return [];
    const rows = await scope.db
      .selectFrom(sql.table(table).$castTo<RowOf<Kind>>().as('request'))
      .innerJoin('members', 'members.id', 'request.memberId')
      .select([...NAME, 'reference', amount.$castTo<Kobo>().as('amount'), status.$castTo<string>().as('status')])
      .where('request.cooperativeId', '=', scope.cooperative.id)
      .where(isFound)
      .orderBy('reference', 'desc')
      .limit(MOST)
      .execute();
    return rows.map(asRequest);
  };

const walletsIn = ({ db, cooperative }: Scope) =>
  db
    .selectFrom('wallets')
    .innerJoin('members', 'members.id', 'wallets.memberId')
    .select([...NAME, 'wallets.reference as wallet'])
    .where('wallets.cooperativeId', '=', cooperative.id)
    .limit(MOST);

const wallets: Finder = async (scope, search) => {
  const isFound = inSeries(scope, 'reference', 'WLT', search);
  if (!isFound) return [];
  const rows = await walletsIn(scope).select('name').where(isFound).orderBy('reference', 'desc').execute();
  return rows.map((row) => ({ id: row.wallet, title: row.wallet, detail: `${owner(row)}, ${row.name}` }));
};

/** A payment of a contribution or repayment is left out, since the search finds that record by the same reference. */
const walletTransactions: Finder = async (scope, search) => {
  const isFound = inSeries(scope, 'request.reference', KINDS.walletTransaction.prefix, search);
  if (!isFound) return [];
  const rows = await walletsIn(scope)
    .innerJoin('walletTransactions as request', 'request.walletId', 'wallets.id')
    .select(['request.reference', 'amount', 'status'])
    .where('paysFor', 'is', null)
    .where(isFound)
    .orderBy('request.reference', 'desc')
    .execute();
  return rows.map((row) => ({ ...asRequest(row), listedAs: row.wallet }));
};

type Place = [SearchHit['kind'], PageName<'staff'>, Permission, Finder];

/** The kinds of request to search: those with long (tallied) lists, or the others. */
const requestPlaces = (areLong: boolean): Place[] =>
  Object.values(KINDS).flatMap(({ table, prefix, foundAs, pages, viewer, isTallied }): Place[] =>
    foundAs && isTallied === areLong ? [[foundAs.kind, pages.staff, viewer, requests(table, prefix, foundAs)]] : [],
  );

const PLACES: Place[] = [
  ['MEMBER', 'members', 'members:view', members],
  ...requestPlaces(false),
  ['WALLET', 'wallets', 'wallets:view', wallets],
  ['WALLET', 'wallets', 'wallets:view', walletTransactions],
  ...requestPlaces(true).toReversed(),
];

/** Searches only the kinds whose page the officer may open, and the longest tables last. */
export async function searchFor(scope: Scope, search: string): Promise<SearchHit[]> {
  const hits: SearchHit[] = [];
  for (const [kind, page, permission, find] of PLACES) {
    if (hits.length >= MOST || !officerCan(scope, permission)) continue;
    for (const { listedAs, ...found } of await find(scope, search)) {
      hits.push({ ...found, kind, target: { page, search: listedAs ?? found.id, tab: null } });
    }
  }
  return hits.slice(0, MOST);
}
