import { Readable } from 'node:stream';
import type { FastifyInstance, FastifyReply, FastifyRequest, HTTPMethods } from 'fastify';
import { z } from 'zod';
import { LIMITS } from '../../src/domain/limits';
import { authenticate, type Tokens } from '../modules/auth/tokens';
import { known } from '../db/sets';
import { forbidden } from '../refusal';
import { openScope, type Actor, type Caller, type Runtime, type Scope } from '../scope';
import { write, type WriteScope } from '../write';
import type { Access } from './access';
import { idempotencyOf } from './idempotency';
import { isLongReply, LongList, replyInTurns } from './longLists';
import { checkBodyType } from './upload';

declare module 'fastify' {
  interface FastifyContextConfig {
    /** Who may call the route, in words. */
    access?: string;
    takesKey?: boolean;
    upload?: boolean;
  }
}

export interface Input<Params, Query, Body> {
  params: Params;
  query: Query;
  body: Body;
}

interface Route<Params, Query, Body, Reply> {
  summary: string;
  params?: z.ZodType<Params>;
  query?: z.ZodType<Query>;
  body?: z.ZodType<Body>;
  /** The schema of `data`. A route that sends a file has none. */
  reply?: z.ZodType<Reply>;
  status?: 201;
  message?: string | ((data: NoInfer<Reply>) => string | undefined);
  /** Takes a list, and so a larger body. */
  bulk?: boolean;
  /** Takes a file, which `uploadedFile` reads, in place of JSON. */
  upload?: boolean;
  /** Set by `write`, for the OpenAPI document. */
  takesKey?: boolean;
}

interface Guarded<Params, Query, Body, Reply> extends Route<Params, Query, Body, Reply> {
  access: Access<NoInfer<Input<Params, Query, Body>>>;
}

type Endpoint = `${'GET' | 'POST' | 'PUT' | 'DELETE'} /${string}`;
type Exchange = { request: FastifyRequest; reply: FastifyReply };
type SignedInCaller = Caller & { actor: Actor };

const failure = z.object({
  message: z.string(),
  errors: z.array(z.object({ path: z.string(), message: z.string() })).optional(),
});

/** The only way to add a route under `/v1`, so none can lack an access rule. */
export class Routes {
  private readonly actors = new WeakMap<FastifyRequest, Actor>();

  constructor(
    private readonly app: FastifyInstance,
    readonly runtime: Runtime,
    readonly tokens: Tokens,
    private readonly fixedOrigin?: string,
  ) {}

  originOf(request: FastifyRequest): string {
    return this.fixedOrigin ?? `${request.protocol}://${request.host}`;
  }

  /** Needs no sign-in. */
  open<Params, Query, Body, Reply>(
    endpoint: Endpoint,
    route: Route<Params, Query, Body, Reply>,
    handle: (input: Input<Params, Query, Body>, exchange: Exchange) => Promise<NoInfer<Reply>>,
  ): void {
    this.add(endpoint, route, undefined, handle);
  }

  /** A stream is sent as it is. */
  read<Params, Query, Body, Reply>(
    endpoint: Endpoint,
    route: Guarded<Params, Query, Body, Reply>,
    handle: (
      scope: Scope,
      input: Input<Params, Query, Body>,
      reply: FastifyReply,
    ) => Promise<NoInfer<Reply> | Readable>,
  ): void {
    this.guarded(endpoint, route, async (caller, input, { reply }) =>
      handle(await openScope(this.runtime, caller), input, reply),
    );
  }

  /** `prepare` does slow work, such as hashing a password, before the cooperative is locked. */
  write<Params, Query, Body, Reply, Prepared = undefined>(
    endpoint: Endpoint,
    route: Guarded<Params, Query, Body, Reply> & {
      action: string;
      prepare?: (input: Input<Params, Query, Body>) => Promise<Prepared>;
    },
    handle: (scope: WriteScope, input: Input<Params, Query, Body>, prepared: Prepared) => Promise<NoInfer<Reply>>,
  ): void {
    this.guarded(endpoint, { ...route, takesKey: true }, async (caller, input, { request }) => {
      const idempotency = await idempotencyOf(request, caller.actor.id);
      const prepared = (await route.prepare?.(input)) as Prepared;
      const asked = { ...caller, action: route.action, idempotency };
      return write(this.runtime, asked, (scope) => handle(scope, input, prepared));
    });
  }

  /** For what is neither a plain read nor a write to a cooperative's records, such as an upload. A stream is sent as it is. */
  guarded<Params, Query, Body, Reply>(
    endpoint: Endpoint,
    route: Guarded<Params, Query, Body, Reply>,
    handle: (
      caller: SignedInCaller,
      input: Input<Params, Query, Body>,
      exchange: Exchange,
    ) => Promise<NoInfer<Reply> | Readable>,
  ): void {
    this.add(endpoint, route, route.access, async (input, exchange) => {
      const actor = known(this.actors.get(exchange.request));
      const cooperativeId = await route.access.admit(actor, input, this.runtime.database.reader);
      return handle({ actor, cooperativeId, origin: this.originOf(exchange.request) }, input, exchange);
    });
  }

  private add<Params, Query, Body, Reply>(
    endpoint: Endpoint,
    route: Route<Params, Query, Body, Reply>,
    access: Access<never> | undefined,
    handle: (input: Input<Params, Query, Body>, exchange: Exchange) => Promise<Reply | Readable>,
  ): void {
    const [method, path] = endpoint.split(' ') as [HTTPMethods, string];
    const { summary, params, query, body, status = 200, message } = route;
    const success = route.reply && { [status]: z.object({ data: route.reply, message: z.string().optional() }) };
    const who = access?.description ?? 'Anyone';
    this.app.route({
      method,
      url: `/v1${path}`,
      config: { access: who, takesKey: route.takesKey, upload: route.upload },
      bodyLimit: route.bulk ? LIMITS.bulkJsonBytes : LIMITS.jsonBytes,
      // Verifying an e-mail is a GET that writes, which a HEAD must never set off.
      exposeHeadRoute: !access,
      schema: {
        summary,
        description: `Who may call it: ${who}.`,
        tags: [path.split('/')[1] ?? ''],
        security: access ? [{ token: [] }] : [],
        ...(params && { params }),
        ...(query && { querystring: query }),
        ...(body && { body }),
        response: { ...success, '4xx': failure },
      },
      onRequest: async (request, reply) => {
        void reply.header('cache-control', 'no-store');
        if (access) {
          const actor = await authenticate(this.runtime, this.tokens, request.headers.authorization);
          if (!access.mayAsk(actor)) throw forbidden();
          this.actors.set(request, actor);
        }
        checkBodyType(request, route);
      },
      handler: async (request, reply) => {
        if (request.body instanceof LongList) request.body = await request.body.read();
        const data = await handle(request as Input<Params, Query, Body>, { request, reply });
        void reply.code(status);
        if (!route.reply || data instanceof Readable) return data;
        const words = typeof message === 'function' ? message(data) : message;
        if (!isLongReply(data)) return { data, message: words };
        void reply.type('application/json; charset=utf-8');
        return replyInTurns(route.reply, data, words);
      },
    });
  }
}
