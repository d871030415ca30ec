import { auditChoices, auditQuery, auditRecord } from '../../../src/contract/audit';
import { pageOf } from '../../../src/contract/paging';
import { staffWith } from '../../platform/http/access';
import type { Routes } from '../../platform/http/routes';
import { choicesOf, pageOfAudit } from './queries';

export function auditRoutes(routes: Routes): void {
  routes.read(
    'GET /audit/pagination',
    {
      summary: 'List who did what, newest first',
      access: staffWith('audit:read'),
      query: auditQuery,
      reply: pageOf(auditRecord),
    },
    (scope, { query }) => pageOfAudit(scope, query),
  );

  routes.read(
    'GET /audit/choices',
    { summary: 'The officers and actions to filter the log by', access: staffWith('audit:read'), reply: auditChoices },
    choicesOf,
  );
}
