// The business rules once more, in kobo and as plainly as they can be put. It imports nothing of the server's, so
// that it cannot share a mistake with it. Nothing is reserved here as a running total: it is added up from what is pending.

import { BALANCES, Books, dayIn, total, type Period } from './bookModel';

export const MANDATE = 10_000_00;
export const TENOR = 3;

export interface Person {
  savings: number;
  investment: number;
  profit: number;
  wallet: number;
}

type Move = [person: Person, balance: keyof Person, by: number];

export interface Distribution extends Period {
  /** Of those who had a weight. */
  moves: Move[];
  reversed: boolean;
}

interface Guarantor {
  person: Person;
  answer: string;
  /** Their share at approval, less what recoveries have taken from them. */
  most: number;
  /** What they stand for, and the part of it that their savings cover. */
  stake: number;
  held: number;
}

export interface Request {
  kind: 'month' | 'extra' | 'loan' | 'repayment' | 'withdrawal' | 'deposit' | 'debit';
  by: Person;
  amount: number;
  status: 'PENDING' | 'APPROVED' | 'DECLINED' | 'CLOSED';
  fromWallet?: boolean;
  /** Of a withdrawal: the part that savings could not give. */
  fromInvestment?: number;
  /** Of a repayment. */
  loan?: Loan;
  isRecovery?: boolean;
  /** The month that it pays, or that of its row. */
  month?: number;
  /** Of an upload: what payroll took it as, its own date, and whether it may be booked late. */
  part?: 'month' | 'extra' | 'repayment';
  date?: string;
  late?: boolean;
  /** What its approval did to people's balances. */
  moves?: Move[];
}

export interface Loan extends Request {
  guarantors: Guarantor[];
  lentIn: number;
  granted: number;
  repaid: number;
  /** What the guarantors together stood for at approval. */
  uncovered: number;
}

export interface Earning {
  amount: number;
  date: string;
  reversed: boolean;
}

/** By largest remainder, ties to the earlier. */
export function divide(amount: number, weights: number[]) {
  if (amount === 0) return weights.map(() => 0);
  const whole = BigInt(total(weights));
  const exact = weights.map((weight) => BigInt(amount) * BigInt(weight));
  const floors = exact.map((each) => Number(each / whole));
  const ahead = (at: number) =>
    exact.filter(
      (each, other) => each % whole > exact[at]! % whole || (each % whole === exact[at]! % whole && other < at),
    );
  return floors.map((floor, at) => floor + (ahead(at).length < amount - total(floors) ? 1 : 0));
}

/** A method that takes a request returns what it made, or false if the rules refuse it. */
export class Model {
  readonly requests: Request[] = [];
  readonly distributions: Distribution[] = [];
  /** Counted from January 2027. It is always the 15th. */
  month = 5;
  readonly earnings: Earning[] = [];
  readonly books = new Books();

  /** `people` are in the order of their membership codes, and all have enough months behind them to invest. */
  constructor(
    readonly people: Person[],
    private readonly reachesInvestment: boolean,
  ) {
    // Payroll brought ₦1,000 on the 10th of each month so far, half of it invested from April on, and the rest of the savings in January.
    for (let month = 0; month <= this.month; month++) {
      const investment = month < 3 ? 0 : 500_00;
      const extraOf = ({ savings }: Person) => (month === 0 ? savings - 4500_00 : 0);
      this.books.enter(
        {},
        dayIn(month, 10),
        people.map((each) => ({ investment, savings: 1000_00 - investment + extraOf(each) })),
      );
    }
    this.books.enter(
      {},
      this.today,
      people.map(({ wallet }) => ({ wallets: wallet })),
    );
  }

  get today() {
    return dayIn(this.month, 15);
  }

  private figures = () => this.people.map((each) => ({ ...each, wallets: each.wallet, loans: this.owed(each) }));

  /** Enters all that has changed since `before`. */
  private book(of: object, valueDay: string, before: ReturnType<Model['figures']>, movesCash = true) {
    const changes = this.figures().map((after, at) =>
      Object.fromEntries(BALANCES.map((name) => [name, after[name] - before[at]![name]])),
    );
    this.books.enter(of, valueDay, changes, { movesCash });
  }

  private standing = (by: Person, month: number) =>
    this.requests.filter((each) => each.by === by && each.month === month && each.status !== 'DECLINED');

  isPaid = (by: Person, month: number) =>
    (month >= 0 && month < 6) || this.standing(by, month).some(({ kind }) => kind === 'month');

  wasUploaded = (by: Person, month: number, part: Request['part']) =>
    (part === 'month' && month >= 0 && month < 6) ||
    (part === 'extra' && month === 0) ||
    this.standing(by, month).some((each) => each.part === part);

  get loans() {
    return this.requests.filter((each): each is Loan => each.kind === 'loan');
  }

  pending(person: Person, test: (each: Request) => unknown, part = (each: Request) => each.amount) {
    return total(
      this.requests.filter((each) => each.by === person && each.status === 'PENDING' && test(each)).map(part),
    );
  }

  private shareOf(amount: number, loan: Loan, person: Person) {
    const standing = this.people.filter((each) => loan.guarantors.some((guarantor) => guarantor.person === each));
    const place = standing.indexOf(person);
    return place < 0 ? 0 : Math.floor(amount / standing.length) + (place < amount % standing.length ? 1 : 0);
  }

  holdOn = (loan: Loan, person: Person) => loan.guarantors.find((each) => each.person === person)?.held ?? 0;
  held = (person: Person) => total(this.loans.map((loan) => this.holdOn(loan, person)));
  owed = (person: Person) =>
    total(this.loans.filter((loan) => loan.by === person).map((loan) => loan.granted - loan.repaid));
  askedToBorrow = (person: Person) => this.pending(person, (each) => each.kind === 'loan');
  beingRepaid = (loan: Loan) => this.pending(loan.by, (each) => each.loan === loan);
  unpaid = (loan: Loan) => loan.granted - loan.repaid - this.beingRepaid(loan);
  reservedInvestment = (person: Person) =>
    this.pending(
      person,
      (each) => each.fromInvestment,
      (each) => each.fromInvestment!,
    );
  reservedSavings = (person: Person) =>
    this.pending(person, (each) => each.kind === 'withdrawal') - this.reservedInvestment(person);
  free = (person: Person) => person.savings - this.reservedSavings(person) - this.held(person);
  available = (person: Person) => Math.max(this.free(person) - this.owed(person), 0);
  inWallet = (person: Person) => person.wallet - this.pending(person, (each) => each.fromWallet);
  loanable = (person: Person, times: number) =>
    times * this.free(person) - this.owed(person) - this.askedToBorrow(person);

  withdrawable(person: Person) {
    const goesOn = this.reachesInvestment && this.owed(person) === 0;
    return this.available(person) + (goesOn ? person.investment - this.reservedInvestment(person) : 0);
  }

  /** What it takes to have the next `count` installments full, or Infinity if there are not that many. */
  priceOf(loan: Loan, count: number) {
    const covered = loan.granted - this.unpaid(loan);
    const ends = Array.from({ length: TENOR }, (_, index) =>
      index === TENOR - 1 ? loan.granted : (index + 1) * Math.floor(loan.granted / TENOR),
    );
    return (ends.filter((end) => end > covered)[count - 1] ?? Infinity) - covered;
  }

  add(...made: Omit<Request, 'status'>[]) {
    const requests = made.map((each): Request => ({ ...each, status: 'PENDING' }));
    this.requests.push(...requests);
    return requests;
  }

  contribute(
    by: Person,
    month: number,
    voluntary: number,
    extra: number,
    fromWallet: boolean,
    repay?: { loan: Loan; amount: number },
  ) {
    const parts: Omit<Request, 'status' | 'by'>[] = [{ kind: 'month', month, amount: MANDATE + voluntary }];
    if (this.isPaid(by, month)) return false;
    if (extra > 0) parts.push({ kind: 'extra', amount: extra });
    if (repay) parts.push({ kind: 'repayment', ...repay });
    if (repay && repay.amount > this.unpaid(repay.loan)) return false;
    if (fromWallet && total(parts.map((part) => part.amount)) > this.inWallet(by)) return false;
    return this.add(...parts.map((part) => ({ ...part, by, fromWallet })));
  }

  borrow(by: Person, amount: number, named: Person[]) {
    if (amount > this.loanable(by, named.length >= 2 ? 2 : 1)) return false;
    const guarantors = named.map((person) => ({ person, answer: 'PENDING', most: 0, stake: 0, held: 0 }));
    const loan = { kind: 'loan' as const, by, amount, guarantors, granted: 0, repaid: 0, uncovered: 0, lentIn: 0 };
    return this.add(loan);
  }

  answer(loan: Loan, guarantor: Loan['guarantors'][number], answer: string) {
    if (loan.status !== 'PENDING') return false;
    guarantor.answer = answer;
    return [];
  }

  repay = (loan: Loan, amount: number) =>
    amount <= this.unpaid(loan) && this.add({ kind: 'repayment', by: loan.by, amount, loan });
  deposit = (by: Person, amount: number) => this.add({ kind: 'deposit', by, amount });
  debit = (by: Person, amount: number) =>
    amount <= this.inWallet(by) && this.add({ kind: 'debit', by, amount, fromWallet: true });

  withdraw(by: Person, amount: number) {
    const fromInvestment = Math.max(amount - this.available(by), 0);
    return amount <= this.withdrawable(by) && this.add({ kind: 'withdrawal', by, amount, fromInvestment });
  }

  /** Also what taking it back does. */
  decline(request: Request) {
    if (request.status !== 'PENDING') return false;
    request.status = 'DECLINED';
    return [];
  }

  /** `amount` counts only for a loan or a withdrawal. */
  approve(request: Request, amount: number, bookLate: boolean) {
    const valueDay = request.date && request.date < this.today ? request.date : this.today;
    if (request.status !== 'PENDING' || (this.books.isLocked(valueDay) && !request.late && !bookLate)) return false;
    request.status = 'APPROVED';
    const [before, figures] = [{ ...request.by }, this.figures()];
    if (!this.settle(request, amount)) {
      request.status = 'PENDING';
      return false;
    }
    const { by } = request;
    request.moves = (['savings', 'investment', 'wallet'] as const).map((key) => [by, key, by[key] - before[key]]);
    this.book(request, valueDay, figures);
    return [];
  }

  private spare = (person: Person, balance: keyof Person) =>
    ({
      savings: this.free(person),
      investment: person.investment - this.reservedInvestment(person),
      profit: person.profit,
      wallet: this.inWallet(person),
    })[balance];

  private move(moves: Move[], sign = 1) {
    if (moves.some(([person, balance, by]) => this.spare(person, balance) + sign * by < 0)) return false;
    for (const [person, balance, by] of moves) person[balance] += sign * by;
    return true;
  }

  private inOrder = (loan: Loan) =>
    this.people.flatMap((person) => loan.guarantors.filter((each) => each.person === person));

  private lowerStakes(loan: Loan, to: number) {
    const guarantors = this.inOrder(loan);
    const stakes = guarantors.map((each) => each.stake);
    for (const [at, stake] of divide(Math.max(Math.min(to, total(stakes)), 0), stakes).entries()) {
      Object.assign(guarantors[at]!, { stake, held: Math.min(guarantors[at]!.held, stake) });
    }
  }

  private restoreStakes(loan: Loan) {
    const guarantors = this.inOrder(loan);
    const mosts = guarantors.map((each) => each.most);
    const payments = this.requests.filter(
      (each) => each.loan === loan && each.status === 'APPROVED' && !each.isRecovery,
    );
    const due = Math.min(total(mosts) - total(payments.map((each) => each.amount)), loan.granted - loan.repaid);
    for (const [at, stake] of divide(Math.max(due, 0), mosts).entries()) {
      const each = guarantors[at]!;
      Object.assign(each, { stake, held: Math.min(stake, each.held + this.available(each.person)) });
    }
  }

  reverse(request: Request) {
    const hasRepayments = this.requests.some((each) => each.loan === request && each.status !== 'DECLINED');
    if (request.status !== 'APPROVED' || hasRepayments || !this.move(request.moves!, -1)) return false;
    request.status = 'DECLINED';
    this.books.forget(request);
    if (request.kind === 'loan') {
      Object.assign(request, { granted: 0, uncovered: 0 });
      this.lowerStakes(request as Loan, 0);
    }
    const { loan } = request;
    if (!loan) return [];
    loan.repaid -= request.amount;
    loan.status = 'APPROVED';
    for (const each of loan.guarantors)
      each.most -= request.moves!.find(([person]) => person === each.person)?.[2] ?? 0;
    this.restoreStakes(loan);
    return [];
  }

  /** An installment that falls due today is not yet overdue. */
  overdue(loan: Loan) {
    const count = Math.max(this.month - loan.lentIn - 1, 0);
    return Math.max((count >= TENOR ? loan.granted : count * Math.floor(loan.granted / TENOR)) - loan.repaid, 0);
  }

  recover(loan: Loan) {
    const wanted = Math.max(this.overdue(loan) - this.beingRepaid(loan), 0);
    const figures = this.figures();
    let left = wanted;
    const moves = (['savings', 'profit', 'investment'] as const).map((balance): Move => {
      const taken = Math.min(left, this.spare(loan.by, balance));
      left -= taken;
      return [loan.by, balance, -taken];
    });
    const guarantors = this.inOrder(loan);
    const holds = guarantors.map((each) => each.held);
    for (const [at, taken] of divide(Math.min(left, total(holds)), holds).entries()) {
      const each = guarantors[at]!;
      Object.assign(each, { most: each.most - taken, stake: each.stake - taken, held: each.held - taken });
      moves.push([each.person, 'savings', -taken]);
      left -= taken;
    }
    if (left === wanted) return false;
    this.move(moves);
    loan.repaid += wanted - left;
    if (loan.repaid === loan.granted) loan.status = 'CLOSED';
    this.lowerStakes(loan, loan.granted - loan.repaid);
    this.requests.push({
      kind: 'repayment',
      by: loan.by,
      amount: wanted - left,
      status: 'APPROVED',
      loan,
      isRecovery: true,
      moves,
    });
    this.book(this.requests.at(-1)!, this.today, figures);
    return [this.requests.at(-1)!];
  }

  /** Income, or an expense if negative. */
  earn(amount: number, date: string, late: boolean) {
    if (this.books.isLocked(date) && !late) return false;
    this.earnings.push({ amount, date, reversed: false });
    this.books.enter(this.earnings.at(-1)!, date, [], { earned: amount });
    return [];
  }

  reverseEarning(earning: Earning) {
    earning.reversed = true;
    return this.books.forget(earning) && [];
  }

  private get shared() {
    return this.distributions.filter(({ reversed }) => !reversed);
  }

  lock = (month: number) => month < this.month && this.books.lock(month) && [];
  unlock = (month: number) => this.shared.every(({ last }) => last < month) && this.books.unlock(month) && [];

  /** The ended months that follow every distribution. */
  get unshared() {
    return { first: (this.shared.at(-1)?.last ?? -1) + 1, last: this.month - 1 };
  }

  distribute() {
    const period = this.unshared;
    const shared = this.books.toShare(period, this.shared);
    const weightOf = (person: Person) => this.books.weightOf(this.people.indexOf(person), period);
    const sharers = this.people.filter((person) => weightOf(person) > 0);
    if (shared === undefined || sharers.length === 0) return false;
    const shares = divide(shared > 0 ? divide(shared, [1, 3])[1]! : 0 - shared, sharers.map(weightOf));
    const moves = sharers.map((person, at): Move =>
      shared > 0
        ? [person, 'profit', shares[at]!]
        : [person, 'investment', 0 - Math.min(shares[at]!, this.spare(person, 'investment'))],
    );
    const figures = this.figures();
    this.move(moves);
    this.distributions.push({ ...period, shared, moves, reversed: false });
    this.book(this.distributions.at(-1)!, this.today, figures, false);
    this.books.lock(period.last);
    return [];
  }

  reverseDistribution(distribution: Distribution) {
    const isLatest = distribution === this.distributions.findLast((each) => !each.reversed);
    if (!isLatest || !this.move(distribution.moves, -1)) return false;
    distribution.reversed = true;
    this.books.forget(distribution);
    return [];
  }

  private settle(request: Request, granted: number) {
    const { kind, by, amount, loan } = request;
    if (kind === 'loan') return granted <= amount && this.lend(request as Loan, granted);
    if (kind === 'withdrawal') {
      if (granted > amount || granted > this.withdrawable(by)) return false;
      const fromSavings = Math.min(granted, this.available(by));
      by.savings -= fromSavings;
      by.investment -= granted - fromSavings;
    }
    if (request.fromWallet) by.wallet -= amount;
    if (kind === 'deposit') by.wallet += amount;
    if (kind === 'extra') by.savings += amount;
    if (kind === 'month') {
      by.savings += Math.ceil(amount / 2);
      by.investment += Math.floor(amount / 2);
    }
    if (loan) {
      loan.repaid += amount;
      this.lowerStakes(loan, total(loan.guarantors.map((each) => each.stake)) - amount);
      if (loan.repaid === loan.granted) loan.status = 'CLOSED';
    }
    return true;
  }

  private lend(loan: Loan, amount: number) {
    const { by, guarantors } = loan;
    if (amount + this.owed(by) > this.free(by) * (guarantors.length >= 2 ? 2 : 1)) return false;
    const uncovered = Math.max(amount - this.available(by), 0);
    const stands = ({ person, answer }: Loan['guarantors'][number]) =>
      answer === 'ACCEPTED' && this.shareOf(uncovered, loan, person) <= this.available(person);
    if (!guarantors.every(stands)) return false;
    Object.assign(loan, { granted: amount, uncovered, lentIn: this.month });
    for (const each of guarantors) each.most = each.stake = each.held = this.shareOf(uncovered, loan, each.person);
    return true;
  }
}
