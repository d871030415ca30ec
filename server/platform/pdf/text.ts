// PDFKit breaks a word that is wider than its line by measuring it again for every letter, which takes seconds for a
// long one. So what people have typed is cleaned, cut and broken here first.
import { LIMITS } from '../../../src/domain/limits';

/** A word this short costs PDFKit little, and it knows better places to break one, such as after a hyphen. */
const SHORT_WORD = 24;
/** The share of a line that is filled. Letters are measured singly, and may be a little wider side by side. */
const SPARE = 0.95;

/**
 * Removes invisible characters and any accents past the third on a letter, and turns control characters into spaces.
 * Letters are joined with their accents, since the font draws most such pairs as one shape.
 */
const printable = (text: string): string =>
  text
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .normalize('NFC')
    .replace(/(\p{M}{3})\p{M}+/gu, '$1')
    .replace(/[\p{Cc}\s]/gu, ' ')
    .replace(/ {3,}/g, '  ');

function inLines(paper: PDFKit.PDFDocument, word: string, width: number): string {
  let filled = 0;
  return word.replace(/\P{M}\p{M}*/gu, (letter) => {
    const more = paper.widthOfString(letter);
    filled += more;
    if (filled <= width * SPARE) return letter;
    filled = more;
    return `\n${letter}`;
  });
}

/** The text as it can be laid out in `width` points of the paper's present font, cut to `most` characters. */
export function fitted(
  paper: PDFKit.PDFDocument,
  text: string,
  width: number,
  most: number = LIMITS.textLength,
): string {
  const characters = Array.from(printable(text));
  const cut = characters.length > most ? `${characters.slice(0, most - 1).join('')}…` : characters.join('');
  return cut
    .split(' ')
    .map((word) => (word.length > SHORT_WORD ? inLines(paper, word, width) : word))
    .join(' ');
}
