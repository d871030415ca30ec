// Plays one operation on the model and on the server, and compares them.
import { expect } from 'vitest';
import { newConfiguration } from '../../../src/domain/configuration';
import { ok, type Reply } from './client';
import { nominee, type Credit } from './credit';
import { CreditModel, EMERGENCY, GOODS, NOMINEE_SHARES, total, type Loan } from './creditModel';
import { takeSteps } from './standing';

export interface Step {
  operation: string;
  pick: number;
  /** A percentage of the most that the rules allow. 101 is one kobo more. */
  size: number;
  variant: number;
}

/** Whether the model allows it, and the call that asks the server. A call may give `undo`, the record to reverse. */
type Move = [allowed: boolean, call: () => Promise<Reply & { undo?: object }>] | undefined;

const SAVINGS = [40_000_01, 60_000_00, 200_000_00, 150_000_50, 20_000_00, 300_000_00, 90_000_00];
const naira = (kobo: number) => kobo / 100;
const part = (most: number, size: number) => (size > 100 ? most + 1 : Math.floor((most * size) / 100));
const atLeastNaira = (kobo: number) => Math.max(kobo, 100);

export async function startCreditRun(app: Credit) {
  const members = [];
  for (const savings of SAVINGS) members.push(await app.addHolder(naira(savings)));
  const { tenorOfLoan: _, maxPercentSavingsLoanable: __, ...rules } = newConfiguration().loanPolicy;
  const emergency = await ok(
    app.admin.post('/loan-kinds', {
      ...rules,
      name: 'Emergency',
      noOfGuarantorRequired: 0,
      cap: naira(EMERGENCY.cap),
      tenorOfLoan: EMERGENCY.months,
    }),
  );
  const offer = await app.offer({
    ...GOODS,
    cost: naira(GOODS.cost),
    price: naira(GOODS.price),
    closesOn: '31-12-2099',
  });
  const model = new CreditModel(SAVINGS);
  const records = [];
  const paidLate = new Set<string>();
  let year = 2027;

  const everyone = members.map((_member, at) => at);
  const among = <Item>(items: Item[], pick: number): Item | undefined => items[pick % items.length];
  const codes = (people: number[]) => people.map((at) => members[at].code);
  const recordOf = (loan: Loan) => records[model.state.loans.indexOf(loan)];
  const outsiders = ({ by, guarantors }: Pick<Loan, 'by' | 'guarantors'>, from: number) =>
    [...everyone.slice(from % 7), ...everyone.slice(0, from % 7)].filter(
      (at) => at !== by && model.isOpen(at) && !guarantors.some(({ person }) => person === at),
    );
  const undoable = async (call: Promise<Reply>) => ({ ...(await call), undo: (await call).data });

  async function granted(asking: Promise<Reply>, guarantors: number[]) {
    const asked = await asking;
    if (asked.status !== 201) return asked;
    for (const at of guarantors) await ok(app.consent(asked.data, members[at]));
    const decided = await app.approve('loan', asked.data);
    if (decided.status === 200) records.push(asked.data);
    else await ok(app.decline('loan', asked.data));
    return { ...decided, undo: asked.data };
  }
  async function moved(kind: string, quantity: number, more?: object) {
    const reply = await app.moveStock(offer, kind, quantity, more);
    return { ...reply, undo: (await app.read(`/offers/${offer.id}`)).moves[0] };
  }
  const onLoan =
    (move: (loan: Loan, step: Step) => Move, fits = (loan: Loan) => loan.owed > 0) =>
    (step: Step) => {
      const loans = model.state.loans.filter(fits);
      const overdue = loans.filter(({ owed, notYetDue }) => owed > notYetDue);
      const loan = among(step.variant % 2 === 0 && overdue.length > 0 ? overdue : loans, step.pick);
      return loan && move(loan, step);
    };
  const onOpenMember = (move: (person: number, step: Step) => Move) => (step: Step) => {
    const open = everyone.filter(model.isOpen);
    return open.length > 3 ? move(among(open, step.pick), step) : undefined;
  };
  const guarantorsFor = (by: number, variant: number) =>
    outsiders({ by, guarantors: [] }, variant).slice(0, variant === 0 ? 0 : 2);

  const operations: Record<string, (step: Step) => Move> = {
    borrow: onOpenMember((by, { size, variant }) => {
      const kind = variant > 6 ? 'emergency' : 'ordinary';
      const [months, guarantors] = [1 + (size % 5), kind === 'emergency' ? [] : guarantorsFor(by, variant)];
      const amount = atLeastNaira(part(kind === 'emergency' ? EMERGENCY.cap : model.room(by), size));
      const terms = { months, kindId: kind === 'emergency' ? emergency.id : undefined };
      return [
        model.lend(by, kind, amount, months, guarantors),
        () =>
          granted(
            members[by].borrow(
              naira(amount),
              guarantors.map((at) => members[at]),
              terms,
            ),
            guarantors,
          ),
      ];
    }),
    order: onOpenMember((by, { variant }) => {
      const guarantors = guarantorsFor(by, variant);
      return [
        model.lend(by, 'goods', GOODS.price, GOODS.months, guarantors),
        () => granted(app.order(offer, members[by], { guarantors: codes(guarantors) }), guarantors),
      ];
    }),
    buy: ({ variant }) => [model.buy(1 + (variant % 4)), () => moved('PURCHASE', 1 + (variant % 4))],
    returnStock({ size }) {
      const refund = part(GOODS.cost, size);
      return [model.giveUpOne(refund), () => moved('RETURN', 1, { refund: naira(refund) })];
    },
    writeDown: () => [model.giveUpOne(0), () => moved('WRITE_DOWN', 1)],
    repay: onLoan((loan, { size }) => {
      const amount = part(loan.owed, size) || 1;
      return [model.repay(loan, amount), () => undoable(app.pay(recordOf(loan), naira(amount)))];
    }),
    payBack: onLoan(
      (loan, { size }) => {
        const amount = part(total(loan.owedTo) + loan.writtenOffLeft, size) || 1;
        return [
          model.payBack(loan, amount),
          () => undoable(app.pay(recordOf(loan), naira(amount), { toGuarantors: true })),
        ];
      },
      (loan) => total(loan.owedTo) + loan.writtenOffLeft > 0,
    ),
    repayFromSavings: onLoan(
      (loan, { size }) => {
        const amount =
          part(Math.min(loan.owed || total(loan.owedTo) + loan.writtenOffLeft, model.free(loan.by)), size) || 1;
        return [
          model.repayFromSavings(loan, amount),
          () => undoable(app.change(recordOf(loan), 'REPAY_FROM_SAVINGS', { amount: naira(amount) })),
        ];
      },
      (loan) => loan.owed + total(loan.owedTo) + loan.writtenOffLeft > 0,
    ),
    reschedule: onLoan(
      (loan, { size }) => [
        model.reschedule(loan, 1 + (size % 24)),
        () => app.change(recordOf(loan), 'RESCHEDULE', { months: 1 + (size % 24) }),
      ],
      ({ owed, by, guarantors }) => owed > 0 && [by, ...guarantors.map(({ person }) => person)].every(model.isOpen),
    ),
    topUp: onLoan((loan, { size, variant }) => {
      const amount = atLeastNaira(part(model.room(loan.by), size));
      const [months, newcomers] = [1 + variant, outsiders(loan, variant).slice(0, loan.guarantors.length > 0 ? 0 : 2)];
      const terms = { amount: naira(amount), months, newGuarantors: codes(newcomers) };
      return [
        model.topUp(loan, amount, months, newcomers),
        () => undoable(app.change(recordOf(loan), 'TOP_UP', terms)),
      ];
    }),
    replaceGuarantor: onLoan(
      (loan, { variant }) => {
        const [leaver, [joiner]] = [among(loan.guarantors, variant).person, outsiders(loan, variant)];
        if (joiner === undefined) return undefined;
        const terms = { guarantor: members[leaver].code, newGuarantors: codes([joiner]) };
        return [
          model.replaceGuarantor(loan, leaver, joiner),
          () => app.change(recordOf(loan), 'REPLACE_GUARANTOR', terms),
        ];
      },
      ({ owed, guarantors }) => owed > 0 && guarantors.length > 0,
    ),
    writeOff: onLoan((loan) => [model.writeOff(loan), () => undoable(app.change(recordOf(loan), 'WRITE_OFF'))]),
    lapse() {
      app.on(`${(year += 3)}-06-15`);
      return [model.lapse(), () => app.admin.get('/arrears/pagination')];
    },
    recover: onLoan((loan) => [
      model.recover(loan),
      async () => {
        const reply = await app.recover(recordOf(loan));
        return { ...reply, undo: (await app.repayments(recordOf(loan)))[0] };
      },
    ]),
    leave: onOpenMember((person) => [
      model.leave(person, 'left'),
      async () => {
        await ok(app.leave(members[person], 'RESIGNED'));
        const reply = await app.closeAccount(members[person]);
        if (reply.status !== 200) await takeSteps(app.admin, members[person], 'declineClosure');
        return reply;
      },
    ]),
    die: onOpenMember((person) => [
      model.leave(person, 'dead'),
      async () => {
        const family = NOMINEE_SHARES.map((share, at) => nominee(`Child ${at + 1}`, share / 100));
        await ok(app.nominate(members[person], family, members[person]));
        for (const { reference, status } of await app.payoutsOf(members[person]))
          if (status === 'DUE') await ok(app.admin.post(`/payouts/${reference}/paid`, { bankReference: '1' }));
        await app.dies(members[person], `14-06-${year}`);
        return app.closeAccount(members[person]);
      },
    ]),
    payLate({ pick, size }) {
      const person = among(
        everyone.filter((at) => !model.isOpen(at) && !paidLate.has(`${at} ${year}`)),
        pick,
      );
      if (person === undefined) return undefined;
      paidLate.add(`${person} ${year}`);
      return [
        model.paidLate(person, size * 500_01),
        async () => {
          await app.deduct(members[person], `10-07-${year}`, naira(size * 500_01));
          return app.admin.get(`/members/${members[person].code}`);
        },
      ];
    },
  };

  async function expectAgreement(said: string) {
    const { people, loans, books, inStock } = model.state;
    const [shown, listed] = [await app.list('/members'), await app.list('/loans')];
    const seen = {
      people: members.map(({ code }) => shown.find(({ membershipCode }) => membershipCode === code)),
      loans: records.map((record) => listed.find((each) => each.loanReferenceNumber === record.loanReferenceNumber)),
    };
    expect(seen, said).toMatchObject({
      people: people.map(({ savings, investment, standing }, at) => ({
        savingsBalance: naira(savings),
        investmentBalance: naira(investment),
        heldForGuarantees: naira(model.held(at)),
        availableSavings: naira(model.available(at)),
        closed: standing !== 'open',
      })),
      loans: loans.map((loan) => ({
        requestStatus: loan.owed > 0 ? 'APPROVED' : 'CLOSED',
        outstandingLoanBalance: naira(loan.owed),
        installmentAmount: naira(loan.installment),
      })),
    });
    const claims = seen.loans.map(({ writtenOff = 0, owedToGuarantors = [] }) => ({
      writtenOff,
      owedTo: members.map(({ code }) => owedToGuarantors.find((each) => each.membershipCode === code)?.amount ?? 0),
    }));
    expect(claims, said).toEqual(
      loans.map((loan) => ({ writtenOff: naira(loan.writtenOff), owedTo: loan.owedTo.map(naira) })),
    );

    const accounts = {
      bank: books.bank,
      expenses: books.expenses,
      income: -books.income,
      stock: inStock * GOODS.cost,
      loan: total(loans.map(({ owed }) => owed)),
      unearnedMargin: -total(loans.map(model.unearned)),
      savings: -total(people.map(({ savings }) => savings)),
      investment: -total(people.map(({ investment }) => investment)),
    };
    expect(await app.trialBalance(), said).toEqual(
      Object.fromEntries(Object.entries(accounts).flatMap(([name, kobo]) => (kobo ? [[name, naira(kobo)]] : []))),
    );
  }

  return {
    model,
    operations: Object.keys(operations),

    /** Returns what became of the step, or nothing if there was nothing to take it on. */
    async take(step: Step, reverses: boolean) {
      const [before, said] = [structuredClone(model.state), JSON.stringify(step)];
      const move = operations[step.operation](step);
      if (!move) return undefined;
      const { status, message, undo } = await move[1]();
      expect([status < 300, status < 500], `${said}: ${message}`).toEqual([move[0], true]);
      if (!move[0]) model.state = before;
      const unsettled = JSON.stringify(model.state);
      model.settleLeavers();
      await expectAgreement(said);
      if (!move[0]) return 'refused';
      // What has been paid on to a leaver must be reversed first.
      if (!reverses || !undo || JSON.stringify(model.state) !== unsettled) return 'accepted';

      await app.reverse(undo);
      model.state = before;
      records.length = before.loans.length;
      await expectAgreement(`the reversal of ${said}`);
      return 'reversed';
    },

    /** One write may pay a leaver in several parts, so only their totals are compared. */
    async expectPayouts() {
      for (const [at, { payouts }] of model.state.people.entries()) {
        const paid = (await app.payoutsOf(members[at])).filter(({ kind }) =>
          ['closure', 'furtherPayout'].includes(kind),
        );
        expect(total(paid.map(({ amount }) => Math.round(amount * 100)))).toBe(total(payouts));
      }
    },
  };
}
