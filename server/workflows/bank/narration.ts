// Whom a line's narration names.
import { BANKS } from '../../../src/domain/banks';
import { differByOneLetter, wordsOfName } from '../../../src/domain/names';
import { fold, type Named } from '../../../src/domain/text';
import { distinct, groupBy } from '../../platform/base/sets';
import { MONTHS } from '../../platform/sheets/cells/days';

export interface Person extends Named {
  id: number;
  code: string;
}

/** How strongly a line points to someone or something. From `INITIAL` up it can make a match sure. */
export const SIGN = { FAINT: 1, INITIAL: 2, SHORTENED: 3, NAME: 4, CODE: 8, REFERENCE: 9 } as const;

export interface Clue {
  strength: number;
  /** Follows "The amount and". */
  what: string;
}

/** A bank's own words, and what people write beside a name. Each ends a run of names. */
const NOT_A_NAME = new Set(
  [
    'nip cip tfr trf tnf trsf frm from to for by via of and on behalf ifo transfer received mob uto cr dr ussd web pos',
    'inward outward neft instant payment pmt ref bank plc ltd mfb gtb gtbank fbn fcmb uba coop cooperative society',
    'saving savings contribution contributions monthly month thrift loan repayment installment wallet deposit dues extra',
    'mr mrs miss alh alhaji alhaja hajia mallam chief engr prof',
    ...MONTHS.flatMap((month) => [month, month.slice(0, 3)]),
    ...Object.keys(BANKS).map((name) => fold(name).split(' ')[0]),
  ].flatMap((words) => words?.split(' ') ?? []),
);

const tokensOf = (text: string): string[] => fold(text).match(/\p{L}+|\d+/gu) ?? [];

/** Equal for COOP0012, coop 0012 and COOP/12. */
export const keyOfCode = (code: string): string =>
  tokensOf(code)
    .map((token) => token.replace(/^0+(?=\d)/, ''))
    .join('.');

/** Every run of tokens that could be a code, a reference or an account number. */
export function keysIn(narration: string): Set<string> {
  const tokens = tokensOf(narration).map((token) => token.replace(/^0+(?=\d)/, ''));
  return new Set(tokens.flatMap((_, at) => [1, 2, 3, 4, 5].map((length) => tokens.slice(at, at + length).join('.'))));
}

/** Words of one person stand together, so "Aisha Bello/for Musa Sani" does not name Musa Bello. */
function runsIn(narration: string, isName: (word: string) => boolean): string[][] {
  const runs: string[][] = [[]];
  for (const word of fold(narration)
    .replace(/['’]/g, '')
    .match(/\p{L}+|\d+|[/|:;]/gu) ?? []) {
    if (/\p{L}/u.test(word) && (!NOT_A_NAME.has(word) || isName(word))) runs.at(-1)?.push(word);
    else runs.push([]);
  }
  return runs.filter((run) => run.length > 0);
}

/** The first name in a narration is the sender's. */
export const senderIn = (narration: string): string | undefined =>
  runsIn(narration, () => false)
    .find((run) => run.length > 1)
    ?.sort()
    .join(' ');

type Words = Record<'given' | 'family', string[]>;

function strengthOf(run: readonly string[], { given, family }: Words): number {
  const spare = [...run];
  const take = (words: string[], fits: (word: string, own: string) => boolean): number =>
    words.filter((own) => {
      const at = spare.findIndex((word) => fits(word, own));
      return at >= 0 && spare.splice(at, 1);
    }).length;
  const [first, last] = [given, family].map((words) => take(words, (word, own) => word === own));
  if (first && last) return SIGN.NAME + (first + last - 2) / 10;
  const missing = first ? family : given;
  if (take(missing, (word, own) => word.length >= 3 && own.startsWith(word))) return SIGN.SHORTENED;
  // Beside another whole name, an initial is that person's middle name.
  if (
    take(missing, (word, own) => word.length < 3 && own.startsWith(word)) &&
    last &&
    spare.every((word) => word.length < 3)
  )
    return SIGN.INITIAL;
  return last || take(missing, (word, own) => word.startsWith(own) || differByOneLetter(word, own)) ? SIGN.FAINT : 0;
}

const wordsOf = ({ firstName, lastName }: Named): Words => ({
  given: wordsOfName(firstName),
  family: wordsOfName(lastName),
});

/** Whether the narration has this name, such as an account's, in any order. */
export function hasName(narration: string, name: string): boolean {
  const [own, words] = [wordsOfName(name), tokensOf(narration)];
  return own.length > 1 && own.filter((word) => words.includes(word)).length >= 2;
}

/** Returns a function that gives, by member's id, the clue that a narration has to each. */
export function cluesTo(people: readonly Person[], paidFor: ReadonlyMap<string, readonly (number | null)[]>) {
  const named = people.map((person) => ({ id: person.id, ...wordsOf(person) }));
  const entries = named.flatMap((person) =>
    distinct([...person.given, ...person.family]).map((word) => ({ word, person })),
  );
  const byWord = groupBy(entries, ({ word }) => word);
  // A code of digits alone cannot be told from a date or an amount.
  const byCode = groupBy(
    people.filter(({ code }) => /\p{L}.*\d|\d.*\p{L}/u.test(code)),
    ({ code }) => keyOfCode(code),
  );

  return (narration: string, keys: ReadonlySet<string>): Map<number | null, Clue> => {
    const clues = new Map<number | null, Clue>();
    const note = (id: number | null, strength: number, what: string): unknown =>
      strength > (clues.get(id)?.strength ?? 0) && clues.set(id, { strength, what });
    for (const key of keys) for (const { id } of byCode.get(key) ?? []) note(id, SIGN.CODE, 'the membership code');
    for (const run of runsIn(narration, (word) => byWord.has(word))) {
      for (const person of distinct(run.flatMap((word) => byWord.get(word) ?? []).map((entry) => entry.person))) {
        const strength = strengthOf(run, person);
        note(person.id, strength, strength > SIGN.FAINT ? 'the name' : 'part of the name');
      }
    }
    for (const id of paidFor.get(senderIn(narration) ?? '') ?? [])
      note(id, SIGN.NAME, 'a sender who has paid this before');
    return clues;
  };
}
