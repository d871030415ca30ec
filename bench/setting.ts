import { resolve } from 'node:path';
import type { Database } from '../server/platform/db/database';
import type { Runtime } from '../server/platform/write/scope';
import { dayAt, DEFAULT_TIME_ZONE, monthOf } from '../src/domain/days';

export const USUAL = 2000;
export const TENFOLD = 10 * USUAL;

export const FOLDER = resolve('.bench');
export const CLI = resolve('dist/server/cli.js');

export const TODAY = dayAt(new Date(), DEFAULT_TIME_ZONE);
export const THIS_MONTH = monthOf(TODAY);

// As seed/people.sql numbers them.
export const ADMIN = 2;
export const SECRETARY = 3;
export const userOf = (member: number): number => SECRETARY + member;
export const codeOf = (member: number): string => `COOP${String(member).padStart(5, '0')}`;

export const runtimeOn = (database: Database): Runtime => ({
  database,
  clock: { now: () => new Date() },
  publicUrl: '',
  mailQueued: () => undefined,
});
