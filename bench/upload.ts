import { setTimeout } from 'node:timers/promises';
import { openBook } from '../server/platform/sheets/file/open';
import { readTable } from '../server/platform/sheets/table/read';
import { importFile, rowsFor, workbookOf } from './contributions';
import { atMost, percentile, timed, type Finding } from './figures';
import type { Serve, Server } from './server';
import { codeOf, userOf, USUAL } from './setting';

const ROWS = 10_000;
const ROUNDS = 5;
const LARGEST = 50_000;

/** A member reads their profile over and over while the largest sheet goes in. */
async function longestWait(server: Server): Promise<Finding> {
  const file = await workbookOf(rowsFor(server.members, LARGEST, ROUNDS * ROWS));
  const waits: number[] = [];
  const importing = { isOver: false };
  async function read(): Promise<void> {
    while (!importing.isOver) {
      waits.push(await timed(() => server.send(userOf(1), `members/${codeOf(1)}`)));
      await setTimeout(20);
    }
  }
  await Promise.all([read(), importFile(server, file, LARGEST).finally(() => (importing.isOver = true))]);
  const figures = `${waits.length} reads, p95 ${percentile(waits, 95).toFixed(0)} ms`;
  return { work: 'Longest wait during an import of 50,000', figures, value: Math.max(...waits), unit: ' ms' };
}

export const upload = (serve: Serve): Promise<Finding[]> =>
  serve(USUAL, async (server) => {
    const [whole, parsing]: [number[], number[]] = [[], []];
    for (let round = 0; round < ROUNDS; round++) {
      const file = await workbookOf(rowsFor(server.members, ROWS, round * ROWS));
      // What the server's worker does, without the cost of starting a thread and loading the parser.
      parsing.push(await timed(async () => readTable('contributions', await openBook(file))));
      const steps = await importFile(server, file, ROWS);
      whole.push(steps.reduce((total, step) => total + step, 0));
      console.log(`  upload, submit, approve: ${steps.map(Math.round).join(' + ')} ms`);
    }
    const [imported, parsed] = [percentile(whole, 50), percentile(parsing, 50)];
    return [
      {
        work: '10,000 rows: upload, submit, approve',
        figures: `${imported.toFixed(0)} ms, parsing ${parsed.toFixed(0)} ms`,
        ...atMost(imported / parsed, '×', 10),
      },
      await longestWait(server),
    ];
  });
