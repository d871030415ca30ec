import { createReadStream } from 'node:fs';
import { dirname } from 'node:path';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import type { z } from 'zod';
import { errorCode, type Cell } from '../db/database';
import { unknownMigration } from '../db/migrate';
import { end, FORMAT, header, storedBytes, tableStart, VERSION, type Header, type TableStart } from './format';
import { readUpload } from './uploads';

const OPENING = `{"format":"${FORMAT}",`;

const foreign = (): Error => new Error('It is not a backup made by Amana.');
export const damaged = (): Error => new Error('The backup is damaged or incomplete.');
const newer = (what: string): Error =>
  new Error(`The backup is from a newer release of Amana (${what}). Install that release or a later one.`);

function parsed<Line>(schema: z.ZodType<Line>, value: unknown): Line {
  const result = schema.safeParse(value);
  if (!result.success) throw damaged();
  return result.data;
}

async function* valuesIn(file: string): AsyncGenerator {
  const text = pipeline(createReadStream(file), createGunzip(), () => undefined).setEncoding('utf8');
  let isOurs = false;
  let rest = '';
  try {
    for await (const chunk of text as AsyncIterable<string>) {
      // Check the first chunk, since another kind of file may run for gigabytes without a line break.
      if (!isOurs && !chunk.startsWith(OPENING)) throw foreign();
      isOurs = true;
      const lines = chunk.split('\n');
      lines[0] = rest + lines[0];
      rest = lines.pop() ?? '';
      for (const line of lines) yield JSON.parse(line);
    }
  } catch (error) {
    if (errorCode(error) === 'ENOENT') throw new Error('There is no such file.');
    if (error instanceof SyntaxError) throw damaged();
    if (!errorCode(error).startsWith('Z_')) throw error;
    throw isOurs || (await isGzip(file)) ? damaged() : foreign();
  }
  if (!isOurs) throw foreign();
  if (rest) throw damaged();
}

async function isGzip(file: string): Promise<boolean> {
  const [start] = (await createReadStream(file, { end: 1, encoding: 'hex' }).toArray()) as string[];
  return start === '1f8b';
}

function headerOf(value: unknown): Header {
  const { version } = value as { version?: unknown };
  if (typeof version === 'number' && version > VERSION) throw newer(`format ${version}`);
  const found = parsed(header, value);
  const unknown = unknownMigration(found.migrations);
  if (unknown) throw newer(`migration ${unknown}`);
  return found;
}

const isPlain = (cell: unknown): cell is Cell => cell === null || typeof cell === 'string' || typeof cell === 'number';

async function bytesOf(file: string, cell: unknown): Promise<Buffer> {
  const stored = parsed(storedBytes, cell);
  return 'base64' in stored ? Buffer.from(stored.base64, 'base64') : readUpload(dirname(file), stored.sha256);
}

/** Yields the header, then each table followed by its rows. A damaged file throws, perhaps only after its last row. */
export async function* readBackup(file: string): AsyncGenerator<Header | TableStart | Cell[]> {
  let stage: 'header' | 'tables' | 'ended' = 'header';
  let width: number | undefined;
  let rows = 0;
  for await (const value of valuesIn(file)) {
    if (stage === 'ended') throw damaged();
    if (stage === 'header') {
      stage = 'tables';
      yield headerOf(value);
    } else if (Array.isArray(value)) {
      if (value.length !== width) throw damaged();
      const cells: Cell[] = [];
      for (const cell of value as unknown[]) cells.push(isPlain(cell) ? cell : await bytesOf(file, cell));
      rows++;
      yield cells;
    } else if (end.safeParse(value).data?.rows === rows) {
      stage = 'ended';
    } else {
      const start = parsed(tableStart, value);
      width = start.columns.length;
      yield start;
    }
  }
  if (stage !== 'ended') throw damaged();
}
