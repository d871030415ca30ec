// How a chart's parts are written for a reader.
import type { AnyTransitionDefinition } from 'xstate';

export const eventName = (type: string): string =>
  type
    .replace(/^xstate\.(done|error)\.actor\./, '$1: ')
    .replace(/^xstate\.after\.([^.]+).*/, 'after $1')
    .replace(/^$/, 'always');

type Named = string | { type?: string; params?: unknown; guards?: Named[] };

export function guardName(guard: unknown): string {
  const named = guard as Named;
  if (typeof named === 'string') return named;
  if (named.guards) {
    const [{ name }, parts] = [guard as () => void, named.guards.map(guardName)];
    return name === 'not' ? `not ${parts[0]}` : parts.join(` ${name} `);
  }
  return [named.type, typeof named.params === 'string' && named.params].filter(Boolean).join(' ');
}

export const actionName = (action: unknown): string =>
  typeof action === 'string' ? action : ((action as { type?: string }).type ?? 'inline');

/** Such as `submit [hasProblems]`. */
export const labelOf = ({ eventType, guard }: AnyTransitionDefinition): string =>
  eventName(String(eventType)) + (guard ? ` [${guardName(guard)}]` : '');
