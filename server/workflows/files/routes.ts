import { Readable } from 'node:stream';
import { z } from 'zod';
import { requiredText } from '../../../src/contract/fields';
import { fileUrl } from '../../people/files/attach';
import { notFound } from '../../platform/base/refusal';
import { Turns } from '../../platform/base/turns';
import { signedIn } from '../../platform/http/access';
import type { Routes } from '../../platform/http/routes';
import { holdTurn } from '../../platform/http/transfers';
import { uploadedFile } from '../../platform/http/upload';
import { contentOf, findFile } from './download';
import { storeFile } from './store';

export function fileRoutes(routes: Routes): void {
  const { reader } = routes.runtime.database;
  const downloads = new Turns({
    atOnce: 64,
    mostWaiting: 2000,
    whenFull: 'Too many files are being sent to your address. Please try again in a minute.',
  });

  routes.guarded(
    'POST /uploads/image',
    {
      summary: 'Upload a PNG, JPEG, WebP or PDF, in the multipart field "file"',
      access: signedIn,
      reply: z.string().nullable().describe("The file's URL"),
      status: 201,
      upload: true,
    },
    async ({ actor, confirm }, _, { request }) => {
      const id = await storeFile(routes.runtime, actor.id, await uploadedFile(request), confirm);
      return fileUrl({ origin: routes.originOf(request) }, id);
    },
  );

  // An <img> sends no token, so a file is protected only by its unguessable address.
  routes.open(
    'GET /files/:id',
    { summary: 'Read an uploaded file', params: z.object({ id: requiredText }) },
    async ({ params }, { request, reply }) => {
      await holdTurn(downloads, request.ip, reply);
      const file = await findFile(reader, params.id);
      if (!file) throw notFound('The file');
      void reply.headers({
        'content-type': file.contentType,
        'content-length': file.bytes,
        'cache-control': 'private, max-age=31536000, immutable',
        'cross-origin-resource-policy': 'cross-origin',
        // The site's policy forbids plug-ins, and a browser's PDF viewer counts as one.
        'content-security-policy': "script-src 'none'; frame-ancestors 'none'",
      });
      return request.method === 'HEAD' ? Readable.from([]) : contentOf(reader, file);
    },
  );
}
