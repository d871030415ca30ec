import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { inflateSync } from 'node:zlib';
import { afterAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { seedDemo } from '../../server/app/demo/seed';
import { groupBy } from '../../server/platform/base/sets';
import { KINDS } from '../../server/requests/kinds';
import { CHANGE_KIND_NAMES } from '../../src/domain/loanChanges';
import { openEmptyApp, type EmptyApp } from '../support/server/app';
import { expectSoundBooks, expectVerified } from '../support/server/books';
import { ok } from '../support/server/client';
import { pathOf } from '../support/server/files';
import { over, runCommand } from '../support/server/process';
import { freshStorage, onPostgres } from '../support/server/storage';

// The first minutes of a month and of a year in Lagos, where counting back from today is most likely to slip.
const NOW = '2027-12-31T23:05:00.000Z';

async function seeded(app: EmptyApp, now: string) {
  app.clock.set(now);
  await seedDemo(app.runtime.database, app.clock.now());
  return app;
}

const app = await seeded(await openEmptyApp(), NOW);
afterAll(() => app.close());

const logIn = (uniqueParameter: string) =>
  ok(app.visitor.post('/auth/login', { uniqueParameter, password: 'demo-password' }));
const admin = app.withToken((await logIn('admin')).token);
const list = async (path: string, query = '') => (await ok(admin.get(`${path}?per_page=500&${query}`))).data;

const wordsIn = (texts: (string | null)[]) => [
  ...new Set(
    texts
      .join(' ')
      .toLowerCase()
      .match(/[a-z]+/g),
  ),
];
const totalOf = async (path: string, word: string) => (await ok(admin.get(`${path}?per_page=1&search=${word}`))).total;

test('a search finds every word of the journal and of the log, in at least the rows that hold it', async () => {
  const entries = await app.db
    .selectFrom('entries')
    .select(['searchText', 'reference'])
    .where('cooperativeId', '=', 1)
    .where('bookedOn', '<=', '2028-01-01')
    .execute();
  const log = await app.db
    .selectFrom('auditRecords')
    .select(['action', 'subjectKind', 'details'])
    .where('cooperativeId', '=', 1)
    .execute();
  for (const [path, rows, known] of [
    ['/books/entries/pagination', entries, 'reversal'],
    ['/audit/pagination', log, 'guarantor'],
  ] as const) {
    const texts = rows.map((row) => Object.values(row).join(' ').toLowerCase());
    expect(wordsIn(texts)).toContain(known);
    for (const word of wordsIn(texts)) {
      const holding = texts.filter((text) => text.includes(word)).length;
      expect(await totalOf(path, word), word).toBeGreaterThanOrEqual(holding);
    }
  }
});

test("every audit record carries its subject's member and reference, by which it is found", async () => {
  const records = await app.db.selectFrom('auditRecords').selectAll().where('subjectKind', 'is not', null).execute();
  for (const [kind, some] of groupBy(records, (record) => record.subjectKind)) {
    const rows = await app.db
      .selectFrom({ batch: 'batches', run: 'payoutRuns', stock: 'stockMoves' }[kind] ?? `${kind}s`)
      .selectAll()
      .execute();
    const byId = new Map(rows.map((row) => [row.id, row]));
    const expected = some
      .map(({ subjectId }) => byId.get(subjectId))
      .map((row) => [kind === 'member' ? row.id : (row.memberId ?? null), row.reference ?? null]);
    expect(
      some.map(({ memberId, reference }) => [memberId, reference]),
      kind,
    ).toEqual(expected);
  }
  expect(records.map((record) => record.subjectKind)).toEqual(expect.arrayContaining(Object.keys(KINDS)));
});

describe('the sample cooperative', () => {
  test.each(['superadmin', 'admin', 'secretary', 'auditor', 'member'])(
    'lets %s sign in, with that role',
    async (name) => {
      expect((await logIn(name)).user).toMatchObject({ verified: true, roles: [{ name }] });
    },
  );

  test('has about 80 members, and says that it is a sample', async () => {
    const members = (await list('/members/pagination')).filter((member) => !member.deleted);
    expect(Math.abs(members.length - 80)).toBeLessThanOrEqual(5);
    for (const member of members) expect(member.emailAddress).toMatch(/^[a-z.]+@example\.(com|org)$/);
    const names = members.map((member) => member.firstName + member.lastName).join();
    for (const letter of ['ọ', 'ṣ', 'Ɗ']) expect(names).toContain(letter);
    const sample = { name: expect.stringMatching(/sample/i) };
    expect(await ok(app.visitor.get('/cooperatives/profile'))).toMatchObject({
      ...sample,
      testimonials: [sample, sample],
    });
  });

  test('has 18 months of sound books, and nothing that happened after today', async () => {
    await expectSoundBooks(app.db);
    await expectVerified(app);
    const entries = await app.db.selectFrom('entries').select('bookedOn').orderBy('bookedOn').execute();
    const months = [...new Set(entries.map((entry) => entry.bookedOn.slice(0, 7)))];
    expect([months.length, months[0], months.at(-1)]).toEqual([18, '2026-07', '2027-12']);
    expect(await app.db.selectFrom('auditRecords').selectAll().where('recordedAt', '>', NOW).execute()).toEqual([]);
    expect(await app.mail()).toEqual([]);
  });

  test('has users and mandates waiting for staff', async () => {
    expect(await ok(admin.get('/users/verified/false'))).toHaveLength(3);
    expect(await list('/members/pagination', 'status=MANDATE_PENDING')).toHaveLength(4);
  });

  test("has members' own contributions waiting, each with a whole picture or PDF", async () => {
    const pending = (await list('/contributions/pagination', 'status=PENDING')).filter((record) => !record.batchId);
    expect(new Set(pending.map((record) => record.refund))).toEqual(new Set([true, false]));
    expect(new Set(pending.map((record) => record.evidenceType))).toEqual(new Set(['image/png', 'application/pdf']));
    for (const { imageUrl, evidenceType } of pending) {
      const { bytes } = await app.visitor.get(pathOf(imageUrl));
      if (evidenceType === 'image/png') {
        const [width, height] = [bytes.readUInt32BE(16), bytes.readUInt32BE(20)];
        expect(inflateSync(bytes.subarray(bytes.indexOf('IDAT') + 4))).toHaveLength((width + 1) * height);
      } else {
        const pdf = bytes.toString('latin1');
        expect(pdf).toContain('(SAMPLE)');
        expect(pdf.slice(Number(/startxref\n(\d+)/.exec(pdf)![1]))).toMatch(/^xref\n/);
      }
    }
  });

  test('gives `member` a long history, a replaced mandate, a declined month still owed and a pending one', async () => {
    const [{ membershipCode, mandates, canInvest }] = (await logIn('member')).user.members;
    expect(canInvest).toBe(true);
    expect(mandates).toMatchObject([{ active: true }, { active: false, discontinuedDate: expect.any(String) }]);
    const history = (await list(`/contributions/pagination/member/${membershipCode}`)).filter(
      (record) => !record.refund,
    );
    expect(history).toMatchObject([
      { contributionStatus: 'PENDING', contributionDate: '2027-12-10' },
      { contributionStatus: 'DECLINED', processingComment: expect.stringContaining('bank') },
      ...Array(16).fill({ contributionStatus: 'APPROVED' }),
    ]);
    expect(await list(`/outstandcontributions/pagination/member/${membershipCode}`)).toMatchObject([
      { month: '2027-11' },
    ]);
  });

  test('has two imported members without passwords, a running loan, and a payroll batch waiting', async () => {
    expect(await list('/users/pagination', 'search=old/')).toMatchObject([
      { hasPassword: false, members: [{ outstandingLoanBalance: 220_000, savingsBalance: 192_500 }] },
      { hasPassword: false, members: [{ heldForGuarantees: 35_000, monthsContributed: 38 }] },
    ]);
    expect(await list('/batches/pagination', 'status=PENDING')).toMatchObject([
      { type: 'contributions', total: 50_000 },
    ]);
    expect(new Set((await list('/batches/pagination', 'status=APPROVED')).map((batch) => batch.type))).toEqual(
      new Set(['contributions', 'mandates', 'balances', 'loans']),
    );
  });

  const statesIn = (rows, field: string) =>
    [...new Set(rows.map((row) => row[field]))].sort((a, b) => String(a).localeCompare(String(b)));
  const DECIDED_OR_NOT = ['APPROVED', 'DECLINED', 'PENDING'];

  test('has loans, repayments, withdrawals and wallet transactions in every state', async () => {
    const loans = await list('/loans/pagination');
    expect(statesIn(loans, 'requestStatus')).toEqual(['APPROVED', 'CLOSED', 'DECLINED', 'PENDING']);
    const answers = loans
      .filter((loan) => loan.requestStatus === 'PENDING')
      .map((loan) => statesIn(loan.guarantors, 'status'));
    expect(answers).toEqual([['ACCEPTED'], ['ACCEPTED', 'PENDING'], [], []]);
    expect(statesIn(await list('/loanrepayments/pagination'), 'repaymentStatus')).toEqual(DECIDED_OR_NOT);
    expect(statesIn(await list('/withdrawals/pagination'), 'requestStatus')).toEqual(DECIDED_OR_NOT);

    const wallets = await list('/wallets/pagination');
    expect(statesIn(wallets, 'active')).toEqual([false, true]);
    const moves = (
      await Promise.all(wallets.map((each) => list(`/wallets/${each.walletID}/transactions/pagination`)))
    ).flat();
    expect(statesIn(moves, 'transactionStatus')).toEqual(DECIDED_OR_NOT);
    const waiting = moves.filter((each) => each.transactionStatus === 'PENDING');
    expect(statesIn(waiting, 'entryType')).toEqual(['CREDIT', 'DEBIT']);
  });

  test('gives `member` loans, withdrawals, a wallet, schedules and guarantees, with room to ask for more', async () => {
    const [{ membershipCode: code, accountInfo, availableSavings }] = (await logIn('member')).user.members;
    expect(accountInfo.accountNumber).toMatch(/^\d{10}$/);
    expect(availableSavings).toBeGreaterThan(50_000);
    expect(await list(`/loans/pagination/member/${code}`)).toMatchObject([
      { requestStatus: 'APPROVED', outstandingLoanBalance: 75_000.01, pendingRepaymentAmount: 8333.33 },
      { requestStatus: 'CLOSED' },
    ]);
    expect(await list(`/withdrawals/pagination/member/${code}`)).toMatchObject([
      { requestStatus: 'PENDING' },
      { requestAmount: 30_000, approvedWithdrawalAmount: 20_000 },
    ]);
    expect(await ok(admin.get(`/wallets/member/${code}`))).toMatchObject([{ availableBalance: 78_000 }]);
    expect(statesIn(await ok(admin.get(`/schedules/member/${code}`)), 'status')).toEqual([
      'APPROVED',
      'PENDING',
      'SCHEDULED',
    ]);
    const [unanswered, holding] = await ok(admin.get(`/loans/guarantees/member/${code}`));
    expect([unanswered.status, holding.held > 0]).toEqual(['PENDING', true]);
  });

  test('has a member in each state of the lifecycle, and closures with and without an obstacle', async () => {
    const members = (await list('/members/pagination', 'sort=membershipCode')).filter(
      (member) => member.suspended || member.closureStatus,
    );
    expect(members).toMatchObject([
      { closureStatus: 'REQUEST_ACCOUNT_CLOSE', leaving: { reason: 'DIED', death: 'RECORDED' } },
      { closureStatus: 'CLOSED', leaving: { reason: 'TRANSFERRED' } },
      { closureStatus: 'CLOSED', leaving: { reason: 'RETIRED' } },
      { closureStatus: 'CLOSED', leaving: { reason: 'DIED', death: 'CONFIRMED' } },
      { suspended: true, id: (await logIn('suspended')).user.members[0].id },
      { closureStatus: 'REQUEST_ACCOUNT_CLOSE' },
      { closureStatus: 'REQUEST_ACCOUNT_CLOSE' },
      { closureStatus: 'CLOSED', deleted: false, clearedBalance: 0 },
      { closureStatus: 'REQUEST_ACCOUNT_OPEN' },
      { closureStatus: 'CANCELLED', closed: true },
      { deleted: true },
    ]);
    const previewOf = (index: number) => ok(admin.get(`/members/${members[index].membershipCode}/closure`));
    expect(await previewOf(5)).toMatchObject({ payout: 40_000, obstacles: [] });
    expect((await previewOf(6)).obstacles).toEqual([expect.stringMatching(/^Withdrawal WDR/)]);
  });

  test('has arrears of every age, and a defaulter whose recovery would reach his guarantors', async () => {
    const arrears = await list('/arrears/pagination');
    expect(statesIn(arrears, 'age')).toEqual(['1-30', '31-60', '61-90', 'over-90']);
    const [{ loanReferenceNumber, warnedAt }] = arrears;
    const { sources, obstacle } = await ok(admin.get(`/loans/${loanReferenceNumber}/recovery`));
    expect([warnedAt, obstacle]).toEqual([expect.any(String), null]);
    expect(sources.map(({ role, account }) => `${role} ${account}`)).toEqual([
      ...['savings', 'profit', 'investment'].map((account) => `BORROWER ${account}`),
      ...Array(2).fill('GUARANTOR savings'),
    ]);
  });

  test('has corrections, a distribution with its locked months, and a surplus still to share', async () => {
    expect((await list('/corrections/pagination')).slice(0, 2)).toMatchObject([
      { status: 'PENDING', requestedBy: { firstName: 'Ibrahim' }, concernsCaller: false },
      { status: 'APPROVED', kind: 'REVERSAL' },
    ]);
    const [{ membershipCode }] = (await logIn('member')).user.members;
    const [{ amount, distribution }] = await ok(admin.get(`/members/${membershipCode}/shares`));
    expect([amount > 0, distribution.surplus]).toEqual([true, 286_400 - 18_500 - 4250.5]);
    const months = await ok(admin.get('/books/months'));
    expect(months.map((month) => month.locked)).toEqual([...Array(9).fill(false), ...Array(9).fill(true)]);
    expect(await ok(admin.get('/distributions/preview'))).toMatchObject({
      startMonth: '2027-04',
      endMonth: '2027-12',
      // A venture's profit and five installments' margin, less two expenses and a write-off.
      surplus: 372_500 + 5 * 500 - 45_000 - 3870.25 - 18_000,
      obstacle: null,
    });
  });

  const memberNamed = async (name: string) => (await list('/members/pagination', `search=${name}`))[0];
  const loansOf = async (name: string) => list(`/loans/pagination/member/${(await memberNamed(name)).membershipCode}`);
  const payoutsOf = async (name: string) =>
    (await list('/payouts/pagination', `search=${(await memberNamed(name)).membershipCode}`)).toReversed();

  test('has an Emergency kind of loan, and a running loan of it', async () => {
    expect((await loansOf('Omoregie'))[0]).toMatchObject({
      kind: { name: 'Emergency' },
      tenorOfLoan: 4,
      outstandingLoanBalance: 12_000,
    });
  });

  test('has each change to a loan approved, and one that can be approved now', async () => {
    const changes = await list('/loan-changes/pagination');
    const approved = changes.filter(({ status }) => status === 'APPROVED');
    expect(statesIn(approved, 'kind')).toEqual(CHANGE_KIND_NAMES.toSorted());
    expect(changes.filter(({ status }) => status === 'PENDING')).toMatchObject([
      { kind: 'RESCHEDULE', obstacle: null },
    ]);
    expect((await logIn('borrower')).user.members).toMatchObject([{ outstandingLoanBalance: 44_000 }]);
    expect(await loansOf('Mshelia')).toMatchObject([{ requestStatus: 'CLOSED', writtenOffLeft: 18_000 }]);
  });

  test('has a borrower who owes his guarantors, and `guarantor` sees it', async () => {
    expect(await loansOf('Okeke')).toMatchObject([{ owedToGuarantors: [{ amount: 12_000 }, { amount: 12_000 }] }]);
    const [{ membershipCode }] = (await logIn('guarantor')).user.members;
    const guarantees = await ok(admin.get(`/loans/guarantees/member/${membershipCode}`));
    expect(guarantees.flatMap(({ owedToYou }) => owedToYou ?? [])).toEqual([12_000]);
  });

  test('has an open offer with a picture, stock, two orders partly repaid and one to deliver', async () => {
    const [offer] = await list('/offers/pagination');
    expect(offer).toMatchObject({ isOpen: true, left: 7, inStock: 3, delivered: 2, awaitingDelivery: 1 });
    expect((await app.visitor.get(pathOf(offer.pictureUrl))).bytes.toString('latin1', 1, 4)).toBe('PNG');
    const orders = (await list('/loans/pagination')).filter(({ goods }) => goods);
    expect(orders.map((order) => order.outstandingLoanBalance).toSorted((a, b) => a - b)).toEqual([0, 15_000, 20_000]);
  });

  test('has a leaver who still owes and can sign in, and another with a further payout', async () => {
    expect((await logIn('debtor')).user.members).toMatchObject([{ closed: true, outstandingLoanBalance: 19_000 }]);
    expect(await payoutsOf('Maikasuwa')).toMatchObject([
      { kind: 'closure', amount: 40_000 },
      { kind: 'furtherPayout', amount: 10_000 },
    ]);
  });

  test("has `member`'s nominees, a death paid to nominees, and one that `admin` can confirm", async () => {
    expect((await logIn('member')).user.members[0].nominees).toMatchObject([{ share: 60 }, { share: 40 }]);
    expect((await payoutsOf('Dikko')).filter(({ payee }) => payee)).toMatchObject([
      { payee: 'Lami Dikko', amount: 15_000, status: 'PAID' },
      { payee: 'Isa Dikko', amount: 9000, status: 'PAID' },
      { payee: 'Talatu Dikko', amount: 6000, status: 'PAID' },
    ]);
    const { leaving, nominees } = await memberNamed('Inyang');
    expect([leaving.recordedBy, nominees.length]).toEqual([(await logIn('treasurer')).user.id, 2]);
  });

  test('gives `twoprofiles` a profile in each of two cooperatives', async () => {
    expect((await logIn('twoprofiles')).user.members).toMatchObject([
      { approvedMembership: true, clearedBalance: 40_000, cooperative: { name: 'Amana Sample Cooperative' } },
      { approvedMembership: true, membershipCode: 'UNITY0001' },
    ]);
  });

  test('has the same history when it is made again later that day', async () => {
    const again = await openEmptyApp();
    onTestFinished(() => again.close());
    const history = async (each: EmptyApp) => {
      const { members, mandates, entries, lines, accounts, audit_records } = await each.snapshot();
      // A file's id is a secret, and so is new each time.
      const people = members.map((row) => row.replace(/("deathFileId":)"[\w-]+"/, '$1true'));
      return { people, mandates, entries, lines, accounts, audit_records };
    };
    expect(await history(await seeded(again, '2028-01-01T22:00:00Z'))).toEqual(await history(app));
  });
});

// The command always uses the embedded database.
test.skipIf(onPostgres)(
  'the command survives being killed while seeding, ignores real settings, and keeps its data',
  async () => {
    const storage = await freshStorage();
    onTestFinished(() => storage.remove());
    const folder = join(storage.dataDir, 'demo');
    const unusable = { DATABASE_URL: 'unusable', SMTP_URL: 'unusable', MAIL_FROM: 'unusable', ADMIN_PASSWORD: 'short' };
    const start = () => runCommand('demo', { PORT: '0', DATA_DIR: storage.dataDir, ...unusable });

    const killed = start();
    const hasBegun = () => expect(readdirSync(folder, { recursive: true }).join()).toContain('amana.db-wal');
    await vi.waitFor(hasBegun, { timeout: 50_000 });
    await killed.stop('SIGKILL');
    expect(existsSync(join(folder, 'amana.db'))).toBe(false);

    const first = start();
    const server = over(await first.ready());
    expect(first.output()).toContain(
      'superadmin, admin, secretary, auditor or member, with the password demo-password',
    );
    const { token } = (await server.logIn('admin', 'demo-password')).data;
    const [applicant] = (await server.call('/users/verified/false', undefined, token)).data;
    await server.call(`/auth/verify/email/${applicant.emailVerificationCode}`, undefined, token);
    expect(await first.stop()).toBe(0);
    expect(readdirSync(storage.dataDir)).toEqual(['demo']);
    expect(readdirSync(folder).join()).not.toContain('unfinished');

    const restarted = over(await start().ready());
    expect((await restarted.call('/users/verified/false', undefined, token)).data).toHaveLength(2);
  },
);
