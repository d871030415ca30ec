// The model of `creditSequences` decides each request at once. Here requests wait, and are decided in any order.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { differencesIn, expectSoundBooks } from '../support/server/books';
import { ok } from '../support/server/client';
import { nominee, startCredit, type Credit } from '../support/server/credit';
import { STEPS } from '../support/server/standing';

// For a longer search: MONEY_SEED=7 MONEY_RUNS=100.
const seed = Number(process.env.MONEY_SEED ?? 1);
const numRuns = Number(process.env.MONEY_RUNS ?? 2);

type Pick = <Item>(items: Item[]) => Item;

/** Each returns the server's reply, or nothing if there is nothing to act on. */
async function operationsOn(app: Credit) {
  const members = [];
  for (const savings of [40_000, 40_000, 200_000, 150_000, 20_000, 300_000]) members.push(await app.addHolder(savings));
  const { id: kindId } = await ok(
    app.admin.post('/loan-kinds', {
      name: 'Emergency',
      cap: 80_000,
      tenorOfLoan: 2,
      eligibleContributionPeriod: 0,
      noOfGuarantorRequired: 0,
      fromPercentSavingsRequiresGuarantor: 100,
    }),
  );
  const offer = await app.offer({ cost: 30_000.01, price: 33_333.35, quantity: 6, months: 2, closesOn: '31-12-2099' });
  await ok(app.moveStock(offer, 'PURCHASE', 4));
  await members[0].loanOf(80_000, members.slice(2, 4), { months: 2 });
  await members[1].loanOf(79_000, [], { kindId });
  const amounts = [0.01, 1000, 7777.77, 20_000, 38_000, 60_000];
  let month = 2027 * 12 + 5;
  const monthText = () => `${String((month % 12) + 1).padStart(2, '0')}-${Math.floor(month / 12)}`;

  const on = (path: string, query: string, act: (record, pick: Pick) => Promise<unknown>) => async (pick: Pick) => {
    const record = pick(await app.list(path, query));
    return record && act(record, pick);
  };
  const verdict = (pick: Pick) => pick(['APPROVED', 'APPROVED', 'APPROVED', 'DECLINED']);
  const decide = (kind, record, pick: Pick) => (verdict(pick) === 'APPROVED' ? app.approve : app.decline)(kind, record);
  const two = (pick: Pick) => [pick(members.slice(2, 4)), pick(members.slice(4))];

  return {
    borrow: (pick) => pick(members).borrow(pick(amounts.slice(1)), two(pick), { months: 3 }),
    order: (pick) => app.order(offer, pick(members), { guarantors: two(pick).map(({ code }) => code) }),
    withdraw: (pick) => pick(members).withdraw(pick(amounts)),
    decideWithdrawal: on('/withdrawals', 'status=PENDING', (record, pick) => decide('withdrawal', record, pick)),
    decideLoan: on('/loans', 'status=PENDING', async (loan, pick) => {
      for (const { membershipCode: code } of loan.guarantors) await app.consent(loan, { code });
      return decide('loan', loan, pick);
    }),
    askChange: on('/loans', 'status=APPROVED', (loan, pick) => {
      const [kind, terms] = pick<[string, object]>([
        ['REPAY_FROM_SAVINGS', { amount: pick(amounts) }],
        ['RESCHEDULE', { months: 5 }],
        ['TOP_UP', { amount: pick(amounts), months: 2 }],
        [
          'REPLACE_GUARANTOR',
          { guarantor: pick(loan.guarantors)?.['membershipCode'], newGuarantors: [pick(members).code] },
        ],
        ['WRITE_OFF', {}],
      ]);
      return app.askChange(loan, kind, terms);
    }),
    decideChange: on('/loan-changes', 'status=PENDING', async (change, pick) => {
      for (const { membershipCode: code } of change.consents) await app.consent(change, { code });
      return app.ruleOnChange(change, verdict(pick));
    }),
    repay: on('/loans', '', ({ membershipCode, loanReferenceNumber }, pick) =>
      app.secretary.post('/loanrepayments/submit', {
        membershipCode,
        loanReferenceNumber,
        amount: pick(amounts),
        toGuarantors: pick([false, false, true]),
      }),
    ),
    decideRepayment: on('/loanrepayments', 'status=PENDING', (record, pick) => decide('repayment', record, pick)),
    payroll: (pick) =>
      app.secretary.post('/contributions', [
        {
          membershipCode: pick(members).code,
          contributionDate: `01-${monthText()}`,
          amount: 1000,
          loanRepayment: pick(amounts),
        },
      ]),
    decideBatch: on('/batches', 'status=PENDING', ({ id }, pick) =>
      app.admin.post(`/batches/${id}/status`, { status: verdict(pick) }),
    ),
    recover: on('/loans', 'status=APPROVED', (loan) => app.recover(loan)),
    wait() {
      month += 1;
      app.on(`${monthText().split('-').reverse().join('-')}-20`);
      return app.admin.get('/desk');
    },
    async leave(pick) {
      const member = pick(members);
      await app.leave(member, 'RESIGNED');
      const reply = await app.closeAccount(member);
      if (reply.status !== 200) await app.admin.post(...STEPS.declineClosure(member.code));
      return reply;
    },
    async die(pick) {
      const member = pick(members);
      await app.nominate(member, [nominee('Amina', 33.33), nominee('Bayo', 66.67)], member);
      await app.recordDeath(member);
      await app.death('confirm', member);
      const reply = await app.closeAccount(member);
      if (reply.status !== 200) await app.death('undo', member);
      return reply;
    },
    askToReverse: async (pick) => app.askToReverse(pick((await app.list('/books/entries')).slice(0, 8))),
    decideReversal: on('/corrections', 'status=PENDING', (correction, pick) => app.rule(correction, verdict(pick))),
    payOut: on('/payouts', 'status=DUE', ({ reference }) =>
      app.admin.post(`/payouts/${reference}/paid`, { bankReference: '1' }),
    ),
  } as Record<string, (pick: Pick) => Promise<{ status: number; message?: string } | undefined>>;
}

const OFTEN = ['askChange', 'decideChange', 'repay', 'decideRepayment', 'recover', 'askToReverse', 'decideReversal'];

test(
  'requests that are decided out of turn are carried out or refused, and the books verify',
  { timeout: numRuns * 90_000 },
  async () => {
    const untaken = new Set<string>();
    const anySteps = fc.array(fc.noBias(fc.array(fc.nat(9999), { minLength: 6, maxLength: 6 })), {
      minLength: 200,
      maxLength: 200,
    });
    let names: string[];
    const sequences = fc.asyncProperty(anySteps, async (steps) => {
      const app = await startCredit();
      const operations = await operationsOn(app);
      if (!names) for (const name of (names = [...Object.keys(operations), ...OFTEN, ...OFTEN])) untaken.add(name);
      const told: string[] = [];
      for (const choices of steps) {
        const pick: Pick = (items) => items[(choices.pop() ?? 0) % items.length];
        const name = pick(names);
        const reply = await operations[name](pick);
        if (!reply) continue;
        told.push(`${name}: ${reply.status} ${reply.message ?? ''}`);
        expect(reply.status, told.slice(-20).join('\n')).toBeLessThan(500);
        if (reply.status >= 300) continue;
        untaken.delete(name);
        expect(await differencesIn(app), told.slice(-20).join('\n')).toEqual([]);
      }
      await expectSoundBooks(app.db);
    });
    await fc.assert(sequences, { seed, numRuns, endOnFailure: true });
    expect([...untaken]).toEqual([]);
  },
);
