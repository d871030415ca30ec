import pLimit, { type LimitFunction } from 'p-limit';
import { Refusal } from './refusal';

interface Line {
  inTurn: LimitFunction;
  /** Those that run and those that wait. */
  length: number;
}

/** A line of work for each user or address, so that one who asks for a great deal holds up only themselves. */
export class Turns {
  private readonly lines = new Map<string | number, Line>();

  constructor(private readonly rule: { atOnce: number; mostWaiting: number; whenFull: string }) {}

  async run<Result>(whose: string | number, work: () => Promise<Result>): Promise<Result> {
    const { atOnce, mostWaiting, whenFull } = this.rule;
    const line = this.lines.get(whose) ?? { inTurn: pLimit(atOnce), length: 0 };
    if (line.length >= atOnce + mostWaiting) throw new Refusal(429, whenFull);
    this.lines.set(whose, line);
    line.length += 1;
    try {
      return await line.inTurn(work);
    } finally {
      line.length -= 1;
      if (line.length === 0) this.lines.delete(whose);
    }
  }
}
