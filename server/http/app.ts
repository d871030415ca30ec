import compress from '@fastify/compress';
import helmet from '@fastify/helmet';
import multipart from '@fastify/multipart';
import Fastify, { type FastifyInstance, type FastifyServerOptions } from 'fastify';
import { serializerCompiler } from 'fastify-type-provider-zod';
import { LIMITS } from '../../src/domain/limits';
import { arrearRoutes } from '../modules/arrears/routes';
import { auditRoutes } from '../modules/audit/routes';
import { accessRoutes } from '../modules/access/routes';
import { authRoutes } from '../modules/auth/routes';
import { loadTokens } from '../modules/auth/tokens';
import { batchRoutes } from '../modules/batches/routes';
import { bookRoutes } from '../modules/books/routes';
import { configurationRoutes } from '../modules/configurations/routes';
import { closureRoutes } from '../modules/closure/routes';
import { contributionRoutes } from '../modules/contributions/routes';
import { cooperativeRoutes } from '../modules/cooperatives/routes';
import { correctionRoutes } from '../modules/corrections/routes';
import { distributionRoutes } from '../modules/distributions/routes';
import { fileRoutes } from '../modules/files/routes';
import { importRoutes } from '../modules/imports/routes';
import { investmentRoutes } from '../modules/investments/routes';
import { guarantorRoutes } from '../modules/loans/guarantorRoutes';
import { loanRoutes } from '../modules/loans/routes';
import { mandateRoutes } from '../modules/mandates/routes';
import { memberRoutes } from '../modules/members/routes';
import { notificationRoutes } from '../modules/notifications/routes';
import { repaymentRoutes } from '../modules/repayments/routes';
import { reportRoutes } from '../modules/reports/routes';
import { requestRoutes } from '../modules/requests/routes';
import { scheduleRoutes } from '../modules/schedules/routes';
import { searchRoutes } from '../modules/search/routes';
import { sheetRoutes } from '../modules/sheets/routes';
import { statementRoutes } from '../modules/statements/routes';
import { userRoutes } from '../modules/users/routes';
import { walletRoutes } from '../modules/wallets/routes';
import { withdrawalRoutes } from '../modules/withdrawals/routes';
import type { Runtime } from '../scope';
import { finishRequestsOnClose } from './closing';
import { errorSender } from './errors';
import { acceptJson } from './json';
import { describeRoutes } from './openapi';
import { RequestLog } from './requestLog';
import { Routes } from './routes';
import { serveSite } from './site';
import { cutOnlyStalledClients, LONGEST_REQUEST_MILLISECONDS, STALL_MILLISECONDS } from './transfers';
import { validatorCompiler } from './validation';

const AREAS = [
  authRoutes,
  cooperativeRoutes,
  userRoutes,
  accessRoutes,
  memberRoutes,
  closureRoutes,
  mandateRoutes,
  contributionRoutes,
  scheduleRoutes,
  loanRoutes,
  guarantorRoutes,
  repaymentRoutes,
  withdrawalRoutes,
  walletRoutes,
  requestRoutes,
  importRoutes,
  batchRoutes,
  fileRoutes,
  sheetRoutes,
  investmentRoutes,
  configurationRoutes,
  reportRoutes,
  bookRoutes,
  statementRoutes,
  correctionRoutes,
  arrearRoutes,
  distributionRoutes,
  notificationRoutes,
  searchRoutes,
  auditRoutes,
];

export interface AppOptions {
  /** The folder of the built SPA. Without it only the API is served. */
  site?: string;
  /** PUBLIC_URL, where it is set. Otherwise a file's address starts with the origin that the request came to. */
  origin?: string;
  trustProxy?: string[];
  logger?: FastifyServerOptions['logger'];
}

async function addSecurityHeaders(app: FastifyInstance, origin: string | undefined): Promise<void> {
  const isSecure = origin?.startsWith('https:') ?? false;
  await app.register(helmet, {
    strictTransportSecurity: isSecure,
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'self'"],
        // Emotion adds empty <style> elements and fills them through the CSSOM. This is the hash of nothing.
        styleSrc: ["'self'", "'sha256-47DEQpj8HBSa+/TImW+5JCeuQeRkm5NMpJWZG3hSuFU='"],
        imgSrc: ["'self'", 'blob:', 'data:', ...(origin ? [new URL(origin).origin] : [])],
        objectSrc: ["'none'"],
        baseUri: ["'none'"],
        formAction: ["'self'"],
        frameAncestors: ["'none'"],
      },
    },
  });
}

export async function buildApp(runtime: Runtime, options: AppOptions = {}): Promise<FastifyInstance> {
  const sendError = errorSender(runtime.database);
  const app = Fastify({
    logger: options.logger,
    logController: new RequestLog(),
    trustProxy: options.trustProxy,
    frameworkErrors: sendError,
    forceCloseConnections: true,
    bodyLimit: LIMITS.smallJsonBytes,
    connectionTimeout: STALL_MILLISECONDS,
    requestTimeout: LONGEST_REQUEST_MILLISECONDS,
  });
  finishRequestsOnClose(app);
  cutOnlyStalledClients(app);
  app.setValidatorCompiler(validatorCompiler);
  app.setSerializerCompiler(serializerCompiler);
  app.setErrorHandler(sendError);
  app.setNotFoundHandler((_, reply) => reply.code(404).send({ message: 'There is nothing at this address.' }));
  app.addHook('onRoute', ({ method, url, config }) => {
    if (url.startsWith('/v1') && !config?.access) throw new Error(`${String(method)} ${url} declares no access rule.`);
  });
  acceptJson(app);

  await addSecurityHeaders(app, options.origin);
  await app.register(compress, { encodings: ['gzip'], globalDecompression: false });
  await app.register(multipart, { limits: { fileSize: LIMITS.imageBytes, fields: 10, parts: 12 } });
  await describeRoutes(app);

  const routes = new Routes(app, runtime, await loadTokens(runtime), options.origin);
  for (const addArea of AREAS) addArea(routes);
  routes.open('GET /openapi.json', { summary: 'This document' }, () => Promise.resolve(app.swagger()));
  if (options.site) await serveSite(app, options.site);
  return app;
}
