import type { Reconciliation } from '../../contract/bank';
import type { BookMonth, PendingItem } from '../../contract/books';
import { formatMonth, lastDayOf, type Month } from '../../domain/days';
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

interface BeforeLocking {
  pending: PendingItem[];
  /** On the month's last day. */
  reconciled?: Reconciliation;
}

export const monthLock = confirmation<ListedMonth, BeforeLocking>({
  isOffered: ({ env, subject: { locked, isShared } }) =>
    locked ? holdsRole(signedIn(env).user, 'superadmin') && !isShared : holds(env, 'books:update'),
  load: {
    async run({ env: { api }, subject: { month, locked } }, signal) {
      if (locked) return { pending: [] };
      const [pending, reconciled] = await Promise.all([
        api.books.pendingUpTo(month, signal),
        api.offers('bank') ? api.bank.reconciliation(lastDayOf(month as Month), signal) : undefined,
      ]);
      return { pending, reconciled };
    },
    failure: 'Could not check what is still pending.',
  },
  submit: ({ env, subject: { month, locked }, key }) => env.api.books[locked ? 'unlock' : 'lock'](month, key),
  success: ({ month, locked }) => `${formatMonth(month as Month)} is ${locked ? 'open again' : 'locked'}.`,
  failure: ({ locked }) => `Could not ${locked ? 'unlock' : 'lock'} the month.`,
});
