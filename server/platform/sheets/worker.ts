// The thread that reads one file, so that neither a slow file nor a huge one can hold up or bring down the server.
import { parentPort, workerData } from 'node:worker_threads';
import type { SheetType } from '../../../src/domain/sheets';
import { Refusal } from '../base/refusal';
import { openBook } from './file/open';
import { readTable } from './table/read';

export interface Job {
  type: SheetType;
  content: Uint8Array;
}

/** Rows travel as slices of JSON, which the server can take in one at a time. */
export type Outcome = { slices: string[]; notes: string[] } | { status: Refusal['status']; message: string };

const ROWS_IN_SLICE = 2000;

async function outcomeOf({ type, content }: Job): Promise<Outcome> {
  try {
    const book = await openBook(Buffer.from(content.buffer, content.byteOffset, content.length));
    const { rows, notes } = readTable(type, book);
    const slices = Array.from({ length: Math.ceil(rows.length / ROWS_IN_SLICE) }, (_, at) =>
      JSON.stringify(rows.slice(at * ROWS_IN_SLICE, (at + 1) * ROWS_IN_SLICE)),
    );
    return { slices, notes };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { status: error.status, message: error.message };
  }
}

void outcomeOf(workerData as Job).then((outcome) => parentPort?.postMessage(outcome));
