import { once } from 'node:events';
import { buffer } from 'node:stream/consumers';
import { setImmediate as tick } from 'node:timers/promises';
import { randomBytes } from 'node:crypto';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { page, writeWorkbook } from '../../server/platform/sheets/write';
import { cellsOf } from '../support/server/workbook';

const listOf = (rows: Iterable<string>) =>
  writeWorkbook([page({ name: 'List', rows, columns: [{ header: 'Text', kind: 'text', value: (row) => row }] })]);

test('totals are summed in kobo, and a day is a date', async () => {
  const columns = [
    { header: 'Day', kind: 'day', value: () => '2026-03-01' },
    { header: 'Amount', kind: 'money', total: true, value: (kobo: number) => kobo },
  ] as const;
  const bytes = await buffer(writeWorkbook([page({ name: 'Sums', rows: [10, 20], columns })]));
  expect((await cellsOf({ bytes })).slice(2)).toEqual([
    [new Date('2026-03-01'), 0.2],
    ['Total', 0.3],
  ]);
});

test('no cell holds what XML forbids, or more than Excel opens', async () => {
  const bytes = await buffer(listOf(['Ada\uFFFF\uFFFE\u0001 Obi\uD800 🙂', 'a'.repeat(40_000)]));
  const xml = Object.values(unzipSync(bytes)).map((part) => strFromU8(part));
  expect(xml.join()).not.toMatch(/[\uFFFE\uFFFF]/);
  expect((await cellsOf({ bytes })).slice(1)).toEqual([['Ada\uFFFD\uFFFD Obi\uFFFD 🙂'], ['a'.repeat(32_767)]]);
});

test('a reader that stalls stops the rows, and one that leaves ends them', async () => {
  const source = { taken: 0, ended: false };
  function* endless() {
    try {
      for (; ; source.taken++) yield randomBytes(500).toString('hex');
    } finally {
      source.ended = true;
    }
  }
  const file = listOf(endless());
  await once(file, 'readable');
  // Unchecked, each turn of the event loop would take 250 rows.
  for (let turn = 0; turn < 400; turn++) await tick();
  expect(source.taken).toBeLessThan(20_000);
  file.destroy();
  await expect.poll(() => source.ended).toBe(true);
});

test('a failure among the rows fails the file, and never passes for its end', async () => {
  function* failing() {
    yield 'One';
    throw new Error('The database went away.');
  }
  await expect(buffer(listOf(failing()))).rejects.toThrow('The database went away.');
});
