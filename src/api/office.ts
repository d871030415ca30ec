import type { AuditChoices, AuditRecord } from '../contract/audit';
import type {
  Activity,
  ContributionsSummary,
  LoansSummary,
  RepaymentsSummary,
  UsersSummary,
} from '../contract/dashboard';
import type { UnsentMessage } from '../contract/messages';
import type { SearchHit } from '../contract/notices';
import type { Page, PageRequest } from '../contract/paging';
import type { LoanKindChange, Settings } from '../contract/settings';
import type { Client } from './client';
import { getPage } from './lists';

export interface Summaries {
  users: UsersSummary;
  contributions: ContributionsSummary;
  loans: LoansSummary;
  repayments: RepaymentsSummary;
}

/** Calls about the cooperative as a whole. */
export interface OfficeApi {
  summary<Name extends keyof Summaries>(name: Name, signal: AbortSignal): Promise<Summaries[Name]>;
  activities(request: PageRequest, signal: AbortSignal): Promise<Page<Activity>>;
  auditLog(request: PageRequest, signal: AbortSignal): Promise<Page<AuditRecord>>;
  /** Resolves to null where the server cannot filter the log. */
  auditChoices(signal: AbortSignal): Promise<AuditChoices | null>;
  unsent(request: PageRequest, signal: AbortSignal): Promise<Page<UnsentMessage>>;
  search(search: string, signal: AbortSignal): Promise<SearchHit[]>;
  /** Resolves to null where the server has no settings. */
  settings(signal: AbortSignal): Promise<Settings | null>;
  /** Repeating it is harmless, so it needs no idempotency key. */
  saveSettings(settings: Settings): Promise<unknown>;
  /** Without an id it adds one. */
  saveLoanKind(id: number | undefined, kind: LoanKindChange, key: string): Promise<unknown>;
}

export const officeApi = (client: Client): OfficeApi => ({
  summary: (name, signal) => client.data(`reports/summary/${name}`, { signal }),
  activities: (request, signal) => getPage(client, 'requests/pagination', request, signal),
  auditLog: (request, signal) => getPage(client, 'audit/pagination', request, signal),
  auditChoices: async (signal) =>
    (await client.has('audit-filters')) ? client.data('audit/choices', { signal }) : null,
  unsent: (request, signal) => getPage(client, 'messages/unsent/pagination', request, signal),
  search: async (search, signal) =>
    (await client.has('search')) ? client.data('search', { query: { search }, signal }) : [],
  settings: async (signal) => (await client.data<Settings[] | null>('configurations', { signal }))?.[0] ?? null,
  saveSettings: (json) => client.call(`configurations/${json.id}`, { method: 'put', json }),
  saveLoanKind: (id, json, key) =>
    client.call(id ? `loan-kinds/${id}` : 'loan-kinds', { method: id ? 'put' : 'post', json, key }),
});
