import type { Batch, BatchRecord } from '../../contract/batches';
import type { PageParams } from '../../domain/pages';
import { DECIDES } from '../../domain/sheets';
import { VERB } from '../../domain/statuses';
import { holds, signedIn } from '../env';
import { decision } from '../kit/decision';
import { pagedList } from '../kit/pagedList';
import { screen } from '../kit/screen';
import { allows } from '../lifecycles/lifecycle';
import { requestLifecycle } from '../lifecycles/request';
import type { Viewer } from '../viewer';
import { bulkUpload } from './bulkUpload';
import { reversal } from './corrections';
import { enteredBy, foundAgain } from './deciding';
import { deductionSheet, markSent, payrollList, payrollMonth, remindUnpaid, withdrawSheet } from './payroll';

export const batchList = pagedList<Batch, PageParams>({
  opening: ({ status, search }) => ({ status, search }),
  load: ({ env }, request, signal) => env.api.batches.page(request, signal),
  failure: 'Failed to fetch batches.',
});

export const batchLeftToAnother = (viewer: Viewer, { status, uploadedBy }: Batch): string | undefined =>
  status === 'PENDING' && enteredBy(viewer, uploadedBy?.id, 'credit', 'APPROVED')
    ? 'You uploaded this, so another officer must approve it.'
    : undefined;

export const batchDecision = decision<Batch>({
  allows: (batch, verdict, env) =>
    holds(env, DECIDES[batch.type]) &&
    allows(requestLifecycle, batch.status, VERB[verdict]) &&
    !enteredBy(signedIn(env), batch.uploadedBy?.id, 'credit', verdict) &&
    batch.pendingCount > batch.ownPendingCount,
  isLocked: ({ lockedCount }) => lockedCount > 0,
  send: (env, { request, verdict, comment, bookLate, key }) =>
    env.api.batches.decide(request.id, { status: verdict, comment, bookLate }, key),
  reread: foundAgain(({ api }) => api.batches, 'reference'),
  success: (verdict) => `Batch ${verdict.toLowerCase()}.`,
  failure: (verdict) => `Failed to ${VERB[verdict]} the batch.`,
});

export const batchRecords = pagedList<BatchRecord, Batch>({
  load: ({ env, subject }, request, signal) => env.api.batches.recordsOf(subject.id, request, signal),
  failure: 'Failed to fetch the records of this batch.',
});

export const batchDetails = screen({ parts: { records: batchRecords } });

export const bulkUploads = screen({
  parts: {
    wizard: bulkUpload,
    batches: batchList,
    month: payrollMonth,
    deductions: deductionSheet,
    lists: payrollList,
  },
  dialogs: { decision: batchDecision, details: batchDetails, reversal, markSent, withdrawSheet, remindUnpaid },
  // The wizard runs under every tab, so that a look at the batches loses no preview.
  tabs: { upload: [], batches: ['batches'], payroll: ['month', 'deductions', 'lists'] },
  offersTab: (tab, env) =>
    tab === 'payroll'
      ? env.api.offers('payroll') && holds(env, 'contributions:update')
      : tab === 'upload' || env.api.offers('batches'),
});
