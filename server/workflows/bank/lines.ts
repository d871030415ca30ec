// The lines as an officer sees them, each with its suggestion.
import { sql } from 'kysely';
import type { z } from 'zod';
import type { bankLine, lineChoices, linesQuery, Suggestion } from '../../../src/contract/bank';
import type { Page } from '../../../src/contract/paging';
import { addMonths, daysFrom, monthOf, type Day } from '../../../src/domain/days';
import { mandateToPay } from '../../../src/domain/mandates';
import { opposite, parseAmount, ZERO, type Kobo } from '../../../src/domain/money';
import { mustExist } from '../../../src/domain/mustExist';
import { fold, fullName } from '../../../src/domain/text';
import { mandatesOf } from '../../kinds/mandate/queries';
import { firstOpenDay } from '../../ledger/locks';
import { membersOf } from '../../people/directory/members';
import { distinct, groupBy, inChunks } from '../../platform/base/sets';
import { matches, paginate, wordsOf } from '../../platform/db/paging';
import { keptUntilWrite } from '../../platform/write/kept';
import type { Scope } from '../../platform/write/scope';
import { accountsIn, linesIn, type LineRow } from './balances';
import { openClaims, type Claim } from './claims';
import { findLines } from './match';
import { senderIn, type Person } from './narration';
import { suggest } from './suggest';
import { lineReference } from './targets';

export type LineReply = z.output<typeof bankLine>;

const SENDERS_KEPT_MONTHS = 13;
const CHOICES_SHOWN = 20;

// The 0 is a literal, since SQLite would not use the partial index of open lines for a parameter.
export const openLinesIn = (scope: Scope) => linesIn(scope).where(sql<boolean>`unmatched <> 0`);

async function sendersOf(scope: Scope, since: Day): Promise<Map<string, (number | null)[]>> {
  const rows = await linesIn(scope)
    .clearSelect()
    .innerJoin('bankMatches', 'lineId', 'bankLines.id')
    .select([
      'narration',
      sql<number>`min(member_id)`.as('memberId'),
      sql<number>`count(distinct member_id)`.as('members'),
    ])
    .select(sql<number>`count(part_of)`.as('batched'))
    .where('day', '>=', since)
    .where('bankLines.amount', '>', ZERO)
    .where('memberId', 'is not', null)
    .groupBy(['bankLines.id', 'narration'])
    .execute();
  const paid = rows.filter(({ members, batched }) => members === 1 || batched > 0);
  const bySender = groupBy(paid, ({ narration }) => senderIn(narration));
  return new Map(
    [...bySender].flatMap(([sender, own]) =>
      sender ? [[sender, distinct(own.map(({ members, memberId }) => (members === 1 ? memberId : null)))]] : [],
    ),
  );
}

interface Survey {
  lines: LineRow[];
  claims: Claim[];
  people: Map<number | null, Person>;
  suggestions: Map<number, Suggestion>;
}

/** Whether one line is sure depends on all the others, so they are worked out together. */
export const surveyOf = keptUntilWrite(async (scope): Promise<Survey> => {
  const lines = await openLinesIn(scope).orderBy('day').orderBy('id').execute();
  const earliest = lines[0]?.day;
  if (!earliest) return { lines, claims: [], people: new Map(), suggestions: new Map() };
  const claims = await openClaims(scope, earliest);
  const people = await membersOf(scope).clearSelect().select(['id', 'code', 'firstName', 'lastName']).execute();
  const mandates = await mandatesOf(
    scope,
    people.map(({ id }) => id),
  );
  const suggestions = await suggest(lines, {
    claims,
    people,
    paidFor: await sendersOf(scope, addMonths(earliest, -SENDERS_KEPT_MONTHS)),
    mandateOf: (id) => mandateToPay(mandates.get(id) ?? [], monthOf(scope.today), scope.today)?.amount,
  });
  return { lines, claims, people: new Map(people.map((person) => [person.id, person])), suggestions };
});

/** `suggestions` is left out in a write, where they would have to be worked out afresh. */
export async function presentLines(
  scope: Scope,
  rows: readonly LineRow[],
  suggestions?: Survey['suggestions'],
): Promise<LineReply[]> {
  const [openFrom, accounts] = [await firstOpenDay(scope), await accountsIn(scope)];
  const matched = await inChunks(
    rows.map(({ id }) => id),
    (ids) =>
      scope.db
        .selectFrom('bankMatches')
        .select(['lineId', sql<string>`coalesce(part_of, reference)`.as('name')])
        .distinct()
        .where('lineId', 'in', ids)
        .orderBy('name')
        .execute(),
  );
  const byLine = groupBy(matched, ({ lineId }) => lineId);
  return rows.map((row) => ({
    ...row,
    date: row.day,
    account: accounts.find(({ id }) => id === row.accountId)?.name ?? null,
    status: row.unmatched === 0 ? 'MATCHED' : row.unmatched === row.amount ? 'UNMATCHED' : 'PARTLY_MATCHED',
    matchedTo: (byLine.get(row.id) ?? []).map(({ name }) => name),
    suggestion: (row.unmatched !== 0 && suggestions?.get(row.id)) || null,
    inLockedMonth: row.day < openFrom,
  }));
}

export const getLines = async (scope: Scope, ids: readonly number[]): Promise<LineReply[]> =>
  presentLines(scope, distinct(ids).map(await findLines(scope, ids)));

const HAS_STATUS = {
  OPEN: sql<boolean>`unmatched <> 0`,
  UNMATCHED: sql<boolean>`unmatched <> 0 and unmatched = amount`,
  PARTLY_MATCHED: sql<boolean>`unmatched <> 0 and unmatched <> amount`,
  MATCHED: sql<boolean>`unmatched = 0`,
};

/** In the statement's own order. */
export async function pageOfLines(scope: Scope, query: z.output<typeof linesQuery>): Promise<Page<LineReply>> {
  const { status, search } = query;
  let list = linesIn(scope).orderBy('day').orderBy('id');
  if (status) list = list.where(HAS_STATUS[status]);
  const isAmount = (word: string) => sql<boolean>`abs(amount) = ${parseAmount(word).amount ?? 0}`;
  if (search) list = list.where(matches(search, ['searchText', isAmount]));
  const { suggestions } = await surveyOf(scope);
  return paginate(list, query, (rows) => presentLines(scope, rows, suggestions));
}

export const titleOf = ({ memberId, references }: Claim, people: Survey['people']): string => {
  const person = people.get(memberId);
  return person ? `${fullName(person)} (${person.code})` : mustExist(references[0]);
};

const asClaim = ({ id, day, unmatched, narration }: LineRow): Claim => ({
  type: 'line',
  references: [lineReference(id)],
  amount: opposite(unmatched),
  days: [day],
  memberId: null,
  detail: `Set against this line of the statement: ${narration}`,
  isPending: false,
});

export async function choicesFor(
  scope: Scope,
  id: number,
  search: string | undefined,
): Promise<z.output<typeof lineChoices>> {
  const { lines, claims, people, suggestions } = await surveyOf(scope);
  const line = mustExist((await presentLines(scope, [(await findLines(scope, [id]))(id)], suggestions))[0]);
  const { references = [], membershipCode } = line.suggestion ?? {};
  const otherLines = lines.filter(({ unmatched }) => search || unmatched === opposite(line.unmatched)).map(asClaim);
  const words = search ? wordsOf(search) : [];
  const isFound = (claim: Claim): boolean => {
    const text = fold([titleOf(claim, people), claim.detail, ...claim.references].join(' '));
    return words.every((word) => text.includes(word) || parseAmount(word).amount === Math.abs(claim.amount));
  };
  const rankOf = (claim: Claim): number[] => [
    Number(!references.includes(mustExist(claim.references[0]))),
    Number(!membershipCode || people.get(claim.memberId)?.code !== membershipCode),
    Number(claim.amount !== line.unmatched),
    Math.abs(daysFrom(claim.days[0], line.date)),
  ];
  const ranked = [...claims, ...otherLines]
    .filter((claim) => claim.amount * line.unmatched > 0 && (words.length === 0 || isFound(claim)))
    .map((claim) => ({ claim, rank: rankOf(claim) }))
    // Unasked, it offers only what has something in common with the line.
    .filter(({ rank }) => words.length > 0 || rank.slice(0, 3).includes(0))
    .sort((a, b) => a.rank.map((each, at) => each - (b.rank[at] ?? 0)).find(Boolean) ?? 0);
  return {
    line,
    claims: ranked.slice(0, CHOICES_SHOWN).map(({ claim }) => ({
      ...claim,
      id: mustExist(claim.references[0]),
      title: titleOf(claim, people),
      date: claim.days[0],
      amount: Math.abs(claim.amount) as Kobo,
    })),
  };
}
