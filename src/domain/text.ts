const HAUSA_HOOKS: Record<string, string> = { ɓ: 'b', ɗ: 'd', ƙ: 'k', ƴ: 'y' };

/** Drops case and accents, so that "ade" finds "Adéọlá" and "danjuma" finds "Ɗanjuma". */
export const fold = (text: string): string =>
  text
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replace(/[ɓɗƙƴ]/g, (letter) => HAUSA_HOOKS[letter] ?? letter)
    .replace(/\s+/g, ' ')
    .trim();

/** How usernames and e-mail addresses are compared. */
export const signInKey = (text: string): string => text.normalize('NFC').trim().toLowerCase();

/** How membership codes and references are stored and compared. */
export const codeKey = (text: string): string => text.trim().toUpperCase();

/** How staff numbers are compared: SS/0123, ss 123 and SS123 are one, since Excel and typists drop zeros and marks. */
export const staffKey = (text: string): string =>
  (
    fold(text)
      .replace(/(\d)[ ,](?=\d)/g, '$1')
      .match(/\p{L}+|\d+/gu) ?? [text]
  )
    .map((part) => part.replace(/^0+(?=\d)/, ''))
    .join('-');

export interface Named {
  firstName: string;
  lastName: string;
}

export const fullName = ({ firstName, lastName }: Named): string => `${firstName} ${lastName}`.trim();

export const capitalise = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const formatCount = (count: number | bigint): string => count.toLocaleString('en-US');

export const plural = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** Lists the first few items, as in "a, b and 3 more", so that a message stays short. */
export function listSome(items: readonly string[], most = 5, separator = ', '): string {
  const rest = items.length - most;
  return items.slice(0, most).join(separator) + (rest > 0 ? ` and ${rest} more` : '');
}

/** A Nigerian number in any usual spelling, as its 11 digits. */
export function parsePhone(typed: string): string | undefined {
  const national = /^(?:(?:\+|00)?234)?0?([1-9]\d{9})$/.exec(typed.replace(/[\s().-]/g, ''))?.[1];
  return national && `0${national}`;
}

/** `loanPolicy.tenorOfLoan` reads "Loan policy: tenor of loan". */
export const inPlainWords = (name: string): string =>
  capitalise(name.replace(/[A-Z]/g, ' $&').replaceAll('.', ': ').toLowerCase());
