import type { z } from 'zod';
import type { notification, notificationsQuery, readUpTo } from '../../../src/contract/notices';
import type { Page } from '../../../src/contract/paging';
import { mustExist } from '../../../src/domain/mustExist';
import { paginate } from '../../platform/db/paging';
import type { Db } from '../../platform/db/tables';
import type { Actor } from '../../platform/write/scope';

const ownerOf = (actor: Actor, code?: string | null): ['memberId' | 'officerId', '=', number] =>
  code
    ? ['memberId', '=', mustExist(actor.profiles.find((each) => each.code === code)).id]
    : ['officerId', '=', actor.id];

export function pageOfNotifications(
  db: Db,
  actor: Actor,
  query: z.output<typeof notificationsQuery>,
): Promise<Page<z.output<typeof notification>>> {
  let list = db
    .selectFrom('notifications')
    .selectAll()
    .where(...ownerOf(actor, query.membershipCode));
  if (query.status) list = list.where('seen', '=', 0);
  return paginate(list.orderBy('id', 'desc'), query, (rows) =>
    rows.map(({ id, title, body, seen, createdAt, page, search, tab }) => ({
      id,
      title,
      body,
      createdAt,
      read: seen === 1,
      target: { page, search, tab },
    })),
  );
}

/** Marks notifications as read up to the id `upTo`, so that one which arrived after the list was shown stays unread. */
export async function markRead(
  db: Db,
  actor: Actor,
  { membershipCode, upTo, from }: z.output<typeof readUpTo>,
): Promise<{ marked: number }> {
  const { numUpdatedRows } = await db
    .updateTable('notifications')
    .set({ seen: 1 })
    .where(...ownerOf(actor, membershipCode))
    .where('seen', '=', 0)
    .where('id', '<=', upTo)
    .where('id', '>=', from ?? 0)
    .executeTakeFirstOrThrow();
  return { marked: Number(numUpdatedRows) };
}
