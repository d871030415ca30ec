// How each call that a model or driver names travels over HTTP.
import type { Row } from '../../model/oracles/sheets';

/** What a request must carry. A part that is left out is not compared. */
export interface Carried {
  /** The part of the address that the call's pattern captures. */
  subject?: string;
  json?: unknown;
  file?: string;
  key?: string;
}

interface Wire {
  /** Of the method and path. */
  pattern: RegExp;
  /** Of the form, where two calls have one address. */
  form?: RegExp;
  carries?(...args: never[]): Carried;
}

const read = (path: string, subject = '[A-Z]+\\d+'): Wire => ({
  pattern: new RegExp(`^GET /v1/${path.replace('*', `(${subject})`)}$`),
  carries: (given: string) => ({ subject: given }),
});

const post = (path: string, carries: Wire['carries'] = (json, key) => ({ json, key })): Wire => ({
  pattern: new RegExp(`^POST /v1/${path}$`),
  carries,
});

const statement = (isPreview: boolean): Wire => ({
  ...post('bank/statements', (file: string, { mapping }: { mapping: object }) => ({ file, json: mapping })),
  form: new RegExp(`name="preview"\\s+${isPreview}`),
});

const CELLS =
  'row membershipCode numberOfRepayment contributionDate amount firstName lastName phoneNumber department bookLate update blank';

const cellsOf = (row: Row) => Object.fromEntries(CELLS.split(' ').map((key) => [key, row[key] ?? undefined]));

/** The build names a page's script after its view: `edit-user` is in `EditUser-<hash>.js`. */
const scriptOf = (page: string): string => page.replaceAll(/(?:^|-)(\w)/g, (_, first) => first.toUpperCase());

const PAGES = [
  'security',
  'landing',
  'login',
  'reset-password',
  'dashboard',
  'contributions',
  'approval',
  'edit-user',
  'profile',
];

export const WIRES: Record<string, Wire> = {
  loadPage: {
    pattern: new RegExp(`^GET /assets/(${PAGES.map(scriptOf).join('|')})-[\\w-]+\\.js$`),
    carries: (_area: string, page: string) => ({ subject: scriptOf(page) }),
  },
  'auth.login': post('auth/login'),
  'auth.logout': post('auth/logout', () => ({})),
  'access.changePassword': post('auth/password/change'),
  'server.ping': { pattern: /^GET \/v1\/health$/, carries: () => ({}) },
  'withdrawals.pageOf': read('withdrawals/pagination/member/*'),
  'withdrawals.request': post('withdrawals/request'),
  'writes.wasSaved': post('writes/outcome', (key: string) => ({ key })),
  'users.get': read('users/*', '\\d+'),
  'users.verifyEmail': read('auth/verify/email/*', '.+'),
  'loans.decide': post('loans/status'),
  'withdrawals.decide': post('withdrawals/status'),
  'loanChanges.preview': post('loans/([^/]+)/changes/preview', (subject: string, json: object) => ({ subject, json })),
  'loanChanges.request': post('loans/([^/]+)/changes', (subject: string, json: object, key: string) => ({
    subject,
    json,
    key,
  })),
  'standing.suspend': post('members/COOP0001/suspend'),
  'standing.unsuspend': post('members/COOP0001/unsuspend'),
  'standing.requestClosure': post('members/closure/request'),
  'standing.decideClosure': post('members/closure/confirm'),
  'standing.requestReopening': post('members/reopen/request'),
  'standing.decideReopening': post('members/reopen/confirm'),
  'standing.recordDeath': post('members/death/record'),
  'standing.confirmDeath': post('members/death/confirm'),
  'standing.undoDeath': post('members/death/undo'),
  'desk.get': { pattern: /^GET \/v1\/desk$/, carries: () => ({}) },
  'desk.decidePayment': post('payments/status'),
  'bank.preview': statement(true),
  'bank.upload': statement(false),
  'bank.choices': { ...read('bank/lines/*', '\\d+'), carries: (id: number) => ({ subject: String(id) }) },
  'bank.match': post('bank/matches'),
  'bank.give': post('bank/lines/(\\d+)/give', (id: number, json: object, key: string) => ({
    subject: String(id),
    json,
    key,
  })),
  'bank.enter': post('bank/entries'),
  'payouts.pay': post('payouts/[^/]+/paid'),
  'payouts.fail': post('payouts/[^/]+/failed'),
  'payouts.correct': { pattern: /^PUT \/v1\/payouts\/[^/]+\/account$/ },
  'payouts.release': post('payout-runs/\\d+/release'),
  'members.get': read('members/*'),
  'contributions.paidMonthsOf': read('contributions/months/member/*'),
  'wallets.of': read('wallets/member/*'),
  'loans.outstandingOf': read('loans/member/*/outstanding'),
  'schedules.of': read('schedules/member/*'),
  'uploads.image': post('uploads/image', (file: string) => ({ file })),
  'contributions.submit': post('contributions'),
  'sheets.template': read('templates/*', '\\w+'),
  'sheets.read': post('uploads/sheet', (_type: string, file: string, mapping: object) => ({
    file,
    json: Object.keys(mapping).length > 0 ? mapping : undefined,
  })),
  'sheets.remember': { pattern: /^PUT \/v1\/uploads\/layouts$/, carries: () => ({}) },
  'sheets.check': post('uploads/check', (type: string, rows: Row[]) => ({
    json: { type, receivedOn: rows[0].receivedOn, rows: rows.map(cellsOf) },
  })),
  'sheets.saveSkipped': post('uploads/skipped', (type: string, rows: Row[]) => ({
    json: { type, rows: rows.map((row) => ({ ...cellsOf(row), problems: row.problems })) },
  })),
  'sheets.submit': post(
    '(?:loanrepayments/submit/bulk|contributions|auth/register/bulk)',
    (_type: string, rows: Row[], key: string) => ({
      json: rows.map((row) => ({
        ...cellsOf(row),
        receivedOn: row.receivedOn,
        expectedTotal: row.total,
        ...(row.repeats && { confirmRepeat: true }),
      })),
      key,
    }),
  ),
};
