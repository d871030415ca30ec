import { sql, type RawBuilder } from 'kysely';
import type { SearchHit } from '../../../src/contract/notices';
import { memberStatusLabel } from '../../../src/domain/members';
import { formatMoney, type Kobo } from '../../../src/domain/money';
import { PAGES, type PageName } from '../../../src/domain/pages';
import { capitalise, codeKey, fullName, type Named } from '../../../src/domain/text';
import { flagsOf } from '../../people/directory/members';
import { wordsOf } from '../../platform/db/paging';
import { officerCan, type Scope } from '../../platform/write/scope';
import { KINDS } from '../../requests/kinds';
import { NAME } from '../../requests/present';
import { isMemberWith, referencesWith } from '../../requests/search';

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

const members: Finder = async (scope, search) => {
  const rows = await scope.db
    .selectFrom('members')
    .selectAll()
    .where(isMemberWith(scope, 'id', wordsOf(search)))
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

/** Nothing, where some word could be in no reference of the series. */
function inSeries(scope: Scope, column: string, prefix: string, search: string): RawBuilder<boolean> | undefined {
  const words = wordsOf(search);
  const found = words.flatMap((word) => referencesWith(scope, column, prefix, word)).map((match) => match.condition);
  return found.length === words.length ? sql`${sql.join(found, sql` and `)}` : undefined;
}

const requests =
  (kind: 'contribution' | 'loan' | 'repayment' | 'withdrawal'): Finder =>
  async (scope, search) => {
    const { db, cooperative } = scope;
    const { table, prefix } = KINDS[kind];
    const isFound = inSeries(scope, 'reference', prefix, search);
    if (!isFound) return [];
    // A payout may be approved in part. Until it is approved at all, its approved amount is 0.
    const isPayout = kind === 'loan' || kind === 'withdrawal';
    const amount = isPayout ? sql<Kobo>`coalesce(nullif(approved_amount, 0), amount)` : sql<Kobo>`amount`;
    const rows = await db
      .selectFrom(
        db
          .selectFrom(table)
          .select(['cooperativeId', 'memberId', 'reference', amount.as('amount'), 'status'])
          .as('request'),
      )
      .innerJoin('members', 'members.id', 'request.memberId')
      .select([...NAME, 'reference', 'amount', 'status'])
      .where('request.cooperativeId', '=', cooperative.id)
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

/** One that pays a contribution or a repayment shares its reference, and is found as that record. */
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

const FINDERS: [SearchHit['kind'], Finder][] = [
  ['MEMBER', members],
  ['LOAN', requests('loan')],
  ['WITHDRAWAL', requests('withdrawal')],
  ['WALLET', wallets],
  ['WALLET', walletTransactions],
  ['REPAYMENT', requests('repayment')],
  ['CONTRIBUTION', requests('contribution')],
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
