// Loans, their changes, goods and leaving, as the rules give them, in kobo. It shares no code with the server.
import { divide } from './moneyModel';

/** It needs no guarantor, so it can go bad. */
export const EMERGENCY = { cap: 75_000_00, months: 4 };
export const GOODS = { cost: 30_000_01, price: 33_333_35, months: 6, quantity: 8 };
export const NOMINEE_SHARES = [3333, 3333, 3334];

export interface Person {
  savings: number;
  investment: number;
  standing: 'open' | 'left' | 'dead';
  payouts: number[];
}

export interface Loan {
  /** People are named by their place in `people`, which is the order of their codes. */
  by: number;
  kind: 'ordinary' | 'emergency' | 'goods';
  owed: number;
  notYetDue: number;
  installment: number;
  guarantors: { person: number; held: number }[];
  owedTo: number[];
  writtenOff: number;
  writtenOffLeft: number;
}

export const total = (amounts: number[]) => amounts.reduce((sum, amount) => sum + amount, 0);

const uncovered = ({ owed, guarantors }: Loan) => owed - total(guarantors.map(({ held }) => held));

/** Each method of an operation returns whether the rules allow it. After a refusal the state must be put back. */
export class CreditModel {
  state: {
    people: Person[];
    loans: Loan[];
    books: Record<'bank' | 'income' | 'expenses', number>;
    inStock: number;
  };

  constructor(savings: number[]) {
    const people = savings.map((each): Person => ({
      savings: each,
      investment: 1500_00,
      standing: 'open',
      payouts: [],
    }));
    const bank = total(people.map((each) => each.savings + each.investment));
    this.state = { people, loans: [], books: { bank, income: 0, expenses: 0 }, inStock: 0 };
  }

  loansOf = (person: number) => this.state.loans.filter(({ by }) => by === person);
  owed = (person: number) => total(this.loansOf(person).map(({ owed }) => owed));
  writtenOffLeft = (person: number) => total(this.loansOf(person).map((loan) => loan.writtenOffLeft));
  held = (person: number) =>
    total(this.state.loans.flatMap((loan) => loan.guarantors.map((each) => (each.person === person ? each.held : 0))));
  free = (person: number) => this.state.people[person].savings - this.held(person);
  available = (person: number) => Math.max(this.free(person) - this.owed(person) - this.writtenOffLeft(person), 0);
  isOpen = (person: number) => this.state.people[person].standing === 'open';
  room = (person: number) => 2 * this.free(person) - this.owed(person);
  unearned = ({ kind, owed }: Loan) =>
    kind === 'goods' ? Math.ceil(((GOODS.price - GOODS.cost) * owed) / GOODS.price) : 0;
  delivered = () => this.state.loans.filter(({ kind }) => kind === 'goods').length;

  private mayLend(by: number, kind: Loan['kind'], amount: number, guarantors: number[]) {
    const ofKind = total(this.loansOf(by).map((loan) => (loan.kind === kind ? loan.owed : 0)));
    return (
      [by, ...guarantors].every(this.isOpen) &&
      this.writtenOffLeft(by) === 0 &&
      amount <= this.room(by) &&
      (kind !== 'emergency' || amount + ofKind <= EMERGENCY.cap) &&
      (kind === 'emergency' || amount + this.owed(by) <= this.free(by) || guarantors.length >= 2)
    );
  }

  /** The guarantors share equally what is uncovered, and each needs the rise in their hold available. */
  private holdAnew(loan: Loan, guarantors: number[], uncovered: number) {
    const shares = divide(
      guarantors.length > 0 ? Math.max(uncovered, 0) : 0,
      guarantors.map(() => 1),
    );
    const holds = guarantors.toSorted((a, b) => a - b).map((person, at) => ({ person, held: shares[at] }));
    const heldNow = (person: number) => loan.guarantors.find((each) => each.person === person)?.held ?? 0;
    const isCovered = holds.every(({ person, held }) => held - heldNow(person) <= this.available(person));
    loan.guarantors = holds;
    return isCovered;
  }

  private holdAtMost({ guarantors }: Loan, most: number) {
    const holds = guarantors.map(({ held }) => held);
    if (total(holds) <= most) return;
    for (const [at, held] of divide(Math.max(most, 0), holds).entries()) guarantors[at].held = held;
  }

  private lower(loan: Loan, amount: number) {
    const unearned = this.unearned(loan);
    loan.owed -= amount;
    loan.notYetDue = Math.min(loan.notYetDue, loan.owed);
    this.state.books.income += unearned - this.unearned(loan);
    this.holdAtMost(loan, loan.owed);
  }

  /** Pays the guarantors and then the write-off, and returns what is left. */
  private payClaims(loan: Loan, amount: number) {
    const refunded = Math.min(amount, total(loan.owedTo));
    for (const [person, part] of divide(refunded, loan.owedTo).entries()) {
      loan.owedTo[person] -= part;
      this.state.people[person].savings += part;
    }
    const recovered = Math.min(amount - refunded, loan.writtenOffLeft);
    loan.writtenOffLeft -= recovered;
    this.state.books.income += recovered;
    return amount - refunded - recovered;
  }

  lend(by: number, kind: Loan['kind'], amount: number, months: number, guarantors: number[]) {
    const owedTo = this.state.people.map(() => 0);
    const loan: Loan = {
      by,
      kind,
      owed: amount,
      notYetDue: amount,
      installment: Math.floor(amount / months),
      guarantors: [],
      owedTo,
      writtenOff: 0,
      writtenOffLeft: 0,
    };
    if (!this.mayLend(by, kind, amount, guarantors)) return false;
    if (!this.holdAnew(loan, guarantors, amount - this.available(by))) return false;
    this.state.loans.push(loan);
    if (kind === 'goods') return this.state.inStock-- > 0;
    this.state.books.bank -= amount;
    return months <= (kind === 'emergency' ? EMERGENCY.months : 12);
  }

  buy(quantity: number) {
    this.state.inStock += quantity;
    this.state.books.bank -= quantity * GOODS.cost;
    return this.state.inStock + this.delivered() <= GOODS.quantity;
  }

  /** A write-down is a return with no refund. */
  giveUpOne(refund: number) {
    this.state.books.bank += refund;
    this.state.books.expenses += GOODS.cost - refund;
    return this.state.inStock-- > 0 && refund <= GOODS.cost;
  }

  repay(loan: Loan, amount: number) {
    if (amount > loan.owed) return false;
    this.holdAtMost(loan, total(loan.guarantors.map(({ held }) => held)) - amount);
    this.lower(loan, amount);
    this.state.books.bank += amount;
    return true;
  }

  payBack(loan: Loan, amount: number) {
    this.state.books.bank += amount;
    const left = this.payClaims(loan, amount);
    this.state.people[loan.by].savings += left;
    return left === 0 || loan.writtenOff > 0;
  }

  repayFromSavings(loan: Loan, amount: number) {
    if (amount > Math.min(loan.owed || total(loan.owedTo) + loan.writtenOffLeft, this.free(loan.by))) return false;
    if (loan.owed === 0) {
      this.state.people[loan.by].savings -= amount;
      return this.payClaims(loan, amount) === 0;
    }
    const others = total(this.loansOf(loan.by).map((each) => (each === loan ? 0 : uncovered(each))));
    if (amount > uncovered(loan) && loan.owed > uncovered(loan) && others > this.free(loan.by) - amount) return false;
    this.state.people[loan.by].savings -= amount;
    this.lower(loan, amount);
    return true;
  }

  reschedule(loan: Loan, months: number) {
    loan.installment = Math.floor(loan.notYetDue / months);
    return loan.installment > 0;
  }

  topUp(loan: Loan, amount: number, months: number, newcomers: number[]) {
    const guarantors = [...loan.guarantors.map(({ person }) => person), ...newcomers];
    const cover = Math.max(this.free(loan.by) - (this.owed(loan.by) - loan.owed), 0);
    if (loan.kind === 'goods' || !this.mayLend(loan.by, loan.kind, amount, guarantors)) return false;
    if (!this.holdAnew(loan, guarantors, loan.owed + amount - cover)) return false;
    loan.owed += amount;
    loan.notYetDue += amount;
    loan.installment = Math.floor(loan.notYetDue / months);
    this.state.books.bank -= amount;
    return loan.installment > 0 && months <= (loan.kind === 'emergency' ? EMERGENCY.months : 12);
  }

  replaceGuarantor(loan: Loan, leaver: number, joiner: number) {
    const hold = loan.guarantors.find(({ person }) => person === leaver);
    if (!this.isOpen(joiner) || hold.held > this.available(joiner)) return false;
    hold.person = joiner;
    loan.guarantors.sort((a, b) => a.person - b.person);
    return true;
  }

  /** Long enough passes for every installment to fall due. */
  lapse() {
    for (const loan of this.state.loans) loan.notYetDue = 0;
    return true;
  }

  recover(loan: Loan) {
    const [borrower, overdue] = [this.state.people[loan.by], loan.owed - loan.notYetDue];
    const savings = Math.min(overdue, this.free(loan.by));
    const investment = Math.min(overdue - savings, borrower.investment);
    const holds = loan.guarantors.map(({ held }) => held);
    const parts = divide(Math.min(overdue - savings - investment, total(holds)), holds);
    borrower.savings -= savings;
    borrower.investment -= investment;
    for (const [at, guarantor] of loan.guarantors.entries()) {
      guarantor.held -= parts[at];
      this.state.people[guarantor.person].savings -= parts[at];
      loan.owedTo[guarantor.person] += parts[at];
    }
    this.lower(loan, savings + investment + total(parts));
    return savings + investment + total(parts) > 0;
  }

  writeOff(loan: Loan) {
    const recoverable = this.free(loan.by) + this.state.people[loan.by].investment;
    if (recoverable > 0 || loan.guarantors.some(({ held }) => held > 0)) return false;
    this.state.books.expenses += loan.owed - this.unearned(loan);
    Object.assign(loan, { writtenOff: loan.owed, writtenOffLeft: loan.owed, owed: 0, notYetDue: 0 });
    return true;
  }

  leave(person: number, standing: 'left' | 'dead') {
    const guarantees = this.state.loans.some(
      (loan) => loan.owed > 0 && loan.guarantors.some((each) => each.person === person),
    );
    this.state.people[person].standing = standing;
    return standing === 'dead' || !guarantees;
  }

  paidLate(person: number, amount: number) {
    this.state.people[person].savings += amount;
    this.state.books.bank += amount;
    return true;
  }

  /** Whoever has left keeps nothing but what is held: it pays their loans, then their claims, and then goes out. */
  settleLeavers() {
    const { people, books } = this.state;
    const at = people.findIndex((each, place) => !this.isOpen(place) && this.free(place) + each.investment > 0);
    if (at < 0) return;
    const person = people[at];
    let left = this.free(at) + person.investment;
    Object.assign(person, { savings: this.held(at), investment: 0 });
    for (const partOf of [uncovered, ({ owed }: Loan) => owed]) {
      for (const loan of this.loansOf(at)) {
        const amount = Math.min(left, partOf(loan));
        this.lower(loan, amount);
        left -= amount;
      }
    }
    for (const loan of this.loansOf(at)) left = this.payClaims(loan, left);
    books.bank -= left;
    person.payouts.push(...(person.standing === 'dead' ? divide(left, NOMINEE_SHARES) : [left]).filter(Boolean));
    this.settleLeavers();
  }
}
