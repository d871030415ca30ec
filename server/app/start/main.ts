import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import type { FastifyInstance } from 'fastify';
import { firstPasswordLink, foundFirstCooperative } from '../../people/cooperatives/service';
import { backUpBeforeMigration, backUpDaily } from '../../platform/backup/automatic';
import { hashPassword } from '../../platform/base/passwords';
import { causeOf, errorCode, type Database } from '../../platform/db/database';
import { openDatabase } from '../../platform/db/open';
import { overSmtp } from '../../platform/mail/smtp';
import { toFolder, type Transport } from '../../platform/mail/transport';
import { loggerFor } from '../../platform/process/log';
import { StartupError, type Settings } from '../../platform/process/settings';
import { overTermii } from '../../platform/sms/termii';
import type { Runtime } from '../../platform/write/scope';
import { buildApp } from './app';
import { startJobs } from './jobs';

// The log may be a file on a full disk. Without a listener, that error would end the process.
process.stderr.on('error', () => undefined);

export interface Server {
  url: string;
  /** Present while the superadmin has no password. */
  passwordLink?: string;
  /** Finishes the requests in flight first. */
  stop(): Promise<void>;
}

export function addressOf(host: string, port: number): string {
  const name = ['0.0.0.0', '::'].includes(host) ? 'localhost' : host;
  return `http://${name.includes(':') ? `[${name}]` : name}:${port}`;
}

export async function connect(settings: Settings): Promise<Database> {
  try {
    return await openDatabase(settings, (migration) => backUpBeforeMigration(settings, migration, new Date()));
  } catch (error) {
    if (error instanceof StartupError) throw error;
    const setting = settings.databaseUrl ? 'DATABASE_URL' : 'DATA_DIR';
    throw new StartupError(`Cannot open the database in ${setting}: ${causeOf(error)}`);
  }
}

async function listen(app: FastifyInstance, { host, port }: Settings): Promise<string> {
  try {
    await app.listen({ host, port });
  } catch (error) {
    if (errorCode(error) === 'EADDRINUSE') throw new StartupError(`Port ${port} is in use. Set PORT to another.`);
    throw new StartupError(`Cannot listen on ${host}:${port} (${errorCode(error)}). Check HOST and PORT.`);
  }
  return addressOf(host, (app.server.address() as AddressInfo).port);
}

const transportFor = ({ smtpUrl, mailFrom, dataDir }: Settings, publicUrl: string): Transport =>
  smtpUrl ? overSmtp(smtpUrl, mailFrom ?? `no-reply@${new URL(publicUrl).hostname}`) : toFolder(join(dataDir, 'mail'));

/** `site` is the folder of the built SPA. */
export async function startServer(settings: Settings, site?: string): Promise<Server> {
  const database = await connect(settings);
  try {
    const runtime: Runtime = {
      database,
      clock: { now: () => new Date() },
      publicUrl: '',
      smsAvailable: settings.termii !== undefined,
      mailQueued: () => undefined,
    };
    await foundFirstCooperative(runtime, settings.adminPassword ? await hashPassword(settings.adminPassword) : null);
    const app = await buildApp(runtime, {
      site,
      origin: settings.publicUrl,
      trustProxy: settings.trustProxy,
      logger: loggerFor(settings),
    });
    const url = await listen(app, settings);
    runtime.publicUrl = settings.publicUrl ?? url;

    const mail = transportFor(settings, runtime.publicUrl);
    const sms = settings.termii && overTermii(settings.termii);
    const backUp = async (signal: AbortSignal): Promise<void> => {
      const file = await backUpDaily(settings, runtime.clock.now(), signal);
      if (file) app.log.info({ file }, 'The database was backed up.');
    };
    const report = (err: unknown): void => app.log.error({ err }, 'A background job failed.');
    // This comes before the jobs start, since their timers would keep the process alive if it failed.
    const passwordLink = await firstPasswordLink(runtime).catch(async (error: unknown) => {
      await app.close();
      throw error;
    });
    const jobs = startJobs(runtime, { mail, sms, backUp }, report);
    runtime.mailQueued = jobs.send;
    async function stop(): Promise<void> {
      app.log.info('Stopping, once the requests in flight are answered.');
      await app.close();
      await jobs.stop();
      await database.close();
    }
    let stopped: Promise<void> | undefined;
    return { url, passwordLink, stop: () => (stopped ??= stop()) };
  } catch (error) {
    await database.close();
    throw error;
  }
}
