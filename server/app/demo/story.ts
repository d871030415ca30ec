import type { Runtime, Scope } from '../../platform/write/scope';
import type { WriteScope } from '../../platform/write/write';
import type { Calendar } from './calendar';
import type { Saver } from './cast';
import type { Random } from './random';

/** What an area has to hand while it plans its part. */
export interface Setting {
  calendar: Calendar;
  random: Random;
  savers: readonly Saver[];
}

/** The cooperative as it stands when a happening's turn comes. The clock shows that happening's time. */
export interface Society {
  runtime: Runtime;
  passwordHash: string;
  /** Goes through the one write path as that user, under the action that the route would record. */
  as<Result>(username: string, action: string, work: (scope: WriteScope) => Promise<Result>): Promise<Result>;
  /** For reading. */
  look(): Promise<Scope>;
  userIdOf(username: string): Promise<number>;
  codeOf(username: string): Promise<string>;
}

export interface Happening {
  at: Date;
  run(society: Society): Promise<unknown>;
}

/** The happenings of all areas are played together in time order, so a loan sees the savings of its day. */
export type Area = (setting: Setting) => Happening[];
