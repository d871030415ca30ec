// The mail and texts that failed to go out.
import type { z } from 'zod';
import { unsentMessage, unsentQuery, type UnsentMessage } from '../../../src/contract/messages';
import { pageOf, type Page } from '../../../src/contract/paging';
import { SEND_FAILURES } from '../../../src/domain/sendFailures';
import { findMembers } from '../../people/directory/members';
import { matches, paginate } from '../../platform/db/paging';
import { staffWith } from '../../platform/http/access';
import type { Routes } from '../../platform/http/routes';
import type { Scope } from '../../platform/write/scope';
import { nameOf } from '../../requests/present';
import { isMemberWith } from '../../requests/search';

function pageOfUnsent(scope: Scope, query: z.output<typeof unsentQuery>): Promise<Page<UnsentMessage>> {
  let unsent = scope.db
    .selectFrom('outbox')
    .selectAll()
    .where('cooperativeId', '=', scope.cooperative.id)
    .where('sentAt', 'is', null)
    // The second is a message whose process died during its last try.
    .where((row) => row('lastError', 'is not', null).or('dueAt', 'is', null));
  if (query.status) unsent = unsent.where('dueAt', query.status === 'GIVEN_UP' ? 'is' : 'is not', null);
  if (query.search) {
    const ofMember = (word: string) => isMemberWith(scope, 'memberId', [word]);
    unsent = unsent.where(matches(query.search, ['recipient', 'subject', ofMember]));
  }
  return paginate(unsent.orderBy('id', 'desc'), query, async (rows) => {
    const memberOf = await findMembers(
      scope,
      'id',
      rows.flatMap(({ memberId }) => memberId ?? []),
    );
    return rows.map(({ id, channel, recipient, memberId, attempts, failedAt, dueAt, ...row }) => {
      const failure = row.failure ?? 'OTHER';
      return {
        id,
        channel,
        recipient,
        member: memberId === null ? null : nameOf({ ...memberOf(memberId), memberId }),
        subject: channel === 'SMS' ? row.body : row.subject,
        status: dueAt ? 'RETRYING' : 'GIVEN_UP',
        failure,
        reason: SEND_FAILURES[failure],
        attempts,
        failedAt,
        nextTryAt: dueAt,
      };
    });
  });
}

export function unsentRoutes(routes: Routes): void {
  routes.read(
    'GET /messages/unsent/pagination',
    {
      summary: 'List the mail and texts that failed to go out, newest first',
      access: staffWith('audit:read'),
      query: unsentQuery,
      reply: pageOf(unsentMessage),
    },
    (scope, { query }) => pageOfUnsent(scope, query),
  );
}
