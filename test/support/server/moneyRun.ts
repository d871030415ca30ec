import { expect } from 'vitest';
import { ok, type Reply } from './client';
import { MANDATE, Model, TENOR, type Distribution, type Person, type Request } from './moneyModel';
import type { Kind } from './office';
import { DEFAULTERS, type Treasury } from './treasury';

/** One step, before it meets the state that gives its numbers a meaning. */
export interface Step {
  operation: keyof Awaited<ReturnType<typeof startRun>>['operations'];
  /** Chooses the member or the record. */
  pick: number;
  /** In hundredths of whatever limit applies. 101 is one kobo too much. */
  size: number;
  /** Chooses among the operation's variants, from 0 to 9. */
  variant: number;
}

type Attempt = [made: Request[] | false, call: Promise<Reply>] | undefined;

const KINDS: Record<Request['kind'], Kind> = {
  month: 'contribution',
  extra: 'contribution',
  loan: 'loan',
  repayment: 'repayment',
  withdrawal: 'withdrawal',
  deposit: 'transaction',
  debit: 'transaction',
};

const naira = (amount: number) => amount / 100;
const sized = (limit: number, size: number) => Math.max(size > 100 ? limit + 1 : Math.floor((limit * size) / 100), 1);
const among = <T>(choices: T[], pick: number): T | undefined => choices[pick % choices.length];

/** Three members of a new cooperative, and the model of them. Each operation is put to the model and to the API alike. */
export async function startRun(app: Treasury, reachesInvestment: boolean) {
  const { loanPolicy, withdrawalPolicy } = (await ok(app.admin.get(`/users/${app.admin.id}`))).configuration;
  await app.reconfigure({
    ...DEFAULTERS,
    loanPolicy: { ...loanPolicy, tenorOfLoan: TENOR },
    withdrawalPolicy: { ...withdrawalPolicy, withdrawalNotMoreThanSavings: !reachesInvestment },
  });
  const members = new Map();
  for (const savings of [100_000, 60_000, 150_000]) {
    const member = await app.addHolder(savings);
    const person = { savings: savings * 100, investment: 1500_00, profit: 0, wallet: 30_000_00 };
    members.set(person, { ...member, wallet: await member.walletWith(30_000) });
  }
  const people: Person[] = [...members.keys()];
  const model = new Model(people, reachesInvestment);
  const records = new Map<Request | Distribution, Reply['data']>();
  let year = 2030;

  const running = () => model.loans.filter((loan) => loan.status === 'APPROVED');
  /** Mostly one that is waiting, and the loans among them more often than the rest. */
  function toDecide({ operation, pick, variant }: Step) {
    if (variant < (operation === 'approve' ? 1 : 3)) return among(model.requests, pick);
    const waiting = model.requests.filter((each) => each.status === 'PENDING');
    const aboutLoans = waiting.filter((each) => each.kind === 'loan' || each.loan);
    return among(variant < 5 && aboutLoans.length > 0 ? aboutLoans : waiting, pick);
  }

  async function reversal(of: Request | Distribution) {
    const asked = await app.askToReverse(records.get(of));
    return asked.status === 201 ? app.rule(asked.data) : asked;
  }

  const operations = {
    reverse({ pick, variant }: Step): Attempt {
      const approved = model.requests.filter((each) => each.status === 'APPROVED');
      const request = among(variant === 0 ? model.requests : approved.filter((each) => variant > 5 || each.loan), pick);
      return request && [model.reverse(request), reversal(request)];
    },
    recover({ pick }: Step): Attempt {
      const loan = among(running(), pick);
      if (!loan) return undefined;
      const record = records.get(loan);
      const call = app.admin.post(`/loans/${record.loanReferenceNumber}/recovery`).then(async (reply) => ({
        ...reply,
        data: (await app.repayments(record)).toSorted((a, b) => b.id - a.id),
      }));
      return [model.recover(loan), call];
    },
    distribute({ size, variant }: Step): Attempt {
      const monthAt = (count: number) => new Date(Date.UTC(2027, count)).toISOString().slice(0, 7);
      const [ended, surplus] = [monthAt(model.month), Math.sign(variant - 2) * size * 3001];
      const made = model.distribute(surplus);
      async function call() {
        const [debit, credit] = surplus > 0 ? ['bank', 'income'] : ['expenses', 'bank'];
        if (surplus !== 0) await app.enter(debit, credit, naira(Math.abs(surplus)), `${ended}-15`);
        app.on(`${monthAt(model.month)}-15`);
        const reply = await app.admin.post('/distributions', { startMonth: ended, endMonth: ended });
        if (made) records.set(model.distributions.at(-1)!, reply.data);
        return reply;
      }
      return [made, call()];
    },
    reverseDistribution({ pick, variant }: Step): Attempt {
      const distribution = variant < 6 ? model.distributions.at(-1) : among(model.distributions, pick);
      return distribution && [model.reverseDistribution(distribution), reversal(distribution)];
    },
    contribute({ pick, size, variant }: Step): Attempt {
      const loan = variant < 6 ? among(running(), pick) : undefined;
      const by = loan?.by ?? among(people, pick)!;
      const [voluntary, extra, fromWallet] = [size * 7, variant % 3 === 0 ? size * 101 : 0, variant % 2 === 0];
      const repay = loan && { loan, amount: sized(Math.min(model.unpaid(loan), MANDATE), size) };
      const item = {
        voluntaryAmount: naira(voluntary),
        savingsAmount: naira(extra),
        wallet: fromWallet ? members.get(by).wallet.walletID : null,
        outStandingRepayments: repay && [{ ...records.get(repay.loan), amount: naira(repay.amount) }],
      };
      return [
        model.contribute(by, voluntary, extra, fromWallet, repay),
        members.get(by).pay([`10-01-${year++}`], item),
      ];
    },
    borrow({ pick, size, variant }: Step): Attempt {
      const by = among(people, pick)!;
      const named = variant < 6 ? people.filter((each) => each !== by).toReversed() : [];
      const amount = sized(model.loanable(by, variant < 7 ? 2 : 1), size);
      const guarantors = named.map((each) => members.get(each));
      return [model.borrow(by, amount, named), members.get(by).borrow(naira(amount), guarantors)];
    },
    answer({ pick, variant }: Step): Attempt {
      const all = model.loans.flatMap((loan) => loan.guarantors.map((guarantor) => ({ loan, guarantor })));
      const wanted = all.filter(({ loan, guarantor }) => loan.status === 'PENDING' && guarantor.answer !== 'ACCEPTED');
      const { loan, guarantor } = among(variant === 0 ? all : wanted, pick) ?? {};
      if (!loan || !guarantor) return undefined;
      const answer = variant < 2 ? 'REFUSED' : 'ACCEPTED';
      return [model.answer(loan, guarantor, answer), members.get(guarantor.person).answer(records.get(loan), answer)];
    },
    repay({ pick, size, variant }: Step): Attempt {
      const loan = among(running(), pick);
      if (!loan) return undefined;
      const count = variant < 4 ? (variant % TENOR) + 1 : undefined;
      const amount = count ? model.priceOf(loan, count) : sized(model.unpaid(loan), size);
      const payment = count ? { numberOfRepayment: count } : { amount: naira(amount) };
      const { loanReferenceNumber } = records.get(loan);
      return [model.repay(loan, amount), members.get(loan.by).repay({ loanReferenceNumber, ...payment })];
    },
    withdraw({ pick, size }: Step): Attempt {
      const by = among(people, pick)!;
      const amount = sized(model.withdrawable(by), size);
      return [model.withdraw(by, amount), members.get(by).withdraw(naira(amount))];
    },
    deposit({ pick, size }: Step): Attempt {
      const by = among(people, pick)!;
      return [model.deposit(by, size * 50_001), members.get(by).deposit(members.get(by).wallet, naira(size * 50_001))];
    },
    debit({ pick, size }: Step): Attempt {
      const by = among(people, pick)!;
      const amount = sized(model.inWallet(by), size);
      return [model.debit(by, amount), members.get(by).debit(members.get(by).wallet, naira(amount))];
    },
    approve(step: Step): Attempt {
      const request = toDecide(step);
      if (!request) return undefined;
      const amount = sized(request.amount, step.size);
      return [model.approve(request, amount), app.approve(KINDS[request.kind], records.get(request), naira(amount))];
    },
    decline(step: Step): Attempt {
      const request = toDecide(step);
      return request && [model.decline(request), app.decline(KINDS[request.kind], records.get(request))];
    },
    takeBack(step: Step): Attempt {
      const request = toDecide(step);
      return request && [model.decline(request), members.get(request.by).takeBack(records.get(request))];
    },
  };

  /** Whether both accepted it. Undefined if there was nothing to do it to. */
  async function take(step: Step) {
    const [made, call] = operations[step.operation](step) ?? [];
    if (!call) return undefined;
    const { status, message, data } = await call;
    expect(made ? [200, 201] : [409, 422], `${step.operation}: ${message}`).toContain(status);
    for (const [index, request] of (made || []).entries()) {
      // A contribution's reply leaves out the repayment that it made.
      records.set(request, [data].flat()[index] ?? (await app.repayments(records.get(request.loan!)))[0]);
    }
    return Boolean(made);
  }

  async function expectAgreement() {
    const list = async (area: string, sort: string) =>
      (await ok(app.admin.get(`/${area}/pagination?sort=${sort}&per_page=500`))).data;
    const inNaira = (amounts: Record<string, number>) =>
      Object.fromEntries(
        Object.entries(amounts).map(([name, amount]) => {
          expect(amount, name).toBeGreaterThanOrEqual(0);
          return [name, naira(amount)];
        }),
      );
    expect(await list('members', 'membershipCode')).toMatchObject(
      people.map((person) =>
        inNaira({
          savingsBalance: person.savings,
          investmentBalance: person.investment,
          profitBalance: person.profit,
          unClearedBalance: model.pending(person, (each) => KINDS[each.kind] === 'contribution'),
          reservedSavings: model.reservedSavings(person),
          heldForGuarantees: model.held(person),
          freeSavings: model.free(person),
          availableSavings: model.available(person),
          availableInvestment: person.investment - model.reservedInvestment(person),
          outstandingLoanBalance: model.owed(person),
          pendingLoanAmount: model.askedToBorrow(person),
        }),
      ),
    );
    expect(await list('wallets', 'membershipCode')).toMatchObject(
      people.map((person) => inNaira({ balance: person.wallet, availableBalance: model.inWallet(person) })),
    );
    expect(await list('loans', 'loanReferenceNumber')).toMatchObject(
      model.loans.map((loan) => ({
        requestStatus: loan.status,
        ...inNaira({
          outstandingLoanBalance: loan.granted - loan.repaid,
          pendingRepaymentAmount: model.beingRepaid(loan),
        }),
        guarantors: loan.guarantors
          .toReversed()
          .map(({ person, answer }) => ({ status: answer, held: naira(model.holdOn(loan, person)) })),
      })),
    );
    const late = running().filter((loan) => model.overdue(loan) > 0);
    expect(Object.fromEntries((await app.list('/arrears')).map((each) => [each.id, each.overdueAmount]))).toEqual(
      Object.fromEntries(late.map((loan) => [records.get(loan).id, naira(model.overdue(loan))])),
    );
  }

  return { model, operations, take, expectAgreement };
}
