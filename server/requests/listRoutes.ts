// The routes that list one kind of request, a page at a time.
import type { z } from 'zod';
import { memberParams } from '../../src/contract/fields';
import { pageOf } from '../../src/contract/paging';
import { memberIdOf } from '../people/directory/members';
import { staffWith, thatMemberOrStaffWith } from '../platform/http/access';
import type { Routes } from '../platform/http/routes';
import type { Scope } from '../platform/write/scope';
import { withInterests } from './interests';
import { KINDS } from './kinds';
import { pageOfRequests } from './lists';
import { withSameProofs } from './sameProof';

interface List<Row> {
  kind: Parameters<typeof pageOfRequests>[1];
  query: z.ZodType<Parameters<typeof pageOfRequests>[2]>;
  row: z.ZodType<Row>;
  read: (scope: Scope, references: string[]) => Promise<Row[]>;
}

export function addStaffList<Row>(routes: Routes, endpoint: `GET /${string}`, summary: string, list: List<Row>): void {
  routes.read(
    endpoint,
    { summary, access: staffWith(KINDS[list.kind].viewer), query: list.query, reply: pageOf(list.row) },
    (scope, { query }) =>
      pageOfRequests(scope, list.kind, query, async (page) =>
        withInterests(scope, page, await withSameProofs(scope, list.kind, page, await list.read(scope, page))),
      ),
  );
}

export function addMemberList<Row>(
  routes: Routes,
  endpoint: `GET /${string}/:membershipCode`,
  list: List<Row>,
  access = thatMemberOrStaffWith(KINDS[list.kind].viewer),
): void {
  const summary = `List a member's ${KINDS[list.kind].noun.toLowerCase()}s`;
  routes.read(
    endpoint,
    { summary, access, params: memberParams, query: list.query, reply: pageOf(list.row) },
    async (scope, { params, query }) => {
      const memberId = await memberIdOf(scope, params);
      return pageOfRequests(scope, list.kind, { ...query, memberId }, (page) => list.read(scope, page));
    },
  );
}
