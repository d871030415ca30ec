import compress from '@fastify/compress';
import helmet from '@fastify/helmet';
import multipart from '@fastify/multipart';
import Fastify, { type FastifyInstance, type FastifyServerOptions } from 'fastify';
import { serializerCompiler } from 'fastify-type-provider-zod';
import { LIMITS } from '../../../src/domain/limits';
import { contributionRoutes } from '../../kinds/contribution/routes';
import { loanRoutes } from '../../kinds/loan/routes';
import { guarantorRoutes } from '../../kinds/loanChange/guarantorRoutes';
import { loanChangeRoutes } from '../../kinds/loanChange/routes';
import { mandateRoutes } from '../../kinds/mandate/routes';
import { repaymentRoutes } from '../../kinds/repayment/routes';
import { scheduleRoutes } from '../../kinds/schedule/routes';
import { walletRoutes } from '../../kinds/wallet/routes';
import { withdrawalRoutes } from '../../kinds/withdrawal/routes';
import { configurationRoutes } from '../../people/configurations/routes';
import { cooperativeRoutes } from '../../people/cooperatives/routes';
import { notificationRoutes } from '../../people/notices/routes';
import { authenticate, loadTokens } from '../../people/signIn/tokens';
import { finishRequestsOnClose } from '../../platform/http/closing';
import { errorSender } from '../../platform/http/errors';
import { acceptJson } from '../../platform/http/json';
import { describeRoutes } from '../../platform/http/openapi';
import { RequestLog } from '../../platform/http/requestLog';
import { Routes } from '../../platform/http/routes';
import { serveSite } from '../../platform/http/site';
import { cutOnlyStalledClients, LONGEST_REQUEST_MILLISECONDS, STALL_MILLISECONDS } from '../../platform/http/transfers';
import { validatorCompiler } from '../../platform/http/validation';
import type { Runtime } from '../../platform/write/scope';
import { auditRoutes } from '../../reading/audit/routes';
import { unsentRoutes } from '../../reading/audit/unsent';
import { bookRoutes } from '../../reading/books/routes';
import { deskRoutes } from '../../reading/desk/routes';
import { overviewRoutes } from '../../reading/overview/routes';
import { reportRoutes } from '../../reading/reports/routes';
import { searchRoutes } from '../../reading/search/routes';
import { statementRoutes } from '../../reading/statements/routes';
import { arrearRoutes } from '../../workflows/arrears/routes';
import { bankRoutes } from '../../workflows/bank/routes';
import { batchRoutes } from '../../workflows/batches/routes';
import { correctionRoutes } from '../../workflows/corrections/routes';
import { distributionRoutes } from '../../workflows/distributions/routes';
import { fileRoutes } from '../../workflows/files/routes';
import { goodsRoutes } from '../../workflows/goods/routes';
import { importRoutes } from '../../workflows/imports/routes';
import { investmentRoutes } from '../../workflows/investments/routes';
import { payoutRoutes } from '../../workflows/payouts/routes';
import { payrollRoutes } from '../../workflows/payroll/routes';
import { propose } from '../../workflows/proposals/propose';
import { proposalRoutes } from '../../workflows/proposals/routes';
import { sheetRoutes } from '../../workflows/sheets/routes';
import { requestRoutes } from '../../workflows/takingBack/routes';
import { grantRoutes, passwordLinkRoutes } from '../routes/access';
import { applicantRoutes } from '../routes/applicants';
import { closureRoutes } from '../routes/closure';
import { leavingRoutes } from '../routes/leaving';
import { memberRoutes } from '../routes/members';
import { authRoutes } from '../routes/signIn';
import { userRoutes } from '../routes/users';
import { writeRoutes } from '../routes/writes';

const AREAS = [
  cooperativeRoutes,
  userRoutes,
  grantRoutes,
  passwordLinkRoutes,
  memberRoutes,
  closureRoutes,
  leavingRoutes,
  mandateRoutes,
  contributionRoutes,
  scheduleRoutes,
  loanRoutes,
  guarantorRoutes,
  loanChangeRoutes,
  goodsRoutes,
  repaymentRoutes,
  withdrawalRoutes,
  walletRoutes,
  requestRoutes,
  importRoutes,
  payrollRoutes,
  batchRoutes,
  fileRoutes,
  sheetRoutes,
  investmentRoutes,
  configurationRoutes,
  reportRoutes,
  bookRoutes,
  statementRoutes,
  overviewRoutes,
  correctionRoutes,
  arrearRoutes,
  distributionRoutes,
  proposalRoutes,
  bankRoutes,
  payoutRoutes,
  deskRoutes,
  notificationRoutes,
  searchRoutes,
  auditRoutes,
  unsentRoutes,
  applicantRoutes,
  writeRoutes,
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
        // Emotion adds empty <style> elements and fills them through the CSSOM. This is the hash of an empty string.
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

  const tokens = await loadTokens(runtime);
  const routes = new Routes(app, runtime, (db, header) => authenticate(db, tokens, header), propose, options.origin);
  authRoutes(routes, tokens);
  for (const addArea of AREAS) addArea(routes);
  routes.open('GET /openapi.json', { summary: 'This document' }, () => Promise.resolve(app.swagger()));
  if (options.site) await serveSite(app, options.site);
  return app;
}
