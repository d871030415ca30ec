import type { z } from 'zod';
import type { sentTogether, takenBack } from '../../../src/contract/requests';
import { forbidden, notFound, refuseField } from '../../platform/base/refusal';
import { distinct, groupBy, known } from '../../platform/base/sets';
import type { Scope } from '../../platform/write/scope';
import type { WriteScope } from '../../platform/write/write';
import { TAKEN_BACK } from '../../requests/columns';
import { conclude, requireStep } from '../../requests/decide';
import { isBroughtForward, kindOf, type Kind, type RowOf } from '../../requests/kinds';
import { findRequest, findRequests } from '../../requests/queries';
import { pendingWith } from './together';

async function requestNamed(scope: Scope, reference: string): Promise<[Kind, RowOf<Kind>]> {
  const kind = kindOf(reference);
  if (!kind) throw notFound(`Request ${reference}`);
  return [kind, await findRequest(scope, kind, reference)];
}

export const sentWith = async (scope: Scope, reference: string): Promise<z.output<typeof sentTogether>[]> =>
  pendingWith(scope, ...(await requestNamed(scope, reference)));

async function requireSentWith(scope: Scope, reference: string, others: readonly string[]): Promise<void> {
  if (others.length === 0) return;
  const pending = new Set((await sentWith(scope, reference)).map((each) => each.reference));
  const stray = others.find((other) => !pending.has(other));
  if (stray) throw refuseField(409, 'alongWith', `${stray} has been decided, or was not sent with ${reference}.`);
}

export async function takeBack(
  scope: WriteScope,
  reference: string,
  alongWith: readonly string[] = [],
): Promise<z.output<typeof takenBack>> {
  const [, request] = await requestNamed(scope, reference);
  if (isBroughtForward(request))
    throw forbidden(`${reference} comes from the cooperative's earlier books, so only an officer can decline it.`);
  requireStep(request, 'takeBack');
  await requireSentWith(scope, reference, alongWith);

  for (const [kind, references] of groupBy(distinct([reference, ...alongWith]), (each) => known(kindOf(each)))) {
    const rowOf = await findRequests(scope, kind, references);
    const outcomes = references.map((each) => ({ ...rowOf(each), verdict: 'DECLINED' as const, comment: TAKEN_BACK }));
    await conclude(scope, kind, outcomes);
  }
  return { reference, status: 'DECLINED', processingComment: TAKEN_BACK };
}
