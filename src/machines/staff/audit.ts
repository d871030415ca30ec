import type { AuditRecord } from '../../contract/audit';
import { pagedList } from '../kit/pagedList';

export const auditLog = pagedList<AuditRecord>({
  perPage: 25,
  load: ({ env }, request, signal) => env.api.office.auditLog(request, signal),
  failure: 'Failed to fetch the audit log.',
});
