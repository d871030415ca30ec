// The requests that each page makes, as src/machines and src/api send them.
import { dayIn, lastDayOf, shiftMonth } from '../src/domain/days';
import { approve, rowsFor, submit } from './contributions';
import { FIRST_NAMES, LAST_NAMES } from './seed/names';
import type { Server } from './server';
import { ADMIN, codeOf, THIS_MONTH, TODAY, userOf } from './setting';

/** Gets ready for the visit numbered `turn`, and returns the part that is timed. */
export type Visit = (server: Server, turn: number) => Promise<() => Promise<unknown>>;

const memberAt = ({ members }: Server, turn: number): number => 1 + ((turn * 7919) % members);
const among = <Item>(items: readonly Item[], turn: number): Item | undefined => items[turn % items.length];
const rangeAt = (turn: number): string =>
  `startDate=${dayIn(shiftMonth(THIS_MONTH, -1 - (turn % 24)), 1)}&endDate=${TODAY}`;
function monthAt(turn: number): string {
  const month = shiftMonth(THIS_MONTH, -1 - (turn % 23));
  return `startDate=${dayIn(month, 1)}&endDate=${lastDayOf(month)}`;
}
const together = (server: Server, user: number, paths: string[]): ReturnType<Visit> =>
  Promise.resolve(() => Promise.all(paths.map((path) => server.send(user, path))));

const ofMember =
  (paths: (code: string, turn: number, user: number) => string[]): Visit =>
  (server, turn) => {
    const member = memberAt(server, turn);
    return together(server, userOf(member), paths(codeOf(member), turn, userOf(member)));
  };

const ofStaff =
  (paths: (turn: number, server: Server) => string[]): Visit =>
  (server, turn) =>
    together(server, ADMIN, paths(turn, server));

const PENDING = 'search=PENDING&per_page=1';

const payout =
  (path: string, key: string, terms: object): Visit =>
  async (server, turn) => {
    const member = memberAt(server, turn);
    const asked = { membershipCode: codeOf(member), requestAmount: 1200, priority: 'MEDIUM', ...terms };
    const made = await server.post<Record<string, unknown>>(userOf(member), `${path}/request`, asked);
    return () =>
      server.post(ADMIN, `${path}/status`, { [key]: made[key], requestStatus: 'APPROVED', approvedAmount: 1200 });
  };

export const MEMBERS_AND_DECISIONS: Record<string, Visit> = {
  'Member: dashboard': ofMember((code, _, user) => [
    `users/${user}`,
    `members/${code}`,
    `contributions/pagination/member/${code}?${PENDING}`,
    `outstandcontributions/pagination/member/${code}?${PENDING}`,
    `loans/guarantees/member/${code}`,
    `notifications/pagination?per_page=1&status=UNREAD&membershipCode=${code}`,
  ]),
  'Member: contributions': ofMember((code, turn) => [
    `contributions/pagination/member/${code}?sort=contributionDate&page=${1 + (turn % 3)}`,
    `outstandcontributions/pagination/member/${code}`,
    `schedules/member/${code}`,
  ]),
  'Member: paying': ofMember((code) => [
    `members/${code}`,
    `contributions/months/member/${code}`,
    `wallets/member/${code}`,
    `loans/member/${code}/outstanding`,
    `schedules/member/${code}`,
  ]),
  'Member: loans': ofMember((code) => [`loans/pagination/member/${code}`, `loans/guarantees/member/${code}`]),
  'Member: withdrawals': ofMember((code) => [`withdrawals/pagination/member/${code}`, `members/${code}`]),
  'Member: wallets': ofMember((code) => [`wallets/member/${code}`]),
  'Member: mandates or profile': ofMember((code) => [`members/${code}`]),
  'Member: statement': ofMember((code, turn) => [
    `members/${code}/statement?${rangeAt(turn)}`,
    `members/${code}/shares`,
  ]),
  'Decision: contribution': async (server, turn) => {
    const [made] = await submit(server, rowsFor(server.members, 1, turn));
    return () => approve(server, made?.referenceNumber ?? '');
  },
  'Decision: withdrawal': payout('withdrawals', 'withdrawalReferenceNumber', {}),
  'Decision: loan': payout('loans', 'loanReferenceNumber', { repaymentOption: 'MONTHLY' }),
};

/** With the query that each page starts from. */
const LISTS = {
  contributions: 'contributions/pagination?sort=contributionDate',
  repayments: 'loanrepayments/pagination?sort=referenceNumber&per_page=100',
  loans: 'loans/pagination?sort=loanReferenceNumber',
  withdrawals: 'withdrawals/pagination?sort=withdrawalReferenceNumber',
  wallets: 'wallets/pagination?sort=firstName',
  members: 'members/pagination?sort=firstName',
  users: 'users/pagination?sort=firstName&role=member',
  arrears: 'arrears/pagination?per_page=10',
  "members' balances": 'books/members/pagination?per_page=20',
  journal: 'books/entries/pagination?per_page=10',
  'audit log': 'audit/pagination?per_page=25',
};

/** A surname, a full name, a membership code and a reference, in turn. */
function wordsAt(turn: number, server: Server, series = 'CTB'): string {
  const [last, member] = [among(LAST_NAMES, turn >> 2), memberAt(server, turn)];
  const reference = `${series}1-${String(Math.ceil(member / 4)).padStart(6, '0')}`;
  return encodeURIComponent(
    among([last, `${among(FIRST_NAMES, turn >> 2)} ${last}`, codeOf(member), reference], turn) ?? '',
  );
}

const SERIES: Record<string, string> = {
  repayments: 'RPY',
  loans: 'LN',
  withdrawals: 'WDR',
  wallets: 'WLT',
  arrears: 'LN',
};
const paged = (path: string): Visit => ofStaff((turn) => [`${path}&page=${1 + (turn % 5)}`]);
const eachList = (title: string, visit: (path: string, name: string) => Visit): Record<string, Visit> =>
  Object.fromEntries(Object.entries(LISTS).map(([name, path]) => [`${title}: ${name}`, visit(path, name)]));

export const STAFF: Record<string, Visit> = {
  Dashboard: ofStaff(() => [
    ...['users', 'contributions', 'loans', 'repayments'].map((name) => `reports/summary/${name}`),
    ...['contributions', 'loanrepayments', 'loans', 'withdrawals', 'wallets'].map(
      (name) => `${name}/pagination?${PENDING}`,
    ),
    ...['MANDATE_PENDING', 'REQUESTED'].map((status) => `members/pagination?per_page=1&status=${status}`),
    ...['batches', 'corrections'].map((name) => `${name}/pagination?per_page=1&status=PENDING`),
    'users/verified/false',
    'users/pagination?per_page=100&role=staff',
    'contributions/pagination?per_page=5',
    'requests/pagination?per_page=5',
    'notifications/pagination?per_page=1&status=UNREAD',
  ]),
  'Financial report': ofStaff((turn) => [`reports/financial?${rangeAt(turn)}`]),
  ...eachList('List', paged),
  'List: pending contributions': paged(`${LISTS.contributions}&status=PENDING`),
  'List: one account': ofStaff((turn) => [
    `${LISTS.journal}&account=${among(['bank', 'savings', 'loan', 'wallet', 'investment'], turn)}`,
  ]),
  async 'List: arrears, just after a write'(server, turn) {
    const member = memberAt(server, turn);
    await server.post(userOf(member), 'wallets', {
      membershipCode: codeOf(member),
      name: `Wallet ${turn}`,
      startDate: TODAY,
    });
    return together(server, ADMIN, [LISTS.arrears]);
  },
  'List: batches': paged('batches/pagination?per_page=10'),
  "List: a distribution's preview": paged(
    `distributions/preview/shares/pagination?startMonth=${shiftMonth(THIS_MONTH, -12)}&endMonth=${shiftMonth(THIS_MONTH, -1)}`,
  ),
  'Filter: audit log': ofStaff((turn, server) => {
    const filters = [
      `membershipCode=${codeOf(memberAt(server, turn))}`,
      `officerId=${ADMIN}&${monthAt(turn)}`,
      `officerId=${ADMIN}`,
      'action=loans.decide',
      monthAt(turn),
    ];
    return [`${LISTS['audit log']}&${among(filters, turn)}`];
  }),
  'Search: top bar': ofStaff((turn, server) => [`search?search=${wordsAt(turn, server)}`]),
  ...eachList('Search', (path, name) =>
    ofStaff((turn, server) => [`${path}&search=${wordsAt(turn, server, SERIES[name])}`]),
  ),
};
