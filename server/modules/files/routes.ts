import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { requiredText } from '../../../src/contract/fields';
import { errorCode } from '../../db/database';
import { signedIn } from '../../http/access';
import type { Routes } from '../../http/routes';
import { notFound, Refusal } from '../../refusal';
import { fileUrl, findFile, storeFile } from './service';

async function uploadedFile(request: FastifyRequest): Promise<Buffer> {
  const howToSend = 'Send the file as multipart form data, in a field named "file".';
  if (!request.isMultipart()) throw new Refusal(415, howToSend);
  let content: Buffer | undefined;
  try {
    const part = await request.file();
    if (part?.fieldname === 'file') content = await part.toBuffer();
  } catch (error) {
    if (errorCode(error) === 'FST_REQ_FILE_TOO_LARGE') throw error;
    throw new Refusal(400, 'The upload was cut short or damaged. Please try again.');
  }
  if (!content) throw new Refusal(400, howToSend);
  return content;
}

export function fileRoutes(routes: Routes): void {
  routes.guarded(
    'POST /uploads/image',
    {
      summary: 'Upload a PNG, JPEG, WebP or PDF, in the multipart field "file"',
      access: signedIn,
      reply: z.string().nullable().describe("The file's URL"),
      status: 201,
    },
    async ({ actor }, _, { request }) => {
      const id = await storeFile(routes.runtime, actor.id, await uploadedFile(request));
      return fileUrl({ origin: routes.originOf(request) }, id);
    },
  );

  // An <img> sends no token, so the unguessable address is itself the key.
  routes.open(
    'GET /files/:id',
    { summary: 'Read an uploaded file', params: z.object({ id: requiredText }) },
    async ({ params }, { reply }) => {
      const file = await findFile(routes.runtime.database.reader, params.id);
      if (!file) throw notFound('The file');
      void reply.headers({
        'content-type': file.contentType,
        'cache-control': 'private, max-age=31536000, immutable',
        'cross-origin-resource-policy': 'cross-origin',
        // The site's policy forbids plug-ins, and a browser's PDF viewer counts as one.
        'content-security-policy': "script-src 'none'; frame-ancestors 'none'",
      });
      return file.content;
    },
  );
}
