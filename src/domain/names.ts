// People's names as registers and payroll offices write them.
import { fold, fullName, type Named } from './text';

const TITLES = new Set(
  (
    'mr mrs miss ms dr prof professor engr eng barr arc pharm surv hon chief sir lady alh alhaji alhaja haj hajia ' +
    'hajiya mal malam mallam imam ustaz sheikh pastor pst rev revd evang deacon deaconess dcn elder comrade comr ' +
    'otunba phd esq jp'
  ).split(' '),
);

const isTitle = (text: string): boolean => {
  const words = fold(text).match(/[a-z]+/g) ?? [];
  return words.length > 0 && words.every((word) => TITLES.has(word));
};

/** Drops DR., ALH., (MRS) and the like, but leaves at least `least` words, since Alhaji or Mallam can be a name. */
export function withoutTitles(name: string, least: number): string {
  const words = name.replace(/(\p{L}{2}\.)(?=\p{L})/gu, '$1 ').match(/\([^)]*\),?|[^\s(]+/g) ?? [];
  if (!words.some(isTitle)) return name;
  let spare = words.length - least;
  const isMarked = (word: string): boolean => /[.(]/.test(word);
  const kept = words.filter((word, at) => {
    const leads = words.slice(0, at).every((before) => isTitle(before) || before.endsWith(','));
    return !(isTitle(word) && (leads || isMarked(word)) && spare-- > 0);
  });
  return kept.join(' ').replace(/,$/, '');
}

export const wordsOfName = (name: string): string[] =>
  fold(withoutTitles(name, 1))
    .replace(/['’]/g, '')
    .match(/\p{L}+/gu) ?? [];

/** One letter more, less or different, as in Muhammad and Muhammed. */
export function differByOneLetter(a: string, b: string): boolean {
  let same = 0;
  while (same < a.length && a[same] === b[same]) same++;
  const [restOfA, restOfB] = [a.slice(same + 1), b.slice(same + 1)];
  return restOfA === restOfB || restOfA === b.slice(same) || restOfB === a.slice(same);
}

function isSameName(a: string, b: string): boolean {
  const shorter = Math.min(a.length, b.length);
  return a === b || (shorter >= 3 && (a.startsWith(b) || b.startsWith(a))) || (shorter >= 5 && differByOneLetter(a, b));
}

/** Whether this may be the person's name, in any order, with parts added, shortened or given as initials. */
export function nameFits(written: string, person: Named): boolean {
  const [theirs, ours] = [wordsOfName(written), wordsOfName(fullName(person))];
  const spelt = ours.filter((own) => theirs.some((word) => isSameName(word, own)));
  const initials = ours.filter(
    (own) => !spelt.includes(own) && theirs.some((word) => word.length === 1 && own.startsWith(word)),
  );
  return spelt.length > 0 && spelt.length + initials.length >= Math.min(2, theirs.length, ours.length);
}

/** The surname is one word, unless a comma ends it. Either part is empty if there is only one word. */
export function splitName(name: string, isSurnameFirst: boolean): Named {
  const hasComma = name.includes(',');
  const pattern = hasComma ? /^(.*?) ?, ?(.*)$/ : isSurnameFirst ? /^(\S+) (.*)$/ : /^(.*) (\S+)$/;
  const [, before = name, after = ''] = pattern.exec(name) ?? [];
  return isSurnameFirst || hasComma ? { lastName: before, firstName: after } : { firstName: before, lastName: after };
}
