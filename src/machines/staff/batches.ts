import type { Batch, BatchRecord } from '../../contract/batches';
import { monthOf, parseMonth } from '../../domain/days';
import { mustExist } from '../../domain/mustExist';
import type { PageParams } from '../../domain/pages';
import { can } from '../../domain/permissions';
import { DECIDES } from '../../domain/sheets';
import { VERB, type Verdict } from '../../domain/statuses';
import { signedIn } from '../env';
import { decision } from '../kit/decision';
import { download } from '../kit/download';
import { pagedList } from '../kit/pagedList';
import { screen } from '../kit/screen';
import { allows } from '../lifecycles/lifecycle';
import { requestLifecycle } from '../lifecycles/request';
import { todayInOffice } from '../today';
import type { Viewer } from '../viewer';
import { bulkUpload } from './bulkUpload';
import { reversal } from './corrections';

/** An officer cannot decide their own records, so the batch must have pending records of other members. */
export const canDecideBatch = ({ user }: Viewer, batch: Batch, verdict: Verdict = 'APPROVED'): boolean =>
  can(user, DECIDES[batch.type]) &&
  allows(requestLifecycle, batch.status, VERB[verdict]) &&
  batch.pendingCount > batch.ownPendingCount;

export const batchList = pagedList<Batch, PageParams>({
  perPage: 10,
  opening: ({ status, search }) => ({ status, search }),
  load: ({ env }, request, signal) => env.api.batches.page(request, signal),
  failure: 'Failed to fetch batches.',
});

export const batchDecision = decision<Batch>({
  allows: (batch, verdict, env) => canDecideBatch(signedIn(env), batch, verdict),
  isLocked: ({ lockedCount }) => lockedCount > 0,
  send: (env, { request, verdict, comment, bookLate, key }) =>
    env.api.batches.decide(request.id, { status: verdict, comment, bookLate }, key),
  success: (verdict) => `Batch ${verdict.toLowerCase()}.`,
  failure: (verdict) => `Failed to ${VERB[verdict]} the batch.`,
});

export const batchRecords = pagedList<BatchRecord, Batch>({
  perPage: 10,
  load: ({ env, subject }, request, signal) => env.api.batches.recordsOf(subject.id, request, signal),
  failure: 'Failed to fetch the records of this batch.',
});

export const batchDetails = screen({ parts: { records: batchRecords } });

export const deductionSheet = download<{ month: string }, PageParams>({
  initial: ({ env }) => ({ month: monthOf(todayInOffice(env)) }),
  validate: ({ month }) => (parseMonth(month) ? undefined : 'Please choose a month, such as 2026-03.'),
  save: ({ env }, { month }, signal) => env.api.sheets.deductions(mustExist(parseMonth(month)), signal),
  failure: 'Could not download the deduction sheet.',
});

export const bulkUploads = screen({
  parts: { wizard: bulkUpload, batches: batchList, deductions: deductionSheet },
  dialogs: { decision: batchDecision, details: batchDetails, reversal },
  tabs: ['upload', 'batches', 'payroll'],
});
