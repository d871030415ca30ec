import type { z } from 'zod';
import type { sentTogether, takenBack } from '../../../src/contract/requests';
import { mustExist } from '../../../src/domain/mustExist';
import { release } from '../../ledger/reserve';
import { forbidden, notFound, refuseField } from '../../platform/base/refusal';
import { distinct, groupBy } from '../../platform/base/sets';
import type { Scope } from '../../platform/write/scope';
import type { WriteScope } from '../../platform/write/write';
import { advance, requireStep } from '../../requests/advance';
import { TAKEN_BACK } from '../../requests/columns';
import { kindOf, KINDS, type Kind, type RowOf } from '../../requests/kinds';
import { findRequest, findRequests } from '../../requests/queries';
import { pendingWith } from './together';

async function requestNamed(scope: Scope, reference: string): Promise<[Kind, RowOf<Kind>]> {
  const kind = kindOf(reference);
  if (!kind) throw notFound(`Request ${reference}`);
  return [kind, await findRequest(scope, kind, reference)];
}

export const sentWith = async (scope: Scope, reference: string): Promise<z.output<typeof sentTogether>[]> =>
  pendingWith(scope, ...(await requestNamed(scope, reference)));

export async function takeBack(
  scope: WriteScope,
  reference: string,
  alongWith: readonly string[] = [],
): Promise<z.output<typeof takenBack>> {
  const [named, request] = await requestNamed(scope, reference);
  if (KINDS[named].direction(request) === 'earlier')
    throw forbidden(`${reference} comes from the cooperative's earlier books, so only an officer can decline it.`);
  requireStep(request, 'takeBack');
  const together = alongWith.length > 0 ? await pendingWith(scope, named, request) : [];
  const stray = alongWith.find((other) => !together.some((each) => each.reference === other));
  if (stray) throw refuseField(409, 'alongWith', `${stray} has been decided, or was not sent with ${reference}.`);

  for (const [kind, references] of groupBy(distinct([reference, ...alongWith]), (each) => mustExist(kindOf(each)))) {
    const rowOf = await findRequests(scope, kind, references);
    const moves = references.map((each) => ({ ...rowOf(each), step: 'takeBack' as const, comment: TAKEN_BACK }));
    await advance(scope, kind, moves, ['comment']);
    await release(scope, references);
  }
  return { reference, status: 'DECLINED', processingComment: TAKEN_BACK };
}
