import { openBook } from '../server/platform/sheets/file/open';
import { readTable } from '../server/platform/sheets/table/read';
import { importFile, rowsFor, workbookOf } from './contributions';
import { percentile, timed, type Finding } from './figures';
import type { Serve } from './server';
import { USUAL } from './setting';

const ROWS = 10_000;
const ROUNDS = 5;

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
        value: imported / parsed,
        unit: '×',
        target: { atMost: 10 },
      },
    ];
  });
