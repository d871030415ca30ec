import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { textIndex } from '../../server/platform/db/sqliteText';

const range = (first: number, last: number) => Array.from({ length: last - first + 1 }, (_, at) => first + at);

test.for<[string, number[], number[]]>([
  ['one by one over the edges of blocks', [], range(1, 2050)],
  ['to a table that had rows before the index', range(1, 1500), range(1501, 2100)],
  ['with whole blocks of ids unused', [3], [1023, 1024, 5000, 5001, 9216]],
  ['last first, as a restore may', [], range(1, 2050).toReversed()],
  ['in no order', [], [2048, 7, 4100, 1024, 4096, 2047, 3000, 6000, 1]],
])('each row is found exactly once, when rows are added %s', ([, before, after]) => {
  const db = new Sqlite(':memory:');
  db.exec('create table notes (id integer primary key, body text)');
  const insert = db.prepare('insert into notes values (?, ?)');
  const add = (ids: number[]) => ids.forEach((id) => insert.run(id, id % 2 ? 'odd note' : 'even note'));
  add(before);
  for (const statement of textIndex('notes', 'body')) db.exec(statement);
  add(after);

  const found = (word: string) =>
    db.prepare('select rowid from notes_text where text like ? order by 1').pluck().all(`%${word}%`);
  const all = [...before, ...after].toSorted((a, b) => a - b);
  expect(found('note')).toEqual(all);
  expect(found('even')).toEqual(all.filter((id) => id % 2 === 0));
});
