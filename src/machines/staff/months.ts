import type { BookMonth } from '../../contract/books';
import { formatMonth, type Month } from '../../domain/days';
import type { PageParams } from '../../domain/pages';
import { holdsRole } from '../../domain/permissions';
import { form } from '../kit/form';
import { pagedList } from '../kit/pagedList';
import { pageOfAll } from '../kit/pageOfAll';
import type { Viewer } from '../viewer';
import { keepsBooks } from './corrections';

export const monthList = pagedList<BookMonth, PageParams>({
  perPage: 12,
  load: async ({ env }, request, signal) => pageOfAll(await env.api.books.months(signal), request),
  failure: 'Could not load the months.',
});

/** A month that a distribution covers opens only by reversing that. */
export const canChangeLock = (viewer: Viewer, { locked, distribution }: BookMonth): boolean =>
  locked ? holdsRole(viewer.user, 'superadmin') && distribution === null : keepsBooks(viewer);

export const monthLock = form<object, BookMonth>({
  initial: () => ({}),
  submit: ({ env, subject: { month, locked }, key }) => env.api.books[locked ? 'unlock' : 'lock'](month, key),
  success: ({ month, locked }) => `${formatMonth(month as Month)} is ${locked ? 'open again' : 'locked'}.`,
  failure: ({ locked }) => `Could not ${locked ? 'unlock' : 'lock'} the month.`,
});
