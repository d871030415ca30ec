import type { AuditRecord } from '../../../src/contract/audit';
import { formatMoney, kobo } from '../../../src/domain/money';
import { inPlainWords } from '../../../src/domain/text';

export type Details = Record<string, unknown>;

/** The details that hold a member's id, and those that hold kobo. */
const MEMBER_FIELDS = ['guarantor', 'replacedBy'];
const MONEY_FIELDS = ['amount', 'approvedAmount', 'result'];

export const membersNamedIn = (details: Details): number[] =>
  MEMBER_FIELDS.map((field) => details[field]).filter((id) => typeof id === 'number');

const isPair = (value: unknown): value is { from?: unknown; to?: unknown } =>
  typeof value === 'object' && value !== null && ('from' in value || 'to' in value);

/** A detail is a `{ from, to }` pair, or a single value, which is shown as the new one. */
export function changesIn(details: Details, nameOfMember: (id: number) => string): AuditRecord['changes'] {
  function show(field: string, value: unknown): string | null {
    if (value === null || value === undefined) return null;
    if (typeof value === 'boolean') return value ? 'Yes' : 'No';
    if (Array.isArray(value)) return value.map((each) => show(field, each)).join(', ') || null;
    if (typeof value === 'number' && MONEY_FIELDS.includes(field)) return formatMoney(kobo(value));
    if (typeof value === 'number' && MEMBER_FIELDS.includes(field)) return nameOfMember(value);
    return typeof value === 'string' ? value : JSON.stringify(value);
  }
  return Object.entries(details).map(([field, value]) => {
    const { from, to } = isPair(value) ? value : { from: null, to: value };
    return { field: inPlainWords(field), from: show(field, from), to: show(field, to) };
  });
}
