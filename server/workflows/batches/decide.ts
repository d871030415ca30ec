import type { z } from 'zod';
import type { batchDecision } from '../../../src/contract/batches';
import type { Day } from '../../../src/domain/days';
import { DECIDES } from '../../../src/domain/sheets';
import { ruleOnContributions } from '../../kinds/contribution/decide';
import { ruleOnImportedLoans } from '../../kinds/loan/imported';
import { ruleOnMandates } from '../../kinds/mandate/decide';
import { ruleOnBalances } from '../../kinds/openingBalance/service';
import { ruleOnRepayments } from '../../kinds/repayment/decide';
import { forbidden, Refusal } from '../../platform/base/refusal';
import { officerCan, ownsProfile } from '../../platform/write/scope';
import type { WriteScope } from '../../platform/write/write';
import { refuseIfEntered, type Ruling } from '../../requests/decide';
import { decidesOwn, findBatch, getBatch, type BatchReply } from './queries';
import { recordsOf, type RecordKind } from './records';

/** Decides every pending record of the batch. The officer's own are left out, unless `decidesOwn` holds. */
export async function decideBatch(
  scope: WriteScope,
  id: number,
  { status: verdict, comment, bookLate }: z.output<typeof batchDecision>,
  valueDay?: Day,
): Promise<BatchReply> {
  const batch = await findBatch(scope, id);
  if (!officerCan(scope, DECIDES[batch.type])) throw forbidden();
  const pending = await scope.db
    .selectFrom(recordsOf(id))
    .select(['id', 'memberId', 'kind', 'reference'])
    .where('status', '=', 'PENDING')
    .orderBy('day')
    .orderBy('id')
    .execute();
  if (pending.length === 0)
    throw new Refusal(409, `${batch.reference} has already been ${batch.status.toLowerCase()}.`);
  refuseIfEntered(scope, { reference: batch.reference, requestedBy: batch.uploadedBy }, 'credit', verdict);
  const mayBeOwn = await decidesOwn(scope, batch);
  const records = pending.filter((record) => mayBeOwn || !ownsProfile(scope, record.memberId));
  if (records.length === 0) {
    throw forbidden(`What is left of ${batch.reference} is your own, so another officer must decide it.`);
  }

  const ofKind = (...kinds: RecordKind[]): typeof records => records.filter((record) => kinds.includes(record.kind));
  const rulingsOn = (...kinds: RecordKind[]): Ruling[] =>
    ofKind(...kinds).map(({ reference }) => ({ reference, verdict, comment, bookLate, mayBeOwn, valueDay }));
  const repayments = rulingsOn('repayment');
  if (repayments.length > 0 && !officerCan(scope, 'loanrepays:update')) {
    throw forbidden(`${batch.reference} holds loan repayments, which you do not have permission to decide.`);
  }
  await ruleOnContributions(scope, rulingsOn('contribution', 'extra'));
  await ruleOnRepayments(scope, repayments);
  await ruleOnBalances(scope, rulingsOn('openingBalance'));
  await ruleOnImportedLoans(scope, rulingsOn('loan'));
  await ruleOnMandates(
    scope,
    ofKind('mandate').map((record) => record.id),
    verdict,
    comment,
    mayBeOwn,
  );

  if (comment) await scope.db.updateTable('batches').set({ comment }).where('id', '=', id).execute();
  scope.audit('batch', batch, { status: verdict, records: records.length });
  return getBatch(scope, id);
}
