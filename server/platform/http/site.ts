import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';

/** Serves the built SPA. It has two addresses: the root, and the link in a password mail. */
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
  app.get('/resetpassword/*', { schema: { hide: true } }, (_, reply) => reply.sendFile('index.html'));
}
