// Reading or writing 50,000 rows in one go would hold up every other request for seconds.
import { z } from 'zod';
import { LIMITS } from '../../src/domain/limits';
import { inChunks } from '../db/sets';

const LONG = 1000;

/** A list past the limit is refused at a glance, so it does not count. */
export const isLongList = (data: unknown): data is unknown[] =>
  Array.isArray(data) && data.length > LONG && data.length <= LIMITS.rows;

/** Stands in for a body until the handler reads it, since a validator has to give its value at once. */
export class LongList {
  constructor(readonly read: () => Promise<unknown[]>) {}
}

/** The JSON of a successful reply whose `data` is a list. */
export async function replyInTurns(schema: z.ZodType, data: readonly unknown[], message?: string): Promise<Buffer> {
  let separator = '';
  const parts = await inChunks(data, (chunk) => {
    const part = Buffer.from(separator + JSON.stringify(z.encode(schema, chunk)).slice(1, -1));
    separator = ',';
    return Promise.resolve([part]);
  });
  const end = message === undefined ? ']}' : `],"message":${JSON.stringify(message)}}`;
  return Buffer.concat([Buffer.from('{"data":['), ...parts, Buffer.from(end)]);
}

export const isLongReply = (data: unknown): data is unknown[] => Array.isArray(data) && data.length > LONG;
