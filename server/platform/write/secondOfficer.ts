// How a service says that its work needs a second officer. docs/architecture.md has the whole round.
import type { Kobo } from '../../../src/domain/money';
import type { Permission } from '../../../src/domain/permissions';
import { fingerprintOf } from '../base/fingerprint';
import type { WriteScope } from './write';

export interface Sheet {
  columns: string[];
  rows: string[][];
}

/** What the second officer is shown. An approval is refused if any of it but the warnings has changed meanwhile. */
export interface Terms {
  /** What the second officer must hold. */
  permission: Permission;
  /** For work of two kinds. */
  alsoNeeds?: Permission;
  /** It is kept for good, so it names a member only by code, and an account by its last digits. */
  summary: string;
  amount?: Kobo;
  details?: Record<string, string>;
  sheet?: Sheet;
  warnings?: string[];
  /** The users whom it is about. They decide it only if no other officer can. */
  concerns?: (number | null)[];
  /** Whatever else must not change, and is not shown. */
  basis?: unknown;
  /** For password links, which cannot be stored. Approval does no work, but lets whoever asked make these users' links. */
  permits?: number[];
}

/** Undoes the write. The route then saves its call as a proposal. */
export class NeedsSecondOfficer extends Error {
  constructor(readonly terms: Terms) {
    super(`A route that cannot defer its work reached "${terms.summary}", which needs a second officer.`);
  }
}

export const fingerprintOfTerms = (terms: Terms): string => fingerprintOf({ ...terms, warnings: undefined });

/** Call it once the work is known to be allowed. It returns only if the work may go on. */
export async function requireSecondOfficer(scope: WriteScope, termsOf: () => Terms | Promise<Terms>): Promise<void> {
  if (scope.seconded) return scope.seconded.check(await termsOf());
  if (scope.cooperative.configuration.dualControl && scope.actor) throw new NeedsSecondOfficer(await termsOf());
}
