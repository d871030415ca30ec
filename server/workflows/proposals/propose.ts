import { sql } from 'kysely';
import { LIMITS } from '../../../src/domain/limits';
import { formatMoney, ZERO } from '../../../src/domain/money';
import { mustExist } from '../../../src/domain/mustExist';
import { notifyOfficers } from '../../people/notices/officers';
import { Refusal } from '../../platform/base/refusal';
import type { Propose } from '../../platform/http/deferring';
import { takeReference } from '../../platform/write/numbers';
import { fingerprintOfTerms, type Terms } from '../../platform/write/secondOfficer';
import type { WriteScope } from '../../platform/write/write';
import type { StoredTerms } from './queries';

const ROWS_SHOWN = 10;

/** A route has hashed the password by now, and keeps only that. */
const withoutPassword = (key: string, value: unknown): unknown => (key === 'password' ? undefined : value);

const toStore = ({ details = {}, warnings = [], sheet, alsoNeeds, concerns = [], permits }: Terms): StoredTerms => ({
  details,
  warnings,
  list: sheet && { columns: sheet.columns, firstRows: sheet.rows.slice(0, ROWS_SHOWN), count: sheet.rows.length },
  alsoNeeds,
  concerns,
  permits,
});

const pendingIn = ({ db, cooperative }: WriteScope) =>
  db.selectFrom('proposals').where((row) => row.and({ cooperativeId: cooperative.id, status: 'PENDING' }));

async function requireRoom(scope: WriteScope, requestedBy: number): Promise<void> {
  const { count, size } = await pendingIn(scope)
    .select([sql<number>`count(*)`.as('count'), sql<number>`coalesce(sum(length("call")), 0)`.as('size')])
    .where('requestedBy', '=', requestedBy)
    .executeTakeFirstOrThrow();
  if (count < LIMITS.pendingRecords && size < LIMITS.bulkJsonBytes) return;
  throw new Refusal(422, 'Too much of yours is waiting for a second officer. Have some decided, or withdraw some.');
}

/** Asking again for the same thing makes no second proposal. */
export const propose: Propose = async (scope, action, called, terms) => {
  const requestedBy = mustExist(scope.actor).id;
  const { permission, summary, amount = ZERO, sheet } = terms;
  const [call, fingerprint] = [JSON.stringify(called, withoutPassword), fingerprintOfTerms(terms)];
  let saved = await pendingIn(scope)
    .select(['id', 'reference', 'requestedBy'])
    .where((row) => row.and({ action, fingerprint }))
    .executeTakeFirst();
  if (saved && saved.requestedBy !== requestedBy) {
    throw new Refusal(
      409,
      `Another officer has asked for this, as ${saved.reference}. Decide it under Second Officer.`,
    );
  }

  if (saved) await scope.db.updateTable('proposals').set({ call }).where('id', '=', saved.id).execute();
  else {
    await requireRoom(scope, requestedBy);
    saved = await scope.db
      .insertInto('proposals')
      .values({
        cooperativeId: scope.cooperative.id,
        reference: await takeReference(scope, 'PRP'),
        status: 'PENDING',
        requestedBy,
        requestedAt: scope.now.toISOString(),
        action,
        permission,
        summary,
        amount,
        call,
        fingerprint,
        terms: JSON.stringify(toStore(terms)),
        sheet: sheet && JSON.stringify(sheet),
      })
      .returning(['id', 'reference', 'requestedBy'])
      .executeTakeFirstOrThrow();
    await notifyOfficers(scope, permission, {
      title: 'A proposal awaits a second officer',
      body: `${saved.reference}: ${summary}${amount === 0 ? '' : `, ${formatMoney(amount)}`}.`,
      page: 'second-officer',
    });
  }
  scope.audit('proposal', saved, { summary });
  return { deferred: true, proposalId: saved.id, reference: saved.reference, summary };
};
