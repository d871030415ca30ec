import type {
  BankEntries,
  BankLine,
  BankStatement,
  BankWork,
  Gift,
  LineChoices,
  Match,
  Reconciliation,
  StatementReading,
} from '../contract/bank';
import type { Mapping } from '../contract/layouts';
import type { Page, PageRequest } from '../contract/paging';
import { dataOf, DEADLINES, within, type Client } from './client';
import { download } from './download';
import { getPage } from './lists';
import { postForm } from './uploads';

export interface StatementTerms {
  mapping: Mapping;
  account: string;
  openingBalance: string;
}

export interface BankApi {
  preview(file: File, terms: StatementTerms, signal: AbortSignal): Promise<StatementReading>;
  /** A line is stored once, so it needs no idempotency key. */
  upload(file: File, terms: StatementTerms): Promise<StatementReading>;
  statements(request: PageRequest, signal: AbortSignal): Promise<Page<BankStatement>>;
  remove(id: number, key: string): Promise<unknown>;
  lines(request: PageRequest, signal: AbortSignal): Promise<Page<BankLine>>;
  work(signal: AbortSignal): Promise<BankWork>;
  choices(lineId: number, search: string, signal: AbortSignal): Promise<LineChoices>;
  match(matches: Match[], key: string): Promise<unknown>;
  unmatch(lineId: number, key: string): Promise<unknown>;
  give(lineId: number, gift: Gift, key: string): Promise<unknown>;
  enter(entries: BankEntries, key: string): Promise<unknown>;
  reconciliation(date: string, signal: AbortSignal): Promise<Reconciliation>;
  saveReconciliation(date: string, signal: AbortSignal): Promise<void>;
}

export function bankApi(client: Client): BankApi {
  async function send(
    file: File,
    { mapping, ...typed }: StatementTerms,
    preview: boolean,
    signal: AbortSignal,
  ): Promise<StatementReading> {
    const form = new FormData();
    const fields = { ...typed, mapping: JSON.stringify(mapping), preview: String(preview) };
    for (const [name, value] of Object.entries(fields)) form.append(name, value);
    form.append('file', file);
    const options = { signal, onProgress: () => undefined };
    return dataOf(await postForm(client, 'bank/statements', form, options));
  }
  return {
    preview: (file, terms, signal) => send(file, terms, true, signal),
    upload: (file, terms) => within(DEADLINES.slowRead, undefined, (signal) => send(file, terms, false, signal)),
    statements: (request, signal) => getPage(client, 'bank/statements/pagination', request, signal),
    remove: (id, key) => client.call(`bank/statements/${id}`, { method: 'delete', key }),
    lines: (request, signal) => getPage(client, 'bank/lines/pagination', request, signal),
    work: (signal) => client.data('bank/work', { signal }),
    choices: (id, search, signal) => client.data(`bank/lines/${id}`, { query: { search }, signal }),
    match: (json, key) => client.call('bank/matches', { method: 'post', json, key }),
    unmatch: (id, key) => client.call(`bank/lines/${id}/unmatch`, { method: 'post', key }),
    give: (id, json, key) => client.call(`bank/lines/${id}/give`, { method: 'post', json, key }),
    enter: (json, key) => client.call('bank/entries', { method: 'post', json, key }),
    reconciliation: (date, signal) => client.data('bank/reconciliation', { query: { date }, signal }),
    saveReconciliation: (date, signal) =>
      download(client, 'bank/reconciliation/file', `reconciliation-${date}.xlsx`, { query: { date }, signal }),
  };
}
