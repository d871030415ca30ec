// Writing 50,000 rows in one go would hold up every other request for seconds.
import { setImmediate as yieldToOthers } from 'node:timers/promises';
import { z } from 'zod';

const LONG = 1000;

/** The JSON of a successful reply whose `data` is a list, a slice at a time. `beside` has its other fields. */
export async function* jsonInTurns(
  data: readonly unknown[],
  beside: object,
  encode = (slice: unknown[]): unknown => slice,
): AsyncGenerator<Buffer> {
  yield Buffer.from('{"data":[');
  for (let start = 0; start < data.length; start += LONG) {
    yield Buffer.from((start > 0 ? ',' : '') + JSON.stringify(encode(data.slice(start, start + LONG))).slice(1, -1));
    await yieldToOthers();
  }
  const rest = JSON.stringify(beside).slice(1);
  yield Buffer.from(rest === '}' ? ']}' : `],${rest}`);
}

/** The whole reply is built before any is sent, so a row that does not fit the schema can still fail the request. */
export async function replyInTurns(schema: z.ZodType, data: readonly unknown[], message?: string): Promise<Buffer> {
  const parts: Buffer[] = [];
  for await (const part of jsonInTurns(data, { message }, (slice) => z.encode(schema, slice))) parts.push(part);
  return Buffer.concat(parts);
}

export const isLongReply = (data: unknown): data is unknown[] => Array.isArray(data) && data.length > LONG;
