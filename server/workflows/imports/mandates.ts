import type { z } from 'zod';
import type { mandateRow } from '../../../src/contract/imports';
import type { MandateTerms } from '../../../src/contract/mandates';
import { formatMonth, monthOf } from '../../../src/domain/days';
import { opensWarning } from '../../../src/domain/mandates';
import { formatMoney } from '../../../src/domain/money';
import { monthsOpened } from '../../kinds/mandate/opened';
import { getMandates, mandatesOf, type MandateReply } from '../../kinds/mandate/queries';
import { checkAmount, columnsOf } from '../../kinds/mandate/service';
import { requireStanding } from '../../people/directory/standing';
import { refuseField } from '../../platform/base/refusal';
import { inChunks } from '../../platform/base/sets';
import type { WriteScope } from '../../platform/write/write';
import { openBatch } from '../../requests/batch';
import { asRequested } from '../../requests/columns';
import { warnIfAhead } from '../../requests/dates';
import { acceptRows, type Rules } from '../../requests/rows';

type Row = z.output<typeof mandateRow>;

export const mandateRules: Rules<Row, MandateTerms & { memberId: number }> = async (scope, memberIds) => {
  const mandates = await mandatesOf(scope, memberIds);
  const opensOf = await monthsOpened(scope, memberIds);
  const seenIn = new Map<string, number>();

  return ({ name, amount, startDate }, member, rowNumber) => {
    requireStanding(member, ['unapproved', 'suspended', 'closing']);
    checkAmount(scope, amount);
    const month = monthOf(startDate);
    const key = `${member.id} ${month}`;
    if (seenIn.has(key)) {
      const message = `${member.code} already has a mandate from ${formatMonth(month)}, in row ${seenIn.get(key)}.`;
      throw refuseField(409, 'startDate', message);
    }
    // A mandate that was replaced before it came into force may be uploaded again.
    const isSame = (other: MandateReply): boolean =>
      other.status !== 'DECLINED' &&
      other.amount === amount &&
      monthOf(other.startDate) === month &&
      (!other.discontinuedDate || monthOf(other.discontinuedDate) > month);
    if (mandates.get(member.id)?.some(isSame)) {
      const message = `${member.code} already has a mandate of ${formatMoney(amount)} from ${formatMonth(month)}.`;
      throw refuseField(409, 'startDate', message);
    }
    seenIn.set(key, rowNumber);
    const draft = { memberId: member.id, name: name ?? 'Monthly contribution', amount, startDate };
    const opens = opensOf(draft);
    const past =
      opens > 0
        ? [{ column: 'startDate', message: `${opensWarning(opens)} An opening balance would cover them.` }]
        : [];
    return { draft, total: amount, warnings: [...past, ...warnIfAhead(scope, 'startDate', startDate)] };
  };
};

export async function importMandates(scope: WriteScope, rows: readonly Row[]): Promise<MandateReply[]> {
  const drafts = await acceptRows(scope, rows, mandateRules);
  const batchId = await openBatch(scope, 'mandates', drafts);
  const saved = await inChunks(drafts, (chunk) =>
    scope.db
      .insertInto('mandates')
      .values(chunk.map((draft) => ({ ...asRequested(scope, draft.memberId), ...columnsOf(draft), batchId })))
      .returning(['id', 'memberId', 'amount', 'startDate'])
      .execute(),
  );
  for (const { id, memberId, ...terms } of saved) scope.audit('mandate', { id, memberId }, terms);
  return getMandates(
    scope,
    saved.map(({ id }) => id).sort((a, b) => a - b),
  );
}
