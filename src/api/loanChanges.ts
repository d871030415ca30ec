import type { ChangeDecision, ChangePreview, ChangeRequest, ChangeTerms, LoanChange } from '../contract/loanChanges';
import type { Consent } from '../domain/loans';
import { path, type Client } from './client';

export interface LoanChangesApi {
  of(loan: string, signal: AbortSignal): Promise<LoanChange[]>;
  preview(loan: string, terms: ChangeTerms, signal: AbortSignal): Promise<ChangePreview>;
  request(loan: string, request: ChangeRequest, key: string): Promise<unknown>;
  answer(loan: string, guarantor: string, answer: { status: Consent; changeId: number }, key: string): Promise<unknown>;
  decide(id: number, decision: ChangeDecision, key: string): Promise<unknown>;
}

export const loanChangesApi = (client: Client): LoanChangesApi => ({
  of: (loan, signal) => client.data(path`loans/${loan}/changes`, { signal }),
  preview: (loan, json, signal) => client.data(path`loans/${loan}/changes/preview`, { method: 'post', json, signal }),
  request: (loan, json, key) => client.call(path`loans/${loan}/changes`, { method: 'post', json, key }),
  answer: (loan, guarantor, json, key) =>
    client.call(path`loans/${loan}/guarantors/${guarantor}`, { method: 'post', json, key }),
  decide: (id, json, key) => client.call(`loan-changes/${id}/status`, { method: 'post', json, key }),
});
