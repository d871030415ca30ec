// The log stores ids. Names are looked up as it is read, so an erased person's name is gone from it too.
import { sql, type RawBuilder } from 'kysely';
import { isKnownHere } from '../../people/directory/known';
import type { Scope } from '../../platform/write/scope';
import { KINDS } from '../../requests/kinds';

const PERSON = sql`first_name || ' ' || last_name`;
const MEMBER = sql`${PERSON} || ' (' || code || ')'`;

/** By kind of subject, where that differs from the kind's own name. */
const NOUNS = new Map(Object.entries(KINDS).map(([kind, { noun }]) => [kind, noun.toLowerCase()]));

export const nounOf = (kind: string | null): string => NOUNS.get(kind ?? '') ?? kind ?? 'record';

/** For a row of `audit_records`. Null where it has no subject, or the subject has been deleted. */
export function subjectLabel(scope: Scope): RawBuilder<string | null> {
  const member = sql`(select ${MEMBER} from members where members.id = member_id)`;
  return sql`case subject_kind
    when 'member' then ${member}
    when 'mandate' then 'Mandate of ' || ${member}
    when 'schedule' then (select 'Schedule of ' || ${member} from schedules where schedules.id = subject_id)
    when 'user' then (select ${PERSON} from users where users.id = subject_id and ${isKnownHere(scope)})
    when 'investment' then (select reference || ' ' || name from investments where investments.id = subject_id)
    when 'cooperative' then ${scope.cooperative.name}
    else reference || coalesce(' of ' || ${member}, '') end`;
}
