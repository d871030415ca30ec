import { join, resolve } from 'node:path';
import { z } from 'zod';
import { LIMITS } from '../../../src/domain/limits';
import type { TermiiAccount } from '../sms/termii';

const LOG_LEVELS = ['info', 'warn', 'error', 'silent'] as const;

export interface Settings {
  port: number;
  host: string;
  dataDir: string;
  databaseUrl?: string;
  /** Where the embedded database is backed up. PostgreSQL and the demo have none. */
  backupDir?: string;
  logLevel: (typeof LOG_LEVELS)[number];
  publicUrl?: string;
  smtpUrl?: string;
  mailFrom?: string;
  termii?: TermiiAccount;
  adminPassword?: string;
  /** The addresses whose X-Forwarded-For is believed. */
  trustProxy?: string[];
}

/** A start-up problem that the operator can fix. It is printed as one line, without a stack. */
export class StartupError extends Error {}

const address = (protocol: RegExp, example: string) =>
  z.url({ protocol, error: `must be an address such as ${example}` }).optional();

const proxy = z.union([z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6()]);
// A range of /0 would let anyone choose their own address.
const isProxy = (text: string): boolean => proxy.safeParse(text).success && !text.endsWith('/0');

const portError = 'must be a number from 0 to 65535';
const environment = z.object({
  PORT: z.coerce.number(portError).int(portError).min(0, portError).max(65_535, portError).default(3000),
  HOST: z.string().default('127.0.0.1'),
  DATA_DIR: z.string().default('./data'),
  BACKUP_DIR: z.string().optional(),
  LOG_LEVEL: z.enum(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(', ')}`).default('info'),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, 'must be an address such as postgres://user:password@localhost/amana')
    .optional(),
  PUBLIC_URL: address(/^https?$/, 'https://coop.example.org'),
  SMTP_URL: address(/^smtps?$/, 'smtps://user:password@mail.example.org'),
  MAIL_FROM: z.email('must be an address such as office@example.org').optional(),
  TERMII_API_KEY: z.string().optional(),
  TERMII_SENDER_ID: z
    .string()
    .regex(/^.{3,11}$/, 'must have 3 to 11 characters')
    .optional(),
  TERMII_BASE_URL: address(/^https?$/, 'https://sms.example.org'),
  TRUST_PROXY: z
    .string()
    .transform((list) => list.split(',').map((each) => each.trim()))
    .refine((list) => list.every(isProxy), 'must be addresses or ranges such as 127.0.0.1,10.0.0.0/8')
    .optional(),
  ADMIN_PASSWORD: z
    .string()
    .min(LIMITS.shortestPassword, `must have at least ${LIMITS.shortestPassword} characters`)
    .optional(),
});

export const SETTING_NAMES = Object.keys(environment.shape);

function termiiIn(variables: z.output<typeof environment>): TermiiAccount | undefined {
  const { TERMII_API_KEY: apiKey, TERMII_SENDER_ID: senderId, TERMII_BASE_URL: baseUrl } = variables;
  if (!apiKey) return undefined;
  if (senderId && baseUrl) return { apiKey, senderId, baseUrl: baseUrl.replace(/\/+$/, '') };
  throw new StartupError('TERMII_API_KEY needs TERMII_SENDER_ID and TERMII_BASE_URL, from your Termii dashboard.');
}

export function readSettings(variables: Record<string, string | undefined>): Settings {
  const result = environment.safeParse(Object.fromEntries(Object.entries(variables).filter(([, value]) => value)));
  if (!result.success) {
    throw new StartupError(result.error.issues.map((issue) => `${issue.path.join()} ${issue.message}.`).join(' '));
  }
  const { data } = result;
  if (data.BACKUP_DIR && data.DATABASE_URL) {
    throw new StartupError('BACKUP_DIR is for the embedded database. With DATABASE_URL, schedule amana backup.');
  }
  return {
    port: data.PORT,
    host: data.HOST,
    dataDir: resolve(data.DATA_DIR),
    databaseUrl: data.DATABASE_URL,
    backupDir: data.DATABASE_URL ? undefined : resolve(data.BACKUP_DIR ?? join(data.DATA_DIR, 'backups')),
    logLevel: data.LOG_LEVEL,
    publicUrl: data.PUBLIC_URL?.replace(/\/+$/, ''),
    smtpUrl: data.SMTP_URL,
    mailFrom: data.MAIL_FROM,
    termii: termiiIn(data),
    adminPassword: data.ADMIN_PASSWORD,
    trustProxy: data.TRUST_PROXY,
  };
}
