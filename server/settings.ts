import { resolve } from 'node:path';
import { z } from 'zod';
import { LIMITS } from '../src/domain/limits';

export interface Settings {
  port: number;
  host: string;
  dataDir: string;
  databaseUrl?: string;
  publicUrl?: string;
  smtpUrl?: string;
  mailFrom?: string;
  adminPassword?: string;
}

/** A reason not to start that the person starting it can mend. It is printed as one line, without a stack. */
export class StartupError extends Error {}

const address = (protocol: RegExp, example: string) =>
  z.url({ protocol, error: `must be an address such as ${example}` }).optional();

const portError = 'must be a number from 0 to 65535';
const environment = z.object({
  PORT: z.coerce.number(portError).int(portError).min(0, portError).max(65_535, portError).default(3000),
  HOST: z.string().default('127.0.0.1'),
  DATA_DIR: z.string().default('./data'),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, 'must be an address such as postgres://user:password@localhost/amana')
    .optional(),
  PUBLIC_URL: address(/^https?$/, 'https://coop.example.org'),
  SMTP_URL: address(/^smtps?$/, 'smtps://user:password@mail.example.org'),
  MAIL_FROM: z.email('must be an address such as office@example.org').optional(),
  ADMIN_PASSWORD: z
    .string()
    .min(LIMITS.shortestPassword, `must have at least ${LIMITS.shortestPassword} characters`)
    .optional(),
});

export function readSettings(variables: Record<string, string | undefined>): Settings {
  const result = environment.safeParse(Object.fromEntries(Object.entries(variables).filter(([, value]) => value)));
  if (!result.success) {
    throw new StartupError(result.error.issues.map((issue) => `${issue.path.join()} ${issue.message}.`).join(' '));
  }
  const { data } = result;
  return {
    port: data.PORT,
    host: data.HOST,
    dataDir: resolve(data.DATA_DIR),
    databaseUrl: data.DATABASE_URL,
    publicUrl: data.PUBLIC_URL?.replace(/\/+$/, ''),
    smtpUrl: data.SMTP_URL,
    mailFrom: data.MAIL_FROM,
    adminPassword: data.ADMIN_PASSWORD,
  };
}
