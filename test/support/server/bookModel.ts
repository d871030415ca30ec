// The books as a treasurer would wish them: a reversed entry is torn out, and everything counts from its value day.
// Like the money model, it shares no code with the server. Months are counted from January 2027.

export const dayIn = (month: number, date: number) => new Date(Date.UTC(2027, month, date)).toISOString().slice(0, 10);
export const endOf = (month: number) => dayIn(month + 1, 0);
export const total = (amounts: number[]) => amounts.reduce((sum, amount) => sum + amount, 0);

export const BALANCES = ['savings', 'investment', 'profit', 'wallets', 'loans'] as const;
export type Figures = Record<(typeof BALANCES)[number], number>;

interface Entry {
  valueDay: string;
  /** For each member, in the order of their codes. */
  changes: Partial<Figures>[];
  /** Income, or an expense if negative. */
  earned: number;
  bank: number;
}

export interface Period {
  first: number;
  last: number;
  /** To members and the reserve together. */
  shared: number;
}

export class Books {
  /** By the record that made each. */
  private readonly entries = new Map<object, Entry>();
  private readonly locks = new Set<number>();
  /** What is booked late stays where it was booked, so only a month that was never locked follows value days. */
  everLockedTo = -Infinity;

  get lockedTo() {
    return Math.max(...this.locks);
  }

  isLocked = (day: string) => this.locks.size > 0 && day <= endOf(this.lockedTo);

  lock(month: number) {
    this.everLockedTo = Math.max(this.everLockedTo, month);
    return !this.locks.has(month) && Boolean(this.locks.add(month));
  }

  unlock(month: number) {
    if (month > this.lockedTo) return false;
    for (const each of this.locks) if (each >= month) this.locks.delete(each);
    this.locks.add(month - 1);
    return true;
  }

  /** The bank takes whatever the members' figures and the earnings leave over. */
  enter(of: object, valueDay: string, changes: Partial<Figures>[], { earned = 0, movesCash = true } = {}) {
    const held = changes.flatMap((each) => BALANCES.map((name) => (name === 'loans' ? -1 : 1) * (each[name] ?? 0)));
    this.entries.set(of, { valueDay, changes, earned, bank: movesCash ? total(held) + earned : 0 });
  }

  forget = (of: object) => this.entries.delete(of);

  private upTo = (day: string) => [...this.entries.values()].filter(({ valueDay }) => valueDay <= day);

  figuresOf = (place: number, day: string) =>
    Object.fromEntries(
      BALANCES.map((name) => [name, total(this.upTo(day).map(({ changes }) => changes[place]?.[name] ?? 0))]),
    ) as Figures;

  sumOf = (figure: 'bank' | 'earned', day: string) => total(this.upTo(day).map((entry) => entry[figure]));

  private surplusOf = ({ first, last }: Omit<Period, 'shared'>) =>
    this.sumOf('earned', endOf(last)) - this.sumOf('earned', endOf(first - 1));

  /** What these months have to share, after the `earlier` distributions. Undefined if there is nothing to do. */
  toShare(period: Omit<Period, 'shared'>, earlier: Period[]) {
    const own = this.surplusOf(period);
    const difference = total(earlier.map((each) => this.surplusOf(each) - each.shared));
    if (own === 0 && difference <= 0) return undefined;
    if (difference >= 0) return own + difference;
    return own > 0 ? Math.max(own + difference, 0) : own;
  }

  /** Day by day, and a day below zero weighs nothing. */
  weightOf(place: number, { first, last }: Omit<Period, 'shared'>) {
    const balances = [];
    for (let date = 1; dayIn(first, date) <= endOf(last); date++)
      balances.push(this.figuresOf(place, dayIn(first, date)).investment);
    return total(balances.map((balance) => Math.max(balance, 0)));
  }
}
