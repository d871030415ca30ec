import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';

/** Serves the built SPA. Its addresses are the root, and the links in its mails. */
export async function serveSite(app: FastifyInstance, root: string): Promise<void> {
  await app.register(fastifyStatic, {
    root,
    preCompressed: true,
    cacheControl: false,
    setHeaders(reply, path) {
      // A file under assets has its content's hash in its name, so it never changes.
      const isHashed = /^[\\/]*assets[\\/]/.test(path.slice(root.length));
      void reply.header('cache-control', isHashed ? 'public, max-age=31536000, immutable' : 'no-cache');
    },
  });
  for (const link of ['/resetpassword/*', '/confirmemail/*']) {
    app.get(link, { schema: { hide: true } }, (_, reply) => reply.sendFile('index.html'));
  }
}
