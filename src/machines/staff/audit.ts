import type { AuditChoices, AuditRecord } from '../../contract/audit';
import { parseDay } from '../../domain/days';
import { pagedList } from '../kit/pagedList';
import { resource } from '../kit/resource';
import { screen } from '../kit/screen';

export const auditLog = pagedList<AuditRecord>({
  perPage: 25,
  // A half-typed date counts as no date.
  load: ({ env }, { startDate = '', endDate = '', ...request }, signal) =>
    env.api.office.auditLog({ ...request, startDate: parseDay(startDate), endDate: parseDay(endDate) }, signal),
  failure: 'Failed to fetch the audit log.',
});

export const auditChoices = resource<AuditChoices | null>({
  load: ({ env }, signal) => env.api.office.auditChoices(signal),
  failure: 'Could not load the filters.',
});

export const audit = screen({ parts: { list: auditLog, choices: auditChoices } });
