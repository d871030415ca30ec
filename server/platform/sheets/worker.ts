// The thread that reads a file, so that neither a slow file nor a huge one can hold up or bring down the server.
import { parentPort } from 'node:worker_threads';
import type { ReadType } from '../../../src/domain/sheets';
import { Refusal } from '../base/refusal';
import { openBook } from './file/open';
import { readTable, type Guidance, type ReadSheet } from './table/read';

export interface Job extends Guidance {
  type: ReadType;
  content: Uint8Array;
}

/** Rows travel as slices of JSON, which the server can take in one at a time. */
export type Outcome = ({ slices: string[] } & Omit<ReadSheet, 'rows'>) | { status: Refusal['status']; message: string };

const ROWS_IN_SLICE = 2000;

async function outcomeOf({ type, content, ...guidance }: Job): Promise<Outcome> {
  try {
    const book = await openBook(Buffer.from(content.buffer, content.byteOffset, content.length));
    const { rows, ...rest } = readTable(type, book, guidance);
    const slices = Array.from({ length: Math.ceil(rows.length / ROWS_IN_SLICE) }, (_, at) =>
      JSON.stringify(rows.slice(at * ROWS_IN_SLICE, (at + 1) * ROWS_IN_SLICE)),
    );
    return { slices, ...rest };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { status: error.status, message: error.message };
  }
}

// SheetJS prints remarks on a damaged file, which would break the log's JSON lines.
console.error = console.warn = console.log = () => undefined;

parentPort?.on('message', (job: Job) => void outcomeOf(job).then((outcome) => parentPort?.postMessage(outcome)));
