import { unzipSync } from 'fflate';
import { dayIn, lastDayOf, shiftMonth } from '../src/domain/days';
import { importFile, rowsFor, workbookOf } from './contributions';
import { atMost, timed, type Finding } from './figures';
import type { Serve, Server } from './server';
import { ADMIN, TENFOLD, THIS_MONTH } from './setting';

const IMPORTED = 50_000;
const EXPORTED = 200_000;

export const peakOf = async (server: Server, work: string, figures: string, most: number): Promise<Finding> => ({
  work: `Memory at ten times, ${work}`,
  figures,
  ...atMost(await server.peakMemory(), ' MB', most),
});

const seconds = (milliseconds: number): string => (milliseconds / 1000).toFixed(1);

async function importing(server: Server): Promise<Finding> {
  const steps = await importFile(server, await workbookOf(rowsFor(server.members, IMPORTED)), IMPORTED);
  return peakOf(server, 'importing', `${IMPORTED} rows in ${steps.map(seconds).join(' + ')} s`, 500);
}

async function exporting(server: Server): Promise<Finding> {
  const range = `startDate=${dayIn(shiftMonth(THIS_MONTH, -11), 1)}&endDate=${lastDayOf(shiftMonth(THIS_MONTH, -1))}`;
  let file: Buffer = Buffer.alloc(0);
  const time = await timed(
    async () => (file = await server.send(ADMIN, `reports/download?type=contributions&${range}`)),
  );
  const sheet = Buffer.from(unzipSync(file)['xl/worksheets/sheet1.xml'] ?? []);
  const rows = Number(/\d+/.exec(sheet.toString('utf8', sheet.lastIndexOf('<row r=')))?.[0]);
  if (!(rows >= EXPORTED)) throw new Error(`The download has only ${rows} rows.`);
  return peakOf(server, 'exporting', `${rows} rows in ${seconds(time)} s`, 500);
}

/** Each on a server of its own, since a peak cannot be taken back. */
export const memory = async (serve: Serve): Promise<Finding[]> => [
  await serve(TENFOLD, exporting),
  await serve(TENFOLD, importing),
];
