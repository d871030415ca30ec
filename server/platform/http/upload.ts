import type { FastifyRequest } from 'fastify';
import { LIMITS, PROOF_TOO_LARGE } from '../../../src/domain/limits';
import { Refusal } from '../base/refusal';
import { errorCode } from '../db/database';

export const SEND_JSON = 'Send the request as JSON, with the header Content-Type: application/json.';
const SEND_FILE = 'Send the file as multipart form data, in a field named "file".';

/** The upload plugin takes multipart on every route, and the JSON parser takes JSON on an upload's. */
export function checkBodyType(request: FastifyRequest, route: { body?: unknown; upload?: boolean }): void {
  const isMultipart = /^multipart\/form-data/i.test(request.headers['content-type'] ?? '');
  if (route.upload && !isMultipart) throw new Refusal(415, SEND_FILE);
  if (route.body && isMultipart) throw new Refusal(415, SEND_JSON);
}

interface Form {
  content: Buffer;
  fields: Map<string, unknown>;
}

/** One file, and any plain fields before or after it. */
export async function uploadedForm(request: FastifyRequest, limit: { bytes: number; message: string }): Promise<Form> {
  const tooLarge = new Refusal(413, limit.message);
  // A form is a little larger than its file, so only a clear excess is refused unread.
  if (Number(request.headers['content-length']) > limit.bytes + LIMITS.jsonBytes) throw tooLarge;

  const fields = new Map<string, unknown>();
  let content: Buffer | undefined;
  try {
    for await (const part of request.parts({ limits: { fileSize: limit.bytes } })) {
      if (part.type === 'field') fields.set(part.fieldname, part.value);
      else {
        if (part.fieldname !== 'file') throw new Refusal(400, SEND_FILE);
        if (content) throw new Refusal(400, 'Send one file at a time.');
        content = await part.toBuffer();
        // `toBuffer` misses a limit that is passed after its last chunk, and returns the file without its end.
        if (part.file.truncated) throw tooLarge;
      }
    }
  } catch (error) {
    if (error instanceof Refusal) throw error;
    if (errorCode(error) === 'FST_REQ_FILE_TOO_LARGE') throw tooLarge;
    throw new Refusal(400, 'The upload was cut short or damaged. Please try again.');
  }
  if (!content) throw new Refusal(400, SEND_FILE);
  return { content, fields };
}

export const uploadedFile = async (request: FastifyRequest): Promise<Buffer> =>
  (await uploadedForm(request, { bytes: LIMITS.imageBytes, message: PROOF_TOO_LARGE })).content;
