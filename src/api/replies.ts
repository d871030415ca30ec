// Reads replies tolerantly, since another server that implements the same API may shape them differently.
import type { Member } from '../contract/members';
import type { Page } from '../contract/paging';
import type { User } from '../contract/users';
import { ServerError, type FieldProblem } from '../domain/failure';

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const isFieldProblem = (value: unknown): value is FieldProblem =>
  isRecord(value) && typeof value.path === 'string' && typeof value.message === 'string';

export function failureOf(status: number, body: unknown): ServerError {
  const { message, errors } = isRecord(body) ? body : {};
  const fields = Array.isArray(errors) ? errors.filter(isFieldProblem) : [];
  return new ServerError(status, typeof message === 'string' ? message : '', fields);
}

/** Reads a page of a list, whose fields may be under `data` or at the top level. */
export function pageIn<Row>(body: unknown): Page<Row> {
  const page = isRecord(body) && isRecord(body.data) ? body.data : body;
  if (!isRecord(page) || !Array.isArray(page.data)) throw new Error('The reply is not a page.');
  return {
    data: page.data as Row[],
    current_page: Number(page.current_page ?? 1),
    last_page: Math.max(Number(page.last_page ?? 1), 1),
    per_page: Number(page.per_page ?? page.data.length),
    total: Number(page.total ?? page.data.length),
    ...(isRecord(page.totals) && { totals: page.totals as Page<Row>['totals'] }),
  };
}

export const wholeMember = (member: Member): Member => ({ ...member, mandates: member.mandates ?? [] });

export const wholeUser = (user: User): User => ({
  ...user,
  emailAddress: user.emailAddress ?? user.email ?? null,
  roles: user.roles ?? [],
  permissions: user.permissions ?? [],
  members: (user.members ?? []).map(wholeMember),
});
