import { expect } from 'vitest';
import { bankRunOf } from './bankRun';
import { dayIn, endOf } from './bookModel';
import { ok, type Reply } from './client';
import { MANDATE, Model, TENOR, type Distribution, type Earning, type Person, type Request } from './moneyModel';
import { decisionOf, type Kind } from './office';
import { upload, type Row } from './payrollModel';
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

const monthAt = (month: number) => dayIn(month, 1).slice(0, 7);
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
  const records = new Map<Request | Distribution | Earning, Reply['data']>();
  const rows: Row[] = [];
  let farMonth = 36;
  const bank = bankRunOf(app, model, records);

  const running = () => model.loans.filter((loan) => loan.status === 'APPROVED');
  /** Mostly one that is waiting, and the loans among them more often than the rest. */
  function toDecide({ operation, pick, variant }: Step) {
    if (variant < (operation === 'approve' ? 1 : 3)) return among(model.requests, pick);
    const waiting = model.requests.filter((each) => each.status === 'PENDING');
    const aboutLoans = waiting.filter((each) => each.kind === 'loan' || each.loan);
    return among(variant < 5 && aboutLoans.length > 0 ? aboutLoans : waiting, pick);
  }

  async function reversal(of: Request | Distribution | Earning) {
    const asked = await app.askToReverse(records.get(of));
    return asked.status === 201 ? app.rule(asked.data) : asked;
  }

  /** The model has just taken it as its latest earning, unless it is to be refused. */
  async function enter(amount: number, date: string, bookLate: boolean) {
    const [debit, credit] = amount > 0 ? ['bank', 'income'] : ['expenses', 'bank'];
    const entry = { debit, credit, amount: naira(Math.abs(amount)), date, reason: 'Sundries', bookLate };
    const asked = await app.superadmin.post('/corrections/entries', entry);
    if (asked.status !== 201) return asked;
    records.set(model.earnings.at(-1)!, asked.data);
    return app.rule(asked.data);
  }

  function send(row: Row, bookLate: boolean): Attempt {
    const { month, extra, repayment } = row.amounts;
    const cells = { amount: naira(month), savingsAmount: naira(extra), loanRepayment: naira(repayment) };
    const item = {
      membershipCode: members.get(row.by).code,
      contributionDate: dayIn(row.month, 10),
      ...cells,
      bookLate,
    };
    return [upload(model, row, bookLate), app.secretary.post('/contributions', [item])];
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
      return [model.recover(loan), app.admin.post(`/loans/${record.loanReferenceNumber}/recovery`)];
    },
    /** Earns something today, goes on to the next month, and shares all that has ended. */
    distribute({ size, variant }: Step): Attempt {
      const [surplus, date] = [Math.sign(variant - 2) * size * 3001, model.today];
      if (surplus !== 0) model.earn(surplus, date, false);
      model.month++;
      const { first, last } = model.unshared;
      const made = model.distribute();
      async function call() {
        if (surplus !== 0) await ok(enter(surplus, date, false));
        app.on(model.today);
        const reply = await app.admin.post('/distributions', { startMonth: monthAt(first), endMonth: monthAt(last) });
        if (!made || reply.status !== 201) return reply;
        const { moves, shared } = model.distributions.at(-1)!;
        records.set(model.distributions.at(-1)!, reply.data);
        const shares = await app.list(`/distributions/${reply.data.id}/shares`);
        expect([reply.data.shared, shares.map(({ member, amount }) => [member.membershipCode, amount])]).toEqual([
          naira(shared),
          moves.map(([person, , amount]) => [members.get(person).code, naira(amount)]),
        ]);
        return reply;
      }
      return [made, call()];
    },

    backDate({ pick, size, variant }: Step): Attempt {
      const [amount, date, late] = [
        (variant < 3 ? -1 : 1) * size * 1701,
        dayIn(model.month - (pick % 4), 1 + (size % 14)),
        variant % 3 > 0,
      ];
      return [model.earn(amount, date, late), enter(amount, date, late)];
    },

    reverseEarning({ pick }: Step): Attempt {
      const earning = among(model.earnings, pick);
      return earning && [model.reverseEarning(earning), reversal(earning)];
    },

    lock({ pick, variant }: Step): Attempt {
      const month = variant === 0 ? model.month : model.month - 1 - (pick % 3);
      return [model.lock(month), app.admin.post(`/books/months/${monthAt(month)}/lock`)];
    },

    unlock({ pick }: Step): Attempt {
      const month = model.month - 1 - (pick % 3);
      return [model.unlock(month), app.superadmin.post(`/books/months/${monthAt(month)}/unlock`)];
    },

    upload({ pick, size, variant }: Step): Attempt {
      const by = (variant < 6 && among(running(), pick)?.by) || among(people, pick)!;
      const amounts = {
        month: variant % 4 === 0 ? 0 : MANDATE + size * 13,
        extra: size % 2 === 0 ? size * 57 : 0,
        repayment: variant < 8 ? sized(model.owed(by) + 100, size > 90 ? 100 : size / 4) : 0,
      };
      rows.push({ by, month: model.month + 1 - (pick % 4), amounts });
      return send(rows.at(-1)!, variant % 3 > 0);
    },

    /** Mostly with an Amount Deducted of 0 corrected. */
    uploadAgain({ pick, variant }: Step): Attempt {
      const row = among(rows, pick);
      if (!row) return undefined;
      return send(
        { ...row, amounts: { ...row.amounts, month: row.amounts.month || (variant > 1 ? MANDATE : 0) } },
        variant % 3 > 0,
      );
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
      const month = pick % 2 === 0 ? model.month + 1 - (size % 2) : farMonth++;
      return [
        model.contribute(by, month, voluntary, extra, fromWallet, repay),
        members.get(by).pay([dayIn(month, 10)], item),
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
      const bookLate = step.variant % 2 === 0;
      const isTransfer =
        ['month', 'extra', 'repayment', 'deposit'].includes(request.kind) && !request.fromWallet && !request.part;
      if (isTransfer && request.status === 'PENDING' && step.pick % 2 === 0)
        return [model.approve(request, amount, bookLate), bank.approveByMatch(request, step.pick % 4 === 0)];
      const [path, body] = decisionOf(KINDS[request.kind], records.get(request), 'APPROVED', { amount: naira(amount) });
      return [
        model.approve(request, amount, bookLate),
        app.admin.post(path, Array.isArray(body) ? [{ ...body[0], bookLate }] : body),
      ];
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
      // The reply to a contribution or a recovery leaves out the repayment that it made.
      const repayments = request.loan && (await app.repayments(records.get(request.loan)));
      records.set(request, repayments ? repayments.toSorted((a, b) => b.id - a.id)[0] : [data].flat()[index]);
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

  /** By month, the trial balance that it closed with when it was locked. */
  const lockedFigures = new Map<number, object>();

  async function expectClosingFigures() {
    const { books } = model;
    for (const month of lockedFigures.keys()) if (month > books.lockedTo) lockedFigures.delete(month);
    if (books.lockedTo > -Infinity) {
      const figures = await app.trialBalance(endOf(books.lockedTo));
      expect(figures, 'a locked month').toEqual(lockedFigures.get(books.lockedTo) ?? figures);
      lockedFigures.set(books.lockedTo, figures);
    }
    for (let month = Math.max(books.everLockedTo + 1, 0); month <= model.month; month++) {
      const day = endOf(month);
      const inNaira = (figures: object) =>
        Object.fromEntries(Object.entries(figures).map(([name, amount]) => [name, naira(amount)]));
      expect(await app.list('/books/members', `date=${day}`), day).toMatchObject(
        people.map((_, place) => inNaira(books.figuresOf(place, day))),
      );
      const { bank = 0, income = 0, expenses = 0 } = await app.trialBalance(day);
      expect([bank, 0 - Math.round((income + expenses) * 100)], day).toEqual([
        naira(books.sumOf('bank', day)),
        books.sumOf('earned', day),
      ]);
    }
  }

  return { model, bank, operations, take, expectAgreement, expectClosingFigures };
}
