import type { z } from 'zod';
import type { takenBack } from '../../../src/contract/requests';
import { forbidden, notFound } from '../../refusal';
import type { WriteScope } from '../../write';
import { TAKEN_BACK } from './columns';
import { conclude, requireStep } from './decide';
import { isBroughtForward, kindOf } from './kinds';
import { findRequest } from './queries';

export async function takeBack(scope: WriteScope, reference: string): Promise<z.output<typeof takenBack>> {
  const kind = kindOf(reference);
  if (!kind) throw notFound(`Request ${reference}`);
  const request = await findRequest(scope, kind, reference);
  if (isBroughtForward(request))
    throw forbidden(`${reference} comes from the cooperative's earlier books, so only an officer can decline it.`);
  requireStep(request, 'takeBack');
  await conclude(scope, kind, [{ ...request, verdict: 'DECLINED', comment: TAKEN_BACK }]);
  return { reference, status: 'DECLINED', processingComment: TAKEN_BACK };
}
