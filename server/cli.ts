#!/usr/bin/env node
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { hasDemo, makeDemo, readDemoSettings } from './demo/prepare';
import { DEMO_PASSWORD } from './demo/seed';
import { startServer } from './main';
import { readSettings, StartupError, type Settings } from './settings';

const USAGE = `Usage: amana <command>

  start   Serve the application and its API
  demo    The same, with a sample cooperative kept in DATA_DIR/demo

Settings are environment variables:
  PORT, HOST, DATA_DIR, DATABASE_URL, PUBLIC_URL, TRUST_PROXY, SMTP_URL, MAIL_FROM, ADMIN_PASSWORD,
  TERMII_API_KEY, TERMII_SENDER_ID, TERMII_BASE_URL`;

// Beside the compiled server. Run from source there is none, and Vite serves the SPA.
const SITE = fileURLToPath(new URL('../client', import.meta.url));

async function serve(settings: Settings): Promise<void> {
  const server = await startServer(settings, existsSync(SITE) ? SITE : undefined);
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => void server.stop());
  if (server.passwordLink) console.log(`Choose the password of user superadmin at ${server.passwordLink}`);
  console.log(`Amana is ready at ${server.url}`);
}

async function serveDemo(settings: Settings): Promise<void> {
  if (!hasDemo(settings.dataDir)) {
    console.log('Making the sample cooperative…');
    await makeDemo(settings.dataDir, new Date());
  }
  console.log(`Sign in as superadmin, admin, secretary or member, with the password ${DEMO_PASSWORD}`);
  await serve(settings);
}

const COMMANDS: Record<string, () => Promise<void>> = {
  start: () => serve(readSettings(process.env)),
  demo: () => serveDemo(readDemoSettings(process.env)),
};

try {
  const [name = '--help'] = process.argv.slice(2);
  if (['--help', '-h', 'help'].includes(name)) console.log(USAGE);
  else if (Object.hasOwn(COMMANDS, name)) await COMMANDS[name]?.();
  else throw new StartupError(`There is no command "${name}".\n\n${USAGE}`);
} catch (error) {
  console.error(error instanceof StartupError ? error.message : error);
  process.exitCode = 1;
}
