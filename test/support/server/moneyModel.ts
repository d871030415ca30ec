// The business rules once more, in kobo and as plainly as they can be put. It imports nothing, so that it cannot share
// a mistake with the server. Nothing is reserved here as a running total: it is added up from what is pending.

export const MANDATE = 10_000_00;
export const TENOR = 3;

export interface Person {
  savings: number;
  investment: number;
  wallet: number;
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
}

export interface Loan extends Request {
  guarantors: { person: Person; answer: string }[];
  granted: number;
  repaid: number;
  /** What the guarantors together stood for at approval. */
  uncovered: number;
}

const total = (amounts: number[]) => amounts.reduce((sum, amount) => sum + amount, 0);

/** A method that takes a request returns what it made, or false if the rules refuse it. */
export class Model {
  readonly requests: Request[] = [];

  /** `people` are in the order of their membership codes, and all have enough months behind them to invest. */
  constructor(
    readonly people: Person[],
    private readonly reachesInvestment: boolean,
  ) {}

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

  holdOn = (loan: Loan, person: Person) => this.shareOf(Math.max(loan.uncovered - loan.repaid, 0), loan, person);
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

  private add(...made: Omit<Request, 'status'>[]) {
    const requests = made.map((each): Request => ({ ...each, status: 'PENDING' }));
    this.requests.push(...requests);
    return requests;
  }

  contribute(
    by: Person,
    voluntary: number,
    extra: number,
    fromWallet: boolean,
    repay?: { loan: Loan; amount: number },
  ) {
    const parts: Omit<Request, 'status' | 'by'>[] = [{ kind: 'month', amount: MANDATE + voluntary }];
    if (extra > 0) parts.push({ kind: 'extra', amount: extra });
    if (repay) parts.push({ kind: 'repayment', ...repay });
    if (repay && repay.amount > this.unpaid(repay.loan)) return false;
    if (fromWallet && total(parts.map((part) => part.amount)) > this.inWallet(by)) return false;
    return this.add(...parts.map((part) => ({ ...part, by, fromWallet })));
  }

  borrow(by: Person, amount: number, named: Person[]) {
    if (amount > this.loanable(by, named.length >= 2 ? 2 : 1)) return false;
    const guarantors = named.map((person) => ({ person, answer: 'PENDING' }));
    const loan = { kind: 'loan' as const, by, amount, guarantors, granted: 0, repaid: 0, uncovered: 0 };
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
  approve(request: Request, amount: number) {
    if (request.status !== 'PENDING') return false;
    request.status = 'APPROVED';
    if (this.settle(request, amount)) return [];
    request.status = 'PENDING';
    return false;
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
    Object.assign(loan, { granted: amount, uncovered });
    return true;
  }
}
