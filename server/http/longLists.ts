// Reading or writing 50,000 rows in one go would hold up every other request for seconds.
import { setImmediate as yieldToOthers } from 'node:timers/promises';
import { z } from 'zod';
import { LIMITS } from '../../src/domain/limits';

const LONG = 1000;

/** A list past the limit is refused at a glance, so it does not count. */
export const isLongList = (data: unknown): data is unknown[] =>
  Array.isArray(data) && data.length > LONG && data.length <= LIMITS.rows;

/** Stands in for a body until the handler reads it, since a validator has to give its value at once. */
export class LongList {
  constructor(readonly read: () => Promise<unknown[]>) {}
}

/** The JSON of a successful reply whose `data` is a list, a slice at a time. */
export async function* jsonInTurns(
  data: readonly unknown[],
  message?: string,
  encode = (slice: unknown[]): unknown => slice,
): AsyncGenerator<Buffer> {
  yield Buffer.from('{"data":[');
  for (let start = 0; start < data.length; start += LONG) {
    yield Buffer.from((start > 0 ? ',' : '') + JSON.stringify(encode(data.slice(start, start + LONG))).slice(1, -1));
    await yieldToOthers();
  }
  yield Buffer.from(message ? `],"message":${JSON.stringify(message)}}` : ']}');
}

/** Whole before any of it is sent, so that a row which does not fit the schema still gets an error's status. */
export async function replyInTurns(schema: z.ZodType, data: readonly unknown[], message?: string): Promise<Buffer> {
  const parts: Buffer[] = [];
  for await (const part of jsonInTurns(data, message, (slice) => z.encode(schema, slice))) parts.push(part);
  return Buffer.concat(parts);
}

export const isLongReply = (data: unknown): data is unknown[] => Array.isArray(data) && data.length > LONG;
