import { batch, batchDecision, batchesQuery, batchRecord, batchRecordsQuery } from '../../../src/contract/batches';
import { idParams } from '../../../src/contract/fields';
import { pageOf } from '../../../src/contract/paging';
import { BATCH_TYPES, DECIDES } from '../../../src/domain/sheets';
import { distinct } from '../../platform/base/sets';
import { staffWith } from '../../platform/http/access';
import type { Routes } from '../../platform/http/routes';
import { decideBatch } from './decide';
import { pageOfBatches, pageOfRecords, showing } from './queries';

export function batchRoutes(routes: Routes): void {
  const access = staffWith(...distinct(BATCH_TYPES.flatMap(showing)));

  routes.read(
    'GET /batches/pagination',
    {
      summary: 'List the uploads of the types that you may see, newest first',
      access,
      query: batchesQuery,
      reply: pageOf(batch),
    },
    (scope, { query }) => pageOfBatches(scope, query),
  );

  routes.read(
    'GET /batches/:id/records/pagination',
    {
      summary: "List an upload's records",
      access,
      params: idParams,
      query: batchRecordsQuery,
      reply: pageOf(batchRecord),
    },
    (scope, { params, query }) => pageOfRecords(scope, params.id, query),
  );

  routes.write(
    'POST /batches/:id/status',
    {
      summary: "Approve or decline all of an upload's pending records",
      access: staffWith(...Object.values(DECIDES)),
      action: 'batches.decide',
      params: idParams,
      body: batchDecision,
      reply: batch,
    },
    (scope, { params, body }) => decideBatch(scope, params.id, body),
  );
}
