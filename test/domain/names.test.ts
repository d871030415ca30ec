import { expect, test } from 'vitest';
import { nameFits } from '../../src/domain/names';
import { staffKey } from '../../src/domain/text';

test.each([
  ['OLAYINKA ADESOLA', true],
  ['Mrs. Olayinka, A. B.', true],
  ['Ade Olayinka Funke', true],
  ['Adesola Olayenka', true],
  ['Olayinka', true],
  ['Olayinka Musa', false],
  ['A. O.', false],
  ['Bello Chidi', false],
])('%s may be Adéṣọlá Ọláyínká: %s', (written, fits) => {
  expect(nameFits(written, { firstName: 'Adéṣọlá', lastName: 'Ọláyínká' })).toBe(fits);
});

test('staff numbers are equal whatever their case, marks and leading zeros, but not with their digits regrouped', () => {
  expect(new Set(['SS/0123', 'ss 123', 'SS123', 'ss-123'].map(staffKey)).size).toBe(1);
  expect(new Set(['0410021', '410,021', '410 021'].map(staffKey)).size).toBe(1);
  expect(staffKey('PF/1/23')).not.toBe(staffKey('PF/12/3'));
});
