import type { Day } from '../../src/domain/days';
import { formatMoney, sum, type Kobo } from '../../src/domain/money';
import { mustExist } from '../../src/domain/mustExist';
import { DECIDES, SHEETS, type BatchType } from '../../src/domain/sheets';
import { plural } from '../../src/domain/text';
import { memberById } from '../people/directory/members';
import { notifyOfficers } from '../people/notices/officers';
import { refuseField } from '../platform/base/refusal';
import { distinct } from '../platform/base/sets';
import { takeReference } from '../platform/write/numbers';
import type { WriteScope } from '../platform/write/write';

/** A batch is one remittance, so a day that any of its rows gives holds for them all. */
export function receivedOnOf(rows: readonly { receivedOn?: Day | null }[]): Day | null {
  const [day = null, other] = distinct(rows.flatMap(({ receivedOn }) => receivedOn ?? []));
  if (!other) return day;
  throw refuseField(
    422,
    'receivedOn',
    'The rows give different days on which the money came. Send each as a batch of its own.',
  );
}

/** Creates a batch for records that are about to be saved, tells the officers who may decide it, and returns its id. */
export async function openBatch(
  scope: WriteScope,
  type: BatchType,
  records: readonly { memberId: number; amount: Kobo }[],
  receivedOn: Day | null = null,
): Promise<number> {
  const reference = await takeReference(scope, 'BAT');
  const uploaded = { uploadedBy: scope.actor?.id ?? null, createdAt: scope.now.toISOString() };
  const { id } = await scope.db
    .insertInto('batches')
    .values({ cooperativeId: scope.cooperative.id, reference, type, receivedOn, ...uploaded })
    .returning('id')
    .executeTakeFirstOrThrow();
  const amount = sum(records.map((record) => record.amount));
  scope.audit('batch', { id, reference }, { type, records: records.length, amount, ...(receivedOn && { receivedOn }) });

  const memberIds = distinct(records.map((record) => record.memberId));
  const soleMember = memberIds.length === 1 ? await memberById(scope, mustExist(memberIds[0])) : undefined;
  const whose = soleMember?.code ?? plural(memberIds.length, 'member');
  await notifyOfficers(
    scope,
    DECIDES[type],
    {
      title: `A batch of ${SHEETS[type].title.toLowerCase()} awaits a decision`,
      body: `${reference}: ${plural(records.length, 'record')}, ${formatMoney(amount)} in all, for ${whose}.`,
      page: 'bulk-uploads',
      tab: 'batches',
    },
    soleMember?.userId,
  );
  return id;
}
