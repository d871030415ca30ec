import { Readable } from 'node:stream';
import { isDeepStrictEqual } from 'node:util';
import type { FastifyInstance, FastifyReply, FastifyRequest, HTTPMethods } from 'fastify';
import { z } from 'zod';
import { deferred, type DeferredReply } from '../../../src/contract/proposals';
import { LIMITS } from '../../../src/domain/limits';
import { mustExist } from '../../../src/domain/mustExist';
import { forbidden, Refusal } from '../base/refusal';
import { Turns } from '../base/turns';
import type { Db } from '../db/tables';
import { openScope, type Actor, type Caller, type Runtime, type Scope } from '../write/scope';
import { write, type WriteScope } from '../write/write';
import type { Access } from './access';
import { deferredMessage, isDeferred, writeOrPropose, type Call, type Propose } from './deferring';
import { idempotencyOf, refusesRepeat } from './idempotency';
import { declaredBytes, limitBody } from './json';
import { isLongReply, replyInTurns } from './longLists';
import { holdTurn, whenOver } from './transfers';
import { checkBodyType } from './upload';
import { parseInTurns, validatorCompiler } from './validation';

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
  /** The reply's fields other than `data` and `message`, for a route that writes its own JSON. */
  beside?: z.ZodRawShape;
  status?: 201;
  message?: string | ((data: NoInfer<Reply>) => string | undefined);
  /** Takes a list, and so a larger body. */
  bulk?: boolean;
  /** Takes a file, which `uploadedFile` reads, in place of JSON. */
  upload?: boolean;
  /** Set by `write`, for the OpenAPI document. */
  takesKey?: boolean;
  /** Under dual control it may leave its work for a second officer, and answer 202. */
  mayDefer?: boolean;
}

interface Guarded<Params, Query, Body, Reply> extends Route<Params, Query, Body, Reply> {
  access: Access<NoInfer<Input<Params, Query, Body>>>;
}

export type Endpoint = `${'GET' | 'POST' | 'PUT' | 'DELETE'} /${string}`;
type Work = (scope: WriteScope) => Promise<unknown>;
type Exchange = { request: FastifyRequest; reply: FastifyReply };
type SignedInCaller = Caller & Required<Pick<Caller, 'confirm'>> & { actor: Actor };

const failure = z.object({
  message: z.string(),
  errors: z.array(z.object({ path: z.string(), message: z.string() })).optional(),
});

const TOO_MANY = 'You have too many requests waiting. Please try again in a minute.';

/** The only way to add a route under `/v1`, so none can lack an access rule. */
export class Routes {
  private readonly actors = new WeakMap<FastifyRequest, Actor>();
  private readonly answers = new WeakMap<FastifyRequest, Promise<unknown>>();
  private readonly smallRequests = new Turns({ atOnce: 64, mostWaiting: 2000, whenFull: TOO_MANY });
  private readonly largeRequests = new Turns({ atOnce: 3, mostWaiting: 100, whenFull: TOO_MANY });
  /** For a call that a proposal has stored: its work as this actor, unless they may no longer make it. */
  private readonly deferrable = new Map<
    string,
    (call: Call, actor: Actor, scope: Scope) => Promise<Work | undefined>
  >();
  readonly writeOrPropose: ReturnType<typeof writeOrPropose>;

  constructor(
    private readonly app: FastifyInstance,
    readonly runtime: Runtime,
    private readonly authenticate: (db: Db, authorization: string | undefined) => Promise<Actor>,
    propose: Propose,
    private readonly fixedOrigin?: string,
  ) {
    this.writeOrPropose = writeOrPropose(runtime, propose);
  }

  workOf(call: Call, actor: Actor, scope: Scope): Promise<Work | undefined> {
    return mustExist(this.deferrable.get(call.endpoint))(call, actor, scope);
  }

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
      const asked = { ...caller, action: route.action, idempotency, refusesRepeat: refusesRepeat(request) };
      const work = (scope: WriteScope): Promise<Reply> => handle(scope, input, prepared);
      if (!route.mayDefer) return write(this.runtime, asked, work);
      return this.writeOrPropose(asked, { endpoint, params: input.params, body: input.body, prepared }, work);
    });
    if (!route.mayDefer) return;
    this.deferrable.set(endpoint, async (call, actor, { db, cooperative }) => {
      const input = call as Call & Input<Params, Query, Body>;
      const admitted = await route.access.admit(actor, input, db).catch((error: unknown) => {
        if (!(error instanceof Refusal)) throw error;
      });
      const isAllowed = route.access.mayAsk(actor) && admitted === cooperative.id;
      return isAllowed ? (scope) => handle(scope, input, call.prepared as Prepared) : undefined;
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
    ) => Promise<NoInfer<Reply> | Readable | DeferredReply>,
  ): void {
    const { access } = route;
    this.add(endpoint, route, access, async (input, exchange) => {
      const { request } = exchange;
      const { reader } = this.runtime.database;
      // A body can take minutes to arrive. A write looks again by itself, once it holds the lock.
      const actor =
        route.body && !route.takesKey
          ? await this.identify(request, access, reader)
          : mustExist(this.actors.get(request));
      const cooperativeId = await access.admit(actor, input, reader);
      const confirm = async (db: Db): Promise<Actor> => {
        const present = await this.identify(request, access, db);
        if (isDeepStrictEqual(present, actor) || (await access.admit(present, input, db)) === cooperativeId)
          return present;
        throw forbidden();
      };
      return handle({ actor, cooperativeId, confirm, origin: this.originOf(request) }, input, exchange);
    });
  }

  private async identify(request: FastifyRequest, access: Access<never>, db: Db): Promise<Actor> {
    const actor = await this.authenticate(db, request.headers.authorization);
    if (!access.mayAsk(actor)) throw forbidden(actor.whyBarred);
    return actor;
  }

  /** Each user's requests take turns, which bounds the memory that one user can occupy. */
  private waitForTurn(actor: Actor, { request, reply }: Exchange): Promise<void> {
    const turns = declaredBytes(request) > LIMITS.smallJsonBytes ? this.largeRequests : this.smallRequests;
    // The work goes on when its client has gone, and so keeps the turn.
    const over = whenOver(reply).then(() => Promise.allSettled([this.answers.get(request)]));
    return holdTurn(turns, actor.id, reply, over);
  }

  private add<Params, Query, Body, Reply>(
    endpoint: Endpoint,
    route: Route<Params, Query, Body, Reply>,
    access: Access<never> | undefined,
    handle: (input: Input<Params, Query, Body>, exchange: Exchange) => Promise<Reply | Readable | DeferredReply>,
  ): void {
    const [method, path] = endpoint.split(' ') as [HTTPMethods, string];
    const { summary, params, query, body, status = 200, message } = route;
    const success = route.reply && {
      [status]: z.object({ data: route.reply, message: z.string().optional(), ...route.beside }),
    };
    const deferral = route.mayDefer && { 202: z.object({ data: deferred, message: z.string() }) };
    const who = access?.description ?? 'Anyone';

    async function answer(request: FastifyRequest, reply: FastifyReply): Promise<unknown> {
      if (body && route.bulk) request.body = await parseInTurns(body, request.body);
      const data = await handle(request as Input<Params, Query, Body>, { request, reply });
      void reply.code(isDeferred(data) ? 202 : status);
      if (isDeferred(data)) return { data, message: deferredMessage(data) };
      if (!route.reply || data instanceof Readable) return data;
      const words = typeof message === 'function' ? message(data) : message;
      if (!isLongReply(data)) return { data, message: words };
      void reply.type('application/json; charset=utf-8');
      return replyInTurns(route.reply, data, words);
    }

    this.app.route({
      method,
      url: `/v1${path}`,
      config: { access: who, takesKey: route.takesKey, upload: route.upload },
      bodyLimit: route.bulk ? LIMITS.bulkJsonBytes : access ? LIMITS.jsonBytes : LIMITS.smallJsonBytes,
      // A validator has to answer at once, so a list is left for `answer` to read in turns.
      validatorCompiler: (part) =>
        route.bulk && part.httpPart === 'body'
          ? () => true
          : validatorCompiler(part as typeof part & { schema: z.ZodType }),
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
        response: { ...success, ...deferral, '4xx': failure },
      },
      onRequest: async (request, reply) => {
        void reply.header('cache-control', 'no-store');
        const actor = access && (await this.identify(request, access, this.runtime.database.reader));
        checkBodyType(request, route);
        if (!actor) return;
        if (route.bulk && access.mayActForOthers?.(actor) === false) limitBody(request, LIMITS.jsonBytes);
        this.actors.set(request, actor);
        await this.waitForTurn(actor, { request, reply });
      },
      preValidation: (request, _, done) => {
        if (body) access?.screen?.(mustExist(this.actors.get(request)), request.body);
        done();
      },
      handler: (request, reply) => {
        const answering = answer(request, reply);
        this.answers.set(request, answering);
        return answering;
      },
    });
  }
}
