import type { BookMonth, PendingItem } from '../../contract/books';
import { formatMonth, type Month } from '../../domain/days';
import type { PageParams } from '../../domain/pages';
import { holdsRole } from '../../domain/permissions';
import { holds, signedIn } from '../env';
import { confirmation } from '../kit/confirmation';
import { pagedList } from '../kit/pagedList';
import { pageOfAll } from '../kit/pageOfAll';

export interface ListedMonth extends BookMonth {
  /** A distribution covers this month or a later one, and must be reversed before the month can be unlocked. */
  isShared: boolean;
}

export const monthList = pagedList<ListedMonth, PageParams>({
  perPage: 12,
  async load({ env }, request, signal) {
    const months = await env.api.books.months(signal);
    const lastShared = months.find(({ distribution }) => distribution !== null)?.month ?? '';
    return pageOfAll(
      months.map((each) => ({ ...each, isShared: each.month <= lastShared })),
      request,
    );
  },
  failure: 'Could not load the months.',
});

export const monthLock = confirmation<ListedMonth, PendingItem[]>({
  isOffered: ({ env, subject: { locked, isShared } }) =>
    locked ? holdsRole(signedIn(env).user, 'superadmin') && !isShared : holds(env, 'books:update'),
  load: {
    run: async ({ env, subject: { month, locked } }, signal) =>
      locked ? [] : env.api.books.pendingUpTo(month, signal),
    failure: 'Could not check what is still pending.',
  },
  submit: ({ env, subject: { month, locked }, key }) => env.api.books[locked ? 'unlock' : 'lock'](month, key),
  success: ({ month, locked }) => `${formatMonth(month as Month)} is ${locked ? 'open again' : 'locked'}.`,
  failure: ({ locked }) => `Could not ${locked ? 'unlock' : 'lock'} the month.`,
});
