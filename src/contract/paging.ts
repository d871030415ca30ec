import { z } from 'zod';
import { LIMITS } from '../domain/limits';
import type { Naira } from '../domain/money';
import type { Role } from '../domain/permissions';
import { inQuery, text } from './fields';

/** `sorts` lists the keys that a list knows; the first is its default. */
export const pageQuery = <const S extends readonly [string, ...string[]]>(sorts: S) =>
  z.object({
    page: inQuery(z.coerce.number().int().min(1).max(1_000_000).default(1)),
    per_page: inQuery(z.coerce.number().int().min(1).max(LIMITS.perPage).default(10)),
    sort: inQuery(z.enum(sorts).optional()).transform((sort): S[number] => sort ?? sorts[0]),
    search: inQuery(text.optional()),
  });

export const pageOf = <T extends z.ZodType>(row: T) =>
  z.object({
    data: z.array(row),
    current_page: z.number(),
    last_page: z.number(),
    per_page: z.number(),
    total: z.number(),
  });

export interface Page<Row> {
  data: Row[];
  /** Of the whole list, where it has any. */
  totals?: Partial<Record<string, Naira>>;
  current_page: number;
  last_page: number;
  per_page: number;
  total: number;
}

export interface PageRequest {
  page: number;
  per_page: number;
  sort?: string;
  search?: string;
  status?: string;
  role?: Role | 'staff';
  date?: string;
  startDate?: string;
  endDate?: string;
  membershipCode?: string;
  officerId?: string;
  action?: string;
}
