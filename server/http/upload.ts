import type { FastifyRequest } from 'fastify';
import { LIMITS, PROOF_TOO_LARGE } from '../../src/domain/limits';
import { errorCode } from '../db/database';
import { Refusal } from '../refusal';

export const SEND_JSON = 'Send the request as JSON, with the header Content-Type: application/json.';
const SEND_FILE = 'Send the file as multipart form data, in a field named "file".';

/** The upload plugin takes multipart on every route, and the JSON parser takes JSON on an upload's. */
export function checkBodyType(request: FastifyRequest, route: { body?: unknown; upload?: boolean }): void {
  const isMultipart = /^multipart\/form-data/i.test(request.headers['content-type'] ?? '');
  if (route.upload && !isMultipart) throw new Refusal(415, SEND_FILE);
  if (route.body && isMultipart) throw new Refusal(415, SEND_JSON);
}

export async function uploadedFile(request: FastifyRequest): Promise<Buffer> {
  const tooLarge = new Refusal(413, PROOF_TOO_LARGE);
  // A form is a little larger than its file, so only a clear excess is refused unread.
  if (Number(request.headers['content-length']) > LIMITS.imageBytes + LIMITS.jsonBytes) throw tooLarge;
  const damaged = (error: unknown): never => {
    if (errorCode(error) === 'FST_REQ_FILE_TOO_LARGE') throw tooLarge;
    throw new Refusal(400, 'The upload was cut short or damaged. Please try again.');
  };

  const part = await request.file().catch(damaged);
  if (part?.fieldname !== 'file') throw new Refusal(400, SEND_FILE);
  const content = await part.toBuffer().catch(damaged);
  // `toBuffer` misses a limit that is passed after its last chunk, and returns the file without its end.
  if (part.file.truncated) throw tooLarge;
  return content;
}
