import { dirname, join } from 'node:path';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { makeDemo } from '../../server/app/demo/prepare';
import { MID_JUNE } from '../support/server/app';
import { ok } from '../support/server/client';
import { pathOf, PNG } from '../support/server/files';
import { inside, onPostgres, rowsIn, scratchStorage } from '../support/server/storage';
import { ENGINES, eventually, expectVerified, outcomeOf, sendTo, serve, startOffice } from './support/amana';

const done = (output: RegExp) => ({ status: 0, output: expect.stringMatching(output) });
const refused = (words: string) => ({ status: 1, output: expect.stringMatching(new RegExp(`^.*${words}.*\n$`)) });

test.for(ENGINES)(
  'a backup of $engine taken during writes is one moment, and serves again elsewhere',
  async ({ postgres, skip }, context) => {
    context.skip(skip, 'needs TEST_DATABASE_URL');
    const app = await startOffice(postgres);
    const ada = await app.addHolder(5_000_000);
    await app.runtime.database.close();
    sendTo(app, await serve(app.storage));
    let paid = 0;
    const pay = async () => {
      await ok(app.approve('withdrawal', await ok(ada.withdraw(1))));
      paid++;
    };
    await pay();

    const file = join(app.storage.dataDir, 'copy.amana');
    let outcome;
    const copying = outcomeOf(['backup', file], app.storage).then((result) => (outcome = result));
    while (!outcome) await pay();
    expect(await copying).toEqual(done(/^Backed up [\d,]+ rows to /));
    expect(await outcomeOf(['backup', file], app.storage)).toEqual(refused('already exists'));
    expect(await outcomeOf(['restore', file, '--replace'], app.storage)).toEqual(refused('Stop the server first'));

    // The other engine, where there is one.
    const target = await scratchStorage(onPostgres && !postgres);
    expect(await outcomeOf(['restore', file], target)).toEqual(done(/^Restored /));
    expect(await outcomeOf(['restore', file], target)).toEqual(refused('add --replace'));
    expect(await outcomeOf(['restore', '--replace', file], target)).toEqual(done(/^Restored /));
    await expectVerified(target);

    // With the tokens and the file's address from before the move.
    sendTo(app, await serve(target));
    const { savingsBalance } = await ada.profile();
    expect(savingsBalance).toBeLessThan(5_000_000);
    expect(savingsBalance).toBeGreaterThanOrEqual(5_000_000 - paid);
    expect((await app.visitor.get(pathOf(ada.proof))).bytes).toEqual(PNG);
    await pay();
    expect((await ada.profile()).savingsBalance).toBe(savingsBalance - 1);
  },
);

test("the sample cooperative's daily backup restores into PostgreSQL, and it moves up and back row for row", async (context) => {
  context.skip(!onPostgres, 'needs TEST_DATABASE_URL');
  const [embedded, postgres, back] = [
    await scratchStorage(false),
    await scratchStorage(true),
    await scratchStorage(false),
  ];
  await makeDemo(embedded.dataDir, new Date(MID_JUNE));
  const server = await serve(embedded);
  await eventually(() => expect(server.printed.stderr).toContain('The database was backed up.'));
  expect(await server.stop()).toBe(0);
  const daily = server.log().find((line) => line.file).file;
  expect(dirname(daily)).toBe(join(embedded.dataDir, 'backups'));
  expect(await outcomeOf(['restore', daily], postgres)).toEqual(done(/^Restored /));
  await expectVerified(postgres);

  const [up, down] = ['up.amana', 'down.amana'].map((name) => join(back.dataDir, name));
  expect(await outcomeOf(['backup', up!], embedded)).toEqual(done(/^Backed up /));
  expect(await outcomeOf(['restore', up!, '--replace'], postgres)).toEqual(done(/^Restored /));
  expect(await outcomeOf(['backup', down!], postgres)).toEqual(done(/^Backed up /));
  expect(await outcomeOf(['restore', down!], back)).toEqual(done(/^Restored /));
  const original = await inside(embedded, rowsIn);
  expect(original.file_contents).not.toEqual([]);
  expect(await inside(postgres, rowsIn)).toEqual(original);
  expect(await inside(back, rowsIn)).toEqual(original);
});

test.for(ENGINES)(
  'a database on $engine from a newer release is refused in one line, and left alone',
  async ({ postgres, skip }, context) => {
    context.skip(skip, 'needs TEST_DATABASE_URL');
    const app = await startOffice(postgres);
    await sql`insert into kysely_migration values ('999-later', '2199-01-01T00:00:00.000Z')`.execute(app.db);
    await app.unchangedBy(async () => {
      for (const command of [['start'], ['backup', join(app.storage.dataDir, 'copy.amana')]]) {
        expect(await outcomeOf(command, app.storage)).toEqual(refused('from a newer release of Amana'));
      }
    });
  },
);
