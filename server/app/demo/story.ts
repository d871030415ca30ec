import { mustExist } from '../../../src/domain/mustExist';
import type { Runtime, Scope } from '../../platform/write/scope';
import type { WriteScope } from '../../platform/write/write';
import type { Calendar } from './calendar';
import type { Person, Saver } from './cast';
import type { Random } from './random';

/** What each area of the demo is given to plan its happenings. */
export interface AreaInput {
  calendar: Calendar;
  random: Random;
  savers: readonly Saver[];
}

/** The cooperative while a happening runs. The runtime's clock shows that happening's time. */
export interface Society {
  runtime: Runtime;
  passwordHash: string;
  /** Writes as that person, and audits it under the same action as the route would. */
  as<Result>(person: Person, action: string, work: (scope: WriteScope) => Promise<Result>): Promise<Result>;
  readScope(): Promise<Scope>;
  userIdOf(person: Person): Promise<number>;
  codeOf(person: Person): Promise<string>;
}

export interface Happening {
  at: Date;
  run(society: Society): Promise<unknown>;
}

/** A happening that consists of one write by one user. */
export const act = (
  at: Date,
  person: Person,
  action: string,
  work: (scope: WriteScope, society: Society) => Promise<unknown>,
): Happening => ({ at, run: (society) => society.as(person, action, (scope) => work(scope, society)) });

/** The membership code of the user who is writing. */
export const ownCode = ({ actor }: Scope): string => mustExist(actor?.profiles[0]).code;

/** The happenings of all areas are played together in time order, so a loan sees the savings of its day. */
export type Area = (input: AreaInput) => Happening[];
