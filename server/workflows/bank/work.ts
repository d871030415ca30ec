// What an officer can do to many lines at once.
import type { z } from 'zod';
import type { bankWork } from '../../../src/contract/bank';
import { needsSecondOfficer } from '../../../src/domain/configuration';
import { LIMITS } from '../../../src/domain/limits';
import { mustExist } from '../../../src/domain/mustExist';
import { DECIDES } from '../../../src/domain/sheets';
import { firstOpenDay } from '../../ledger/locks';
import { officerCan, type Scope } from '../../platform/write/scope';
import { approvableAmong } from '../../requests/decidable';
import { batchNamed, getBatch, type BatchReply } from '../batches/queries';
import type { LineRow } from './balances';
import type { Claim } from './claims';
import { surveyOf, titleOf } from './lines';
import { isCharge } from './suggest';

export function mayApproveBatch(
  scope: Scope,
  { type, uploadedBy, pendingCount, ownPendingCount }: BatchReply,
): boolean {
  const isEntered =
    uploadedBy?.id === scope.actor?.id && needsSecondOfficer(scope.cooperative.configuration, 'credit', 'APPROVED');
  return officerCan(scope, DECIDES[type]) && !isEntered && pendingCount > ownPendingCount;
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
  const approvable = await approvableAmong(
    scope,
    sure.flatMap(({ claim }) => (claim.isPending ? claim.references : [])),
  );
  async function mayAccept({ type, isPending, references }: Claim): Promise<boolean> {
    if (type === 'payout' || type === 'run') return officerCan(scope, 'withdraws:update');
    const batch = isPending && references[0]?.startsWith('BAT') ? await batchNamed(scope, references[0]) : undefined;
    return batch
      ? mayApproveBatch(scope, await getBatch(scope, batch.id))
      : !isPending || references.every((each) => approvable.has(each));
  }
  const own = [];
  for (const { line, suggestion, claim } of sure)
    if (await mayAccept(claim)) own.push({ ...shown(line), suggestion, title: titleOf(claim, people) });
  const isPlainCharge = (line: LineRow): boolean => isCharge(line) && !suggestions.get(line.id)?.references[0];
  return {
    rest: lines.filter((line) => !suggestions.get(line.id)?.sure && !isPlainCharge(line)).map(({ id }) => id),
    sure: own.slice(0, LIMITS.matches),
    leftToAnother: sure.length - own.length,
    charges: lines.filter(isPlainCharge).slice(0, LIMITS.matches).map(shown),
  };
}
