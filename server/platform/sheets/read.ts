import { setImmediate as yieldToOthers } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { Worker, type WorkerOptions } from 'node:worker_threads';
import pLimit from 'p-limit';
import type { SheetRow } from '../../../src/contract/sheets';
import { Refusal } from '../base/refusal';
import { errorCode } from '../db/database';
import type { ReadSheet } from './table/read';
import type { Job, Outcome } from './worker';

interface Caps {
  seconds: number;
  megabytes: number;
}

const CAPS: Caps = { seconds: 60, megabytes: 768 };
const MOST_WAITING = 10;
const twoAtOnce = pLimit(2);
const SPLIT = 'Copy the rows into a new workbook, or split them between smaller files.';

/** The build puts the worker beside this code. From source, a thread needs a TypeScript loader of its own. */
function startWorker(options: WorkerOptions): Worker {
  const here = import.meta.url;
  if (!here.endsWith('.ts')) return new Worker(new URL('sheetWorker.js', here), options);
  const [from, source] = [here, new URL('worker.ts', here)].map((url) => JSON.stringify(fileURLToPath(url)));
  const script = `const load = require('node:module').createRequire(${from}); load('tsx/cjs'); load(${source});`;
  return new Worker(script, { ...options, eval: true, execArgv: [] });
}

async function runWorker(job: Job, { seconds, megabytes }: Caps): Promise<Outcome> {
  const worker = startWorker({ workerData: job, resourceLimits: { maxOldGenerationSizeMb: megabytes }, stderr: true });
  // Discard what SheetJS prints about a damaged file, which would break the log's JSON lines.
  worker.stderr.resume();
  let timer: NodeJS.Timeout | undefined;
  try {
    return await new Promise<Outcome>((resolve, reject) => {
      const tooSlow = new Refusal(413, `The file could not be read in ${seconds} seconds. ${SPLIT}`);
      const tooLarge = new Refusal(413, `The file needs more than ${megabytes} MB of memory to read. ${SPLIT}`);
      timer = setTimeout(() => reject(tooSlow), seconds * 1000);
      worker.on('message', resolve);
      worker.on('error', (error) => reject(errorCode(error) === 'ERR_WORKER_OUT_OF_MEMORY' ? tooLarge : error));
      worker.on('exit', () => reject(new Error('The thread that reads sheets ended without an answer.')));
    });
  } finally {
    clearTimeout(timer);
    await worker.terminate();
  }
}

/** Reads an .xlsx, .xls or CSV file's rows and cells. It asks nothing of the database. */
export async function readSheet(job: Job, caps = CAPS): Promise<ReadSheet> {
  if (twoAtOnce.pendingCount >= MOST_WAITING) {
    throw new Refusal(429, 'The server is busy reading other sheets. Please try again in a minute.');
  }
  const outcome = await twoAtOnce(() => runWorker(job, caps));
  if ('status' in outcome) throw new Refusal(outcome.status, outcome.message);
  const rows: SheetRow[] = [];
  for (const slice of outcome.slices) {
    rows.push(...(JSON.parse(slice) as SheetRow[]));
    await yieldToOthers();
  }
  return { rows, notes: outcome.notes };
}
