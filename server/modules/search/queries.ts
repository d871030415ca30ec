import { sql, type RawBuilder } from 'kysely';
import type { SearchHit } from '../../../src/contract/notices';
import { memberStatusLabel } from '../../../src/domain/members';
import { formatMoney, type Kobo } from '../../../src/domain/money';
import { PAGES, type PageName } from '../../../src/domain/pages';
import { capitalise, codeKey, fullName, type Named } from '../../../src/domain/text';
import { matches } from '../../db/paging';
import { officerCan, type Scope } from '../../scope';
import { flagsOf } from '../members/queries';
import { NAME } from '../requests/present';

const MOST = 20;

const PAGE_OF = {
  MEMBER: 'members',
  CONTRIBUTION: 'contributions',
  LOAN: 'loans',
  REPAYMENT: 'repayments',
  WITHDRAWAL: 'withdrawal',
  WALLET: 'wallets',
} as const satisfies Record<SearchHit['kind'], PageName<'staff'>>;

/** `listedAs` is what the page's own filter finds it by, where that is not its id. */
type Found = Pick<SearchHit, 'id' | 'title' | 'detail'> & { listedAs?: string };
type Finder = (scope: Scope, search: string) => Promise<Found[]>;

const isExactly = (column: string, search: string): RawBuilder<boolean> => sql`${sql.ref(column)} = ${codeKey(search)}`;
const owner = (row: Named & { code: string }): string => `${fullName(row)} (${row.code})`;

const asRequest = (row: Named & { code: string; reference: string; amount: Kobo; status: string }): Found => ({
  id: row.reference,
  title: row.reference,
  detail: `${owner(row)}, ${formatMoney(row.amount)}, ${capitalise(row.status.toLowerCase())}`,
});

const members: Finder = async ({ db, cooperative }, search) => {
  const rows = await db
    .selectFrom('members')
    .selectAll()
    .where('cooperativeId', '=', cooperative.id)
    .where(matches(search, ['searchText']))
    .orderBy(isExactly('code', search), 'desc')
    .orderBy('searchText')
    .limit(MOST)
    .execute();
  return rows.map((row) => ({
    id: row.code,
    title: fullName(row),
    detail: `${row.code}, ${memberStatusLabel(flagsOf(row))}`,
  }));
};

const requests =
  (table: 'contributions' | 'loans' | 'repayments' | 'withdrawals'): Finder =>
  async ({ db, cooperative }, search) => {
    const rows = await db
      .selectFrom(
        db.selectFrom(table).select(['cooperativeId', 'memberId', 'reference', 'amount', 'status']).as('request'),
      )
      .innerJoin('members', 'members.id', 'request.memberId')
      .select([...NAME, 'reference', 'amount', 'status'])
      .where('request.cooperativeId', '=', cooperative.id)
      .where(matches(search, ['reference']))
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
  const rows = await walletsIn(scope)
    .select('name')
    .where(matches(search, ['reference']))
    .orderBy('reference', 'desc')
    .execute();
  return rows.map((row) => ({ id: row.wallet, title: row.wallet, detail: `${owner(row)}, ${row.name}` }));
};

/** One that pays a contribution or a repayment shares its reference, and is found as that record. */
const walletTransactions: Finder = async (scope, search) => {
  const rows = await walletsIn(scope)
    .innerJoin('walletTransactions as request', 'request.walletId', 'wallets.id')
    .select(['request.reference', 'amount', 'status'])
    .where('paysFor', 'is', null)
    .where(matches(search, ['request.reference']))
    .orderBy('request.reference', 'desc')
    .execute();
  return rows.map((row) => ({ ...asRequest(row), listedAs: row.wallet }));
};

const FINDERS: [SearchHit['kind'], Finder][] = [
  ['MEMBER', members],
  ['LOAN', requests('loans')],
  ['WITHDRAWAL', requests('withdrawals')],
  ['WALLET', wallets],
  ['WALLET', walletTransactions],
  ['REPAYMENT', requests('repayments')],
  ['CONTRIBUTION', requests('contributions')],
];

/** Looks only where the officer may open the page that a hit leads to. The longest tables come last. */
export async function searchFor(scope: Scope, search: string): Promise<SearchHit[]> {
  const hits: SearchHit[] = [];
  for (const [kind, find] of FINDERS) {
    const page = PAGE_OF[kind];
    if (hits.length >= MOST || !officerCan(scope, PAGES.staff[page].permission)) continue;
    for (const { listedAs, ...found } of await find(scope, search)) {
      hits.push({ ...found, kind, target: { page, search: listedAs ?? found.id, tab: null } });
    }
  }
  return hits.slice(0, MOST);
}
