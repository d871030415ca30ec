import pLimit, { type LimitFunction } from 'p-limit';
import { Refusal } from './refusal';

interface Queue {
  limit: LimitFunction;
  /** Counts both the running and the waiting work. */
  length: number;
}

/** A queue for each user or address, so that one who sends many requests delays only their own. */
export class Turns {
  private readonly queues = new Map<string | number, Queue>();

  constructor(private readonly rule: { atOnce: number; mostWaiting: number; whenFull: string }) {}

  async run<Result>(whose: string | number, work: () => Promise<Result>): Promise<Result> {
    const { atOnce, mostWaiting, whenFull } = this.rule;
    const queue = this.queues.get(whose) ?? { limit: pLimit(atOnce), length: 0 };
    if (queue.length >= atOnce + mostWaiting) throw new Refusal(429, whenFull);
    this.queues.set(whose, queue);
    queue.length += 1;
    try {
      return await queue.limit(work);
    } finally {
      queue.length -= 1;
      if (queue.length === 0) this.queues.delete(whose);
    }
  }
}
