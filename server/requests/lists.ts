// A list is filtered, counted and paged in its own table. Only the page that is shown is joined to anything.
import { sql, type OrderByDirection, type SqlBool } from 'kysely';
import type { Page } from '../../src/contract/paging';
import { LOAN_STATUSES, type LoanStatus } from '../../src/domain/statuses';
import { paginate, statusOrSearch, wordsOf, type Paging } from '../platform/db/paging';
import { countOf, talliesOf } from '../platform/db/tallies';
import type { Scope } from '../platform/write/scope';
import { KINDS, type Kind, type TableOf } from './kinds';
import { membersOr, referencesWith, requestsWith, type Match } from './search';

interface Asked extends Paging {
  sort: string;
  search?: string;
  status?: LoanStatus;
  /** It must be of this cooperative. */
  memberId?: number;
}

const BY_DATE = {
  contribution: { contributionDate: 'desc', id: 'asc' },
  loan: { requestDate: 'desc', id: 'desc' },
  withdrawal: { requestDate: 'desc', id: 'desc' },
  repayment: { transactionDate: 'desc', id: 'desc' },
  loanChange: { id: 'desc' },
} satisfies Partial<Record<Kind, Record<string, OrderByDirection>>>;

type Listed = keyof typeof BY_DATE;

/** Where in a request's own columns the word could be. A repayment is also found by its loan. */
export function placesOf(scope: Scope, kind: Kind, word: string): Match[] {
  const statuses = LOAN_STATUSES.filter((status) => status.toLowerCase().includes(word));
  const loans = kind === 'repayment' ? referencesWith(scope, 'loans.reference', KINDS.loan.prefix, word) : [];
  return [
    ...requestsWith(scope, kind, word),
    ...statuses.map((status): Match => ({ condition: sql`status = ${status}`, isNarrow: false })),
    ...loans.map((loan): Match => ({
      ...loan,
      condition: sql`loan_id in (select id from loans where ${loan.condition})`,
    })),
  ];
}

/** `present` is given the page's references, and answers in their order. */
export function pageOfRequests<Shown>(
  scope: Scope,
  kind: Listed,
  asked: Asked,
  present: (references: string[]) => Promise<Shown[]>,
): Promise<Page<Shown>> {
  const { db, cooperative } = scope;
  const statuses = LOAN_STATUSES.filter((each) => kind === 'loan' || each !== 'CLOSED');
  const { search, status } = statusOrSearch(statuses, asked);
  const filters = search ? membersOr(scope, 'memberId', wordsOf(search), (word) => placesOf(scope, kind, word)) : [];
  if (asked.memberId !== undefined) filters.push({ condition: sql`member_id = ${asked.memberId}`, isNarrow: true });

  const table: TableOf<Listed> = KINDS[kind].table;
  let list = db.selectFrom(table).select('reference');
  // A narrow filter already keeps to this cooperative. Adding this would make the database read each row where an index is enough.
  if (!filters.some((filter) => filter.isNarrow)) list = list.where('cooperativeId', '=', cooperative.id);
  for (const { condition } of filters) list = list.where(condition);
  if (status) list = list.where(sql<SqlBool>`status = ${status}`);

  if (asked.sort.endsWith('Number')) list = list.orderBy('reference');
  // Descending, which puts PENDING first.
  if (asked.sort.endsWith('Status')) list = list.orderBy('status', 'desc');

  for (const [column, direction] of Object.entries(BY_DATE[kind])) list = list.orderBy(sql.ref(column), direction);

  const tallied =
    KINDS[kind].isTallied && filters.length === 0
      ? async () =>
          countOf(
            (await talliesOf(db, cooperative.id, KINDS[kind].table)).filter(({ part }) => part === (status ?? part)),
          )
      : undefined;
  return paginate(list, asked, (rows) => present(rows.map((row) => row.reference)), tallied);
}
