import { z } from 'zod';
import { notification, notificationsQuery, readUpTo } from '../../../src/contract/notices';
import { pageOf } from '../../../src/contract/paging';
import { forbidden } from '../../platform/base/refusal';
import { anyStaff, ownerOnly, type Access } from '../../platform/http/access';
import type { Routes } from '../../platform/http/routes';
import { markRead, pageOfNotifications } from './inbox';

type Whose = { membershipCode?: string | null };

const inboxOwner = <Input>(whose: (input: Input) => Whose): Access<Input> => ({
  description: 'The member concerned or, without a membership code, any staff for their own',
  mayAsk: () => true,
  admit(actor, input, db) {
    const { membershipCode } = whose(input);
    if (membershipCode) return ownerOnly(() => [membershipCode]).admit(actor, input, db);
    return anyStaff.mayAsk(actor) ? anyStaff.admit(actor, input, db) : Promise.reject(forbidden());
  },
});

export function notificationRoutes(routes: Routes): void {
  const { reader, writer } = routes.runtime.database;

  routes.guarded(
    'GET /notifications/pagination',
    {
      summary: 'List your notifications, newest first',
      query: notificationsQuery,
      access: inboxOwner(({ query }) => query),
      reply: pageOf(notification),
    },
    ({ actor }, { query }) => pageOfNotifications(reader, actor, query),
  );

  // This skips the write path: it changes no record of the cooperative, so it needs no lock and no audit record.
  routes.guarded(
    'POST /notifications/read',
    {
      summary: 'Mark your notifications as read, up to one of them',
      body: readUpTo,
      access: inboxOwner(({ body }) => body),
      reply: z.object({ marked: z.number() }),
    },
    ({ actor }, { body }) => markRead(writer, actor, body),
  );
}
