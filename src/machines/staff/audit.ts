import type { AuditChoices, AuditRecord } from '../../contract/audit';
import type { UnsentMessage } from '../../contract/messages';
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

export const unsentMessages = pagedList<UnsentMessage>({
  perPage: 25,
  load: ({ env }, request, signal) => env.api.office.unsent(request, signal),
  failure: 'Failed to fetch the unsent messages.',
});

export const audit = screen({
  parts: { list: auditLog, choices: auditChoices, unsent: unsentMessages },
  tabs: { Actions: ['list', 'choices'], 'Unsent Messages': ['unsent'] },
  offersTab: (tab, env) => tab === 'Actions' || env.api.offers('unsent-messages'),
});
