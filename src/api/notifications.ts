import type { Notification } from '../contract/notices';
import type { Page } from '../contract/paging';
import type { Client } from './client';
import { pageIn } from './replies';

/** Each takes a membership's code, or null for what the user gets as an officer. */
export interface NotificationsApi {
  countUnread(membershipCode: string | null, signal: AbortSignal): Promise<number>;
  latest(membershipCode: string | null, signal: AbortSignal): Promise<Notification[]>;
  markRead(membershipCode: string | null, from: number, upTo: number): Promise<unknown>;
}

export function notificationsApi(client: Client): NotificationsApi {
  async function page(
    code: string | null,
    query: object,
    signal: AbortSignal,
  ): Promise<Page<Notification> | undefined> {
    if (!(await client.has('notifications'))) return undefined;
    return pageIn(
      await client.call('notifications/pagination', { query: { ...query, membershipCode: code ?? undefined }, signal }),
    );
  }
  return {
    countUnread: async (code, signal) => (await page(code, { per_page: 1, status: 'UNREAD' }, signal))?.total ?? 0,
    async latest(code, signal) {
      // Unread ones that are older than the latest 50 come up in turn, as those before them are read.
      const pages = await Promise.all(
        [{}, { status: 'UNREAD' }].map((only) => page(code, { per_page: 50, ...only }, signal)),
      );
      const byId = new Map(pages.flatMap((each) => each?.data ?? []).map((each) => [each.id, each]));
      return [...byId.values()].sort((a, b) => b.id - a.id);
    },
    markRead: (membershipCode, from, upTo) =>
      client.call('notifications/read', { method: 'post', json: { membershipCode, from, upTo } }),
  };
}
