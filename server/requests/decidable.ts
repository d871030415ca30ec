import { needsSecondOfficer } from '../../src/domain/configuration';
import { findMembers } from '../people/directory/members';
import { groupBy } from '../platform/base/sets';
import { officerCan, ownsProfile, type Scope } from '../platform/write/scope';
import { interestsIn, matterOf } from './interests';
import { enteredAs, kindOf, KINDS, type Kind, type RowOf } from './kinds';
import { findRequests } from './queries';

/** Those of these pending requests that the caller may approve, as `checkRulings` would judge. */
export async function approvableAmong(scope: Scope, references: readonly string[]): Promise<Set<string>> {
  const approvable = new Set<string>();
  for (const [kind, some] of groupBy(references, kindOf)) {
    if (!kind || !officerCan(scope, KINDS[kind].decider)) continue;
    const isEntered = (row: RowOf<Kind>): boolean =>
      row.requestedBy === scope.actor?.id &&
      needsSecondOfficer(scope.cooperative.configuration, enteredAs(kind, row), 'APPROVED');
    const rows: RowOf<Kind>[] = some.map(await findRequests(scope, kind, some));
    const open = rows.filter((row) => !ownsProfile(scope, row.memberId) && !isEntered(row));
    const memberOf = await findMembers(
      scope,
      'id',
      open.map(({ memberId }) => memberId),
    );
    const interested = await interestsIn(
      scope,
      KINDS[kind].decider,
      open.map((row) => matterOf(kind, row, memberOf(row.memberId))),
    );
    for (const { reference } of open) approvable.add(reference);
    for (const { matter, isBarred } of interested) if (isBarred) approvable.delete(matter.reference);
  }
  return approvable;
}
