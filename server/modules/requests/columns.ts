import type { Verdict } from '../../../src/domain/statuses';
import type { Scope } from '../../scope';

// The columns that every kind of request shares: who asked and who decided, and when.

export const asRequested = ({ cooperative, actor, now }: Scope, memberId: number) => ({
  cooperativeId: cooperative.id,
  memberId,
  status: 'PENDING' as const,
  requestedBy: actor?.id ?? null,
  requestedAt: now.toISOString(),
});

export const asDecided = ({ actor, now }: Scope, status: Verdict) => ({
  status,
  decidedBy: actor?.id ?? null,
  decidedAt: now.toISOString(),
});

export const TAKEN_BACK = 'Taken back by the member.';
