import { z } from 'zod';
import { requiredText } from '../../../src/contract/fields';
import { signedIn } from '../../http/access';
import type { Routes } from '../../http/routes';
import { uploadedFile } from '../../http/upload';
import { notFound } from '../../refusal';
import { fileUrl, findFile, storeFile } from './service';

export function fileRoutes(routes: Routes): void {
  routes.guarded(
    'POST /uploads/image',
    {
      summary: 'Upload a PNG, JPEG, WebP or PDF, in the multipart field "file"',
      access: signedIn,
      reply: z.string().nullable().describe("The file's URL"),
      status: 201,
      upload: true,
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
