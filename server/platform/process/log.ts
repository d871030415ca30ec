import type { FastifyRequest, FastifyServerOptions } from 'fastify';
import { errorCode } from '../db/database';
import type { Settings } from './settings';

const SECRETS: [RegExp, string][] = [
  // PostgreSQL and JSON.parse quote the values that they refuse, which may themselves hold quotes.
  [/".*"/s, '"…"'],
  [/(?<=:\/\/)\S*@/g, '…@'],
  // A mail server's error may quote a link. Secret codes, tokens and keys are all long runs of these characters.
  [/[\w-]{32,}/g, '…'],
];

/** The parts of an error that are safe to log. Its other fields may hold a row's values or a mail password. */
export function describeError(error: unknown): {
  type: string;
  message: string;
  stack: string;
  [more: string]: unknown;
} {
  const { name, message, stack = '' } = error instanceof Error ? error : new Error(String(error));
  const { table, column, constraint } = Object(error) as Record<string, unknown>;
  const frames = stack
    .replace(message, '')
    .split('\n')
    .filter((line) => /^\s+at /.test(line));
  return {
    type: name,
    code: errorCode(error) || undefined,
    message: SECRETS.reduce((text, [secret, mask]) => text.replace(secret, mask), message),
    table,
    column,
    constraint,
    stack: frames.map((frame) => frame.trim()).join('\n'),
  };
}

export const fatalLine = (error: unknown): string =>
  JSON.stringify({ level: 'fatal', time: new Date().toISOString(), err: describeError(error), msg: 'Amana failed.' });

/** JSON lines on standard error, so that standard output keeps only what is meant for the operator. */
export const loggerFor = (
  { logLevel }: Pick<Settings, 'logLevel'>,
  stream: { write(line: string): void } = process.stderr,
): FastifyServerOptions['logger'] => ({
  level: logLevel,
  stream,
  timestamp: () => `,"time":"${new Date().toISOString()}"`,
  formatters: { level: (level) => ({ level }) },
  serializers: {
    err: describeError,
    req: ({ method, routeOptions }: FastifyRequest) => ({ method, route: routeOptions.url }),
  },
  hooks: {
    // Without a message of ours, the logger would use the error's own, with its secrets unmasked.
    logMethod(parameters, log) {
      const [first, words] = parameters as unknown[];
      if (typeof first !== 'object' || words !== undefined) log.apply(this, parameters);
      else log.call(this, first instanceof Error ? { err: first } : first, 'Something failed.');
    },
  },
});
