import { expect, test } from 'vitest';
import { proofProblem } from '../../src/domain/limits';
import { codeKey, fold, listSome, parsePhone, plural, signInKey } from '../../src/domain/text';

test.each([
  '8031234567',
  '08031234567',
  '+234 803 123 4567',
  '0803-123-4567',
  '+234 (0) 803 123 4567',
  '002348031234567',
])('Lost zero: %s is 08031234567', (typed) => expect(parsePhone(typed)).toBe('08031234567'));

test.each(['', '0803123456', '080312345678', '+44 7700 900123', '0803123456x', '00031234567'])(
  '%j is no phone',
  (typed) => expect(parsePhone(typed)).toBeUndefined(),
);

test.each([
  ['  Adébáyọ̀   ÒGÚNLẸ́YẸ ', 'adebayo ogunleye'],
  ['Ɗanjuma Ƙasimu Ɓello Ƴar', 'danjuma kasimu bello yar'],
  ['Ṅkechị', 'nkechi'],
])('%j is searched as %j', (text, folded) => expect(fold(text)).toBe(folded));

test('codes and sign-in names ignore case and outer spaces, but a name keeps its accents', () => {
  expect(codeKey('coop0002 ')).toBe('COOP0002');
  expect(signInKey(' O\u0323LA ')).toBe('\u1ecdla');
});

test('a message names a few and counts the rest', () => {
  expect([listSome(['a', 'b'], 2), listSome(['a', 'b', 'c', 'd'], 2)]).toEqual(['a, b', 'a, b and 2 more']);
  expect([0, 1, 2].map((count) => plural(count, 'month'))).toEqual(['0 months', '1 month', '2 months']);
});

test('a proof is a picture or PDF of at most 25 MB, and one of unnamed type is left to the server', () => {
  const size = 25 * 1024 * 1024;
  for (const type of ['image/jpeg', 'application/pdf', '']) expect(proofProblem({ type, size })).toBeUndefined();
  expect(proofProblem({ type: 'image/png', size: size + 1 })).toMatch(/25 MB/);
  expect(proofProblem({ type: 'image/svg+xml', size: 1 })).toMatch(/PNG, JPEG or WebP/);
});
