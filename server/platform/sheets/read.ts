import { setImmediate as yieldToOthers } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { Worker, type WorkerOptions } from 'node:worker_threads';
import pLimit from 'p-limit';
import type { SheetRow } from '../../../src/contract/sheets';
import { MEGABYTE } from '../../../src/domain/limits';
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

/** Matching columns reads one file several times, and starting a thread takes longer than reading most files. */
const SPARE = { seconds: 60, afterBytes: MEGABYTE };
let spare: { worker: Worker; megabytes: number; timer: NodeJS.Timeout } | undefined;

function dropSpare(): void {
  void spare?.worker.terminate();
  spare = undefined;
}

function takeWorker(megabytes: number): Worker {
  if (spare?.megabytes === megabytes) {
    const { worker, timer } = spare;
    clearTimeout(timer);
    spare = undefined;
    return worker;
  }
  return startWorker({ resourceLimits: { maxOldGenerationSizeMb: megabytes } });
}

async function runWorker(job: Job, { seconds, megabytes }: Caps): Promise<Outcome> {
  const worker = takeWorker(megabytes);
  let timer: NodeJS.Timeout | undefined;
  try {
    const outcome = await new Promise<Outcome>((resolve, reject) => {
      const tooSlow = new Refusal(413, `The file could not be read in ${seconds} seconds. ${SPLIT}`);
      const tooLarge = new Refusal(413, `The file needs more than ${megabytes} MB of memory to read. ${SPLIT}`);
      timer = setTimeout(() => reject(tooSlow), seconds * 1000);
      worker.on('message', resolve);
      worker.on('error', (error) => reject(errorCode(error) === 'ERR_WORKER_OUT_OF_MEMORY' ? tooLarge : error));
      worker.on('exit', () => reject(new Error('The thread that reads sheets ended without an answer.')));
      worker.postMessage(job);
    });
    // A thread that has read a large file may hold much memory, so only another is kept.
    if (spare || job.content.length > SPARE.afterBytes || ('status' in outcome && outcome.status === 413))
      await worker.terminate();
    else {
      for (const event of ['message', 'error', 'exit']) worker.removeAllListeners(event);
      worker.unref();
      spare = { worker, megabytes, timer: setTimeout(dropSpare, SPARE.seconds * 1000).unref() };
    }
    return outcome;
  } catch (error) {
    await worker.terminate();
    throw error;
  } finally {
    clearTimeout(timer);
  }
}

/** Reads a file's rows and cells. It asks nothing of the database. */
export async function readSheet(job: Job, caps = CAPS): Promise<ReadSheet> {
  if (twoAtOnce.pendingCount >= MOST_WAITING) {
    throw new Refusal(429, 'The server is busy reading other sheets. Please try again in a minute.');
  }
  const outcome = await twoAtOnce(() => runWorker(job, caps));
  if ('status' in outcome) throw new Refusal(outcome.status, outcome.message);
  const { slices, ...rest } = outcome;
  const rows: SheetRow[] = [];
  for (const slice of slices) {
    rows.push(...(JSON.parse(slice) as SheetRow[]));
    await yieldToOthers();
  }
  return { rows, ...rest };
}
