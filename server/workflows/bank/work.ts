// What an officer can do to many lines at once.
import { sql } from 'kysely';
import type { z } from 'zod';
import type { bankWork } from '../../../src/contract/bank';
import { LIMITS } from '../../../src/domain/limits';
import { mustExist } from '../../../src/domain/mustExist';
import { firstOpenDay } from '../../ledger/locks';
import { groupBy } from '../../platform/base/sets';
import { officerCan, type Scope } from '../../platform/write/scope';
import { approvableAmong } from '../../requests/decidable';
import type { LineRow } from './balances';
import type { Claim } from './claims';
import { surveyOf, titleOf } from './lines';
import { incomingWhere } from './payments';
import { isCharge } from './suggest';

async function pendingByBatch(scope: Scope): Promise<Map<string, { reference: string }[]>> {
  const { rows } = await sql<{ batch: string; reference: string }>`select batches.reference as batch, records.reference
    from (${incomingWhere(scope, sql`status = 'PENDING' and batch_id is not null`)}) as records
    join batches on batches.id = batch_id`.execute(scope.db);
  return groupBy(rows, ({ batch }) => batch);
}

export async function workOf(scope: Scope): Promise<z.output<typeof bankWork>> {
  const [{ lines, claims, people, suggestions }, openFrom] = [await surveyOf(scope), await firstOpenDay(scope)];
  const claimOf = new Map(claims.map((claim) => [`${claim.amount} ${claim.references[0]}`, claim]));
  const shown = (line: LineRow) => ({ ...line, date: line.day, inLockedMonth: line.day < openFrom });
  const sure = lines.flatMap((line) => {
    const suggestion = mustExist(suggestions.get(line.id));
    return suggestion.sure
      ? [{ line, suggestion, claim: mustExist(claimOf.get(`${line.unmatched} ${suggestion.references[0]}`)) }]
      : [];
  });
  const inBatch = await pendingByBatch(scope);
  const recordsOf = (reference: string): string[] => inBatch.get(reference)?.map((row) => row.reference) ?? [reference];
  const approvable = await approvableAmong(
    scope,
    sure.flatMap(({ claim }) => (claim.isPending ? claim.references.flatMap(recordsOf) : [])),
  );
  function mayAccept({ type, isPending, references }: Claim): boolean {
    if (type === 'payout' || type === 'run') return officerCan(scope, 'withdraws:update');
    // An officer's own row of a batch waits for another, and does not hold up the rest.
    return !isPending || references.every((each) => recordsOf(each).some((record) => approvable.has(record)));
  }
  const own = sure
    .filter(({ claim }) => mayAccept(claim))
    .map(({ line, suggestion, claim }) => ({ ...shown(line), suggestion, title: titleOf(claim, people) }));
  const isPlainCharge = (line: LineRow): boolean => isCharge(line) && !suggestions.get(line.id)?.references[0];
  return {
    rest: lines.filter((line) => !suggestions.get(line.id)?.sure && !isPlainCharge(line)).map(({ id }) => id),
    sure: own.slice(0, LIMITS.matches),
    leftToAnother: sure.length - own.length,
    charges: lines.filter(isPlainCharge).slice(0, LIMITS.matches).map(shown),
  };
}
