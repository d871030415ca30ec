import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { objectionTo } from '../../tools/floors.js';

const from = (file: string, source: string) => objectionTo(resolve('server', file), source);

test('a folder of the server imports from below, from itself, and from outside the server', () => {
  expect(from('kinds/loan/decide.ts', '../../ledger/post')).toBeUndefined();
  expect(from('kinds/repayment/decide.ts', '../loan/holds')).toBeUndefined();
  expect(from('ledger/post.ts', './accounts')).toBeUndefined();
  expect(from('ledger/post.ts', '../../src/domain/money')).toBeUndefined();
  expect(from('ledger/post.ts', 'kysely')).toBeUndefined();
});

test('an import from a higher floor, from a later folder of its own floor, or from a folder with no place is refused', () => {
  expect(from('ledger/post.ts', '../kinds/loan/holds')).toMatch(/ledger cannot import server\/kinds\/loan/);
  expect(from('kinds/loan/decide.ts', '../repayment/decide')).toMatch(/cannot import server\/kinds\/repayment/);
  expect(from('kinds/loan/decide.ts', '../fees/decide')).toMatch(/kinds\/fees has no place/);
});
