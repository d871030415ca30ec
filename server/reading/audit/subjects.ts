// The log stores ids. Names are looked up as it is read, so an erased person's name is gone from it too.
import { sql, type RawBuilder, type SqlBool } from 'kysely';
import { fold } from '../../../src/domain/text';
import { hasCodeWith, isKnownHere } from '../../people/directory/known';
import { contains } from '../../platform/db/paging';
import type { Scope } from '../../platform/write/scope';
import { KIND_NAMES, KINDS } from '../../requests/kinds';
import { anyOf, isMemberWith, requestsWith } from '../../requests/search';

const PERSON = sql`first_name || ' ' || last_name`;
const MEMBER = sql`${PERSON} || ' (' || code || ')'`;

interface Subject {
  noun: string;
  /** Its table, as `subject`, and whatever that is joined to. */
  from: RawBuilder<unknown>;
  label: RawBuilder<unknown>;
  holds: (scope: Scope, word: string) => RawBuilder<SqlBool>;
  /** Whether it is this cooperative's, where `cooperative_id` does not say. */
  isHere?: (scope: Scope) => RawBuilder<SqlBool>;
}

const inText =
  (text: RawBuilder<unknown>): Subject['holds'] =>
  (_, word) =>
    contains(text, word);

const ofMember = (table: string, noun: string, name: RawBuilder<unknown> = sql`subject.reference`): Subject => ({
  noun,
  from: sql`${sql.table(table)} as subject join members on members.id = subject.member_id`,
  label: sql`${name} || ' of ' || ${MEMBER}`,
  holds: inText(sql`${name} || ' ' || members.search_text`),
});

const byReference = (table: string, noun: string): Subject => ({
  noun,
  from: sql`${sql.table(table)} as subject`,
  label: sql`reference`,
  holds: inText(sql`reference`),
});

const SUBJECTS: Record<string, Subject> = {
  ...Object.fromEntries(
    Object.entries(KINDS).map(([kind, { table, noun }]) => [kind, ofMember(table, noun.toLowerCase())]),
  ),
  wallet: ofMember('wallets', 'wallet'),
  mandate: ofMember('mandates', 'mandate', sql`'Mandate'`),
  schedule: ofMember('schedules', 'schedule', sql`'Schedule'`),
  batch: byReference('batches', 'batch'),
  correction: byReference('corrections', 'correction'),
  distribution: byReference('distributions', 'distribution'),
  member: { noun: 'member', from: sql`members as subject`, label: MEMBER, holds: inText(sql`search_text`) },
  user: {
    noun: 'user',
    from: sql`users as subject`,
    label: PERSON,
    holds: (scope, word) => sql`(${contains('subject.searchText', word)} or ${hasCodeWith(scope, 'subject.id', word)})`,
    isHere: (scope) => isKnownHere(scope, 'subject'),
  },
  investment: {
    noun: 'investment',
    from: sql`investments as subject`,
    label: sql`reference || ' ' || name`,
    holds: inText(sql`reference || ' ' || search_text`),
  },
  cooperative: {
    noun: 'cooperative',
    from: sql`cooperatives as subject`,
    label: sql`name`,
    holds: ({ cooperative }, word) => sql`${sql.lit(fold(cooperative.name).includes(word))}`,
    isHere: ({ cooperative }) => sql`subject.id = ${cooperative.id}`,
  },
};

export const nounOf = (kind: string | null): string => SUBJECTS[kind ?? '']?.noun ?? 'record';

/** For a row of `audit_records`. Null where it has no subject, or the subject has been deleted. */
function ofSubject<Value>(scope: Scope, value: (subject: Subject) => RawBuilder<unknown>): RawBuilder<Value> {
  const cases = Object.entries(SUBJECTS).map(
    ([kind, subject]) =>
      sql`when ${sql.lit(kind)} then (select ${value(subject)} from ${subject.from}
        where subject.id = audit_records.subject_id and ${subject.isHere?.(scope) ?? sql.lit(true)})`,
  );
  return sql`case audit_records.subject_kind ${sql.join(cases, sql` `)} end`;
}

export const subjectLabel = (scope: Scope): RawBuilder<string | null> => ofSubject(scope, ({ label }) => label);

const OTHERS = Object.entries(SUBJECTS).filter(([kind]) => !(kind in KINDS));
export const OTHER_KINDS = OTHERS.map(([kind]) => kind);

/** The start of a reference, or a bare number, may be in nearly every request, which makes listing them no help. */
export const mayBeInAnyRequest = (scope: Scope, word: string): boolean =>
  !/-\d{4,}$/.test(word) && KIND_NAMES.some((kind) => requestsWith(scope, kind, word).length > 0);

/** Whether the row's subject, if it is of that kind, holds a word. */
type Holding = [kind: string, holds: RawBuilder<SqlBool>];

const requestsHolding = (scope: Scope, word: string): Holding[] =>
  KIND_NAMES.map((kind) => {
    const ofNamed = { condition: isMemberWith(scope, 'memberId', [word]), isNarrow: true };
    const { condition } = anyOf([ofNamed, ...requestsWith(scope, kind, word)]);
    return [kind, sql`subject_id in (select id from ${sql.table(KINDS[kind].table)} where ${condition})`];
  });

export const subjectsHolding = (scope: Scope, word: string): Holding[] => [
  ...requestsHolding(scope, word),
  ...OTHERS.map(([kind, { from, holds, isHere }]): Holding => [
    kind,
    sql`subject_id in (select subject.id from ${from}
      where ${holds(scope, word)} and ${isHere?.(scope) ?? sql`subject.cooperative_id = ${scope.cooperative.id}`})`,
  ]),
];

/** The row's subject holds the word. Requests are most of the log, and those that hold it are found just once. */
export function subjectHolds(scope: Scope, word: string): RawBuilder<SqlBool> {
  const oneByOne = ofSubject<SqlBool>(scope, ({ holds }) => holds(scope, word));
  if (mayBeInAnyRequest(scope, word)) return oneByOne;
  const cases = requestsHolding(scope, word).map(([kind, holds]) => sql`when ${sql.lit(kind)} then ${holds}`);
  return sql`case subject_kind ${sql.join(cases, sql` `)} else ${oneByOne} end`;
}
