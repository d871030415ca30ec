import type { z } from 'zod';
import type { correctionDecision, manualEntry, reversalRequest } from '../../../src/contract/corrections';
import { formatMoney, type Kobo } from '../../../src/domain/money';
import { mustExist } from '../../../src/domain/mustExist';
import { VERB } from '../../../src/domain/statuses';
import { ownAccount } from '../../ledger/accounts';
import type { Dating } from '../../ledger/locks';
import { post } from '../../ledger/post';
import { awaitingReversal } from '../../ledger/reversals';
import { notifyOfficers } from '../../people/notices/officers';
import { forbidden, Refusal, refuseField } from '../../platform/base/refusal';
import { searchTextOf } from '../../platform/db/paging';
import { flag } from '../../platform/db/tables';
import { takeReference } from '../../platform/write/numbers';
import type { WriteScope } from '../../platform/write/write';
import { advance, requireStep } from '../../requests/advance';
import { datingOf, WITHDRAWN } from '../../requests/columns';
import { requireTotal } from '../../requests/confirmed';
import { dateChecks } from '../../requests/dates';
import { refuseIfEntered } from '../../requests/decide';
import { refuseRepeat } from '../../requests/repeats';
import {
  concernsCaller,
  findCorrection,
  getCorrection,
  summaryOf,
  type CorrectionReply,
  type CorrectionRow,
} from './queries';
import { reverse } from './reverse';
import { planReversal } from './target';

type CorrectionDraft = Pick<
  CorrectionRow,
  'target' | 'debit' | 'credit' | 'entryDate' | 'amount' | 'reason' | 'lateAllowed'
>;

async function save(scope: WriteScope, draft: CorrectionDraft): Promise<CorrectionReply> {
  const reference = await takeReference(scope, 'COR');
  const { id } = await scope.db
    .insertInto('corrections')
    .values({
      ...draft,
      cooperativeId: scope.cooperative.id,
      reference,
      searchText: searchTextOf(summaryOf(draft), draft.reason),
      status: 'PENDING',
      requestedBy: scope.actor?.id,
      requestedAt: scope.now.toISOString(),
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  scope.audit('correction', { id, reference }, { summary: summaryOf(draft), amount: draft.amount });
  await notifyOfficers(scope, 'books:update', {
    title: 'A correction awaits a decision',
    body: `${reference}: ${summaryOf(draft)}, ${formatMoney(draft.amount)}.`,
    page: 'books',
    tab: 'Corrections',
  });
  return getCorrection(scope, id);
}

export async function requestReversal(
  scope: WriteScope,
  { reference: target, reason }: z.output<typeof reversalRequest>,
): Promise<CorrectionReply> {
  const { amount } = await planReversal(scope, target);
  const earlier = (await awaitingReversal(scope, [target])).get(target);
  if (earlier) throw new Refusal(409, `A reversal of ${target} is already waiting for a decision, as ${earlier}.`);
  return save(scope, { target, reason, amount, debit: null, credit: null, entryDate: null, lateAllowed: null });
}

export async function requestEntry(
  scope: WriteScope,
  { date, bookLate, ...entry }: z.output<typeof manualEntry>,
): Promise<CorrectionReply> {
  if (entry.debit === entry.credit) throw refuseField(422, 'credit', 'Debit and credit must be different accounts.');
  (await dateChecks(scope)).requireBookable({ what: 'This entry', field: 'date', date, bookLate });
  if (scope.refusesRepeat) {
    const { debit, credit, amount } = entry;
    const twin = await scope.db
      .selectFrom('corrections')
      .select(['reference', 'amount'])
      .where((row) => row.and({ cooperativeId: scope.cooperative.id, status: 'PENDING', debit, credit, amount }))
      .executeTakeFirst();
    if (twin) throw refuseRepeat(twin);
  }
  return save(scope, { ...entry, target: null, entryDate: date, lateAllowed: flag(bookLate ?? false) });
}

/** Posts the correction and returns the amount moved, which for a batch may differ from the amount requested. */
async function carryOut(scope: WriteScope, correction: CorrectionRow & Pick<Dating, 'bookLate'>): Promise<Kobo> {
  const { reference, target, debit, credit, entryDate, amount, reason } = correction;
  if (debit && credit && entryDate) {
    const transfers = [{ debit: ownAccount(debit), credit: ownAccount(credit), amount }];
    const dating = datingOf(scope, correction, entryDate);
    await post(scope, [{ reference, kind: 'manual', description: reason, ...dating, transfers }]);
    return amount;
  }
  const reversal = await planReversal(scope, mustExist(target));
  await reverse(scope, reversal, reason);
  return reversal.amount;
}

export async function decideCorrection(
  scope: WriteScope,
  id: number,
  { status, comment, bookLate, expectedTotal }: z.output<typeof correctionDecision>,
): Promise<CorrectionReply> {
  const correction = await findCorrection(scope, id);
  const { reference } = correction;
  requireStep(correction, VERB[status]);
  if (await concernsCaller(scope, correction)) {
    throw forbidden(`${reference} concerns your own membership, so another officer must decide it.`);
  }
  refuseIfEntered(scope, correction, 'correction', status);
  const amount = status === 'APPROVED' ? await carryOut(scope, { ...correction, bookLate }) : correction.amount;
  if (status === 'APPROVED') requireTotal(expectedTotal, amount, reference);
  await advance(scope, 'correction', [{ ...correction, step: VERB[status], comment, amount }], ['comment', 'amount']);
  return getCorrection(scope, id);
}

export async function withdrawCorrection(scope: WriteScope, id: number): Promise<CorrectionReply> {
  const correction = await findCorrection(scope, id);
  if (correction.requestedBy !== scope.actor?.id) {
    throw forbidden(`Only whoever asked for ${correction.reference} can withdraw it.`);
  }
  await advance(scope, 'correction', [{ ...correction, step: 'takeBack', comment: WITHDRAWN }], ['comment']);
  return getCorrection(scope, id);
}
