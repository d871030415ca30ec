#!/usr/bin/env node
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { setFlagsFromString } from 'node:v8';
import { Refusal } from '../platform/base/refusal';
import { fatalLine } from '../platform/process/log';
import { readSettings, SETTING_NAMES, StartupError, type Settings } from '../platform/process/settings';
import { backup } from './commands/backup';
import { dispatch, type Command } from './commands/command';
import { cooperativeAdd } from './commands/cooperativeAdd';
import { dualControlOff } from './commands/dualControlOff';
import { passwordLink } from './commands/passwordLink';
import { profileAdd } from './commands/profileAdd';
import { restore } from './commands/restore';
import { verify } from './commands/verify';
import { hasDemo, makeDemo, readDemoSettings, SAMPLE_STATEMENT } from './demo/prepare';
import { DEMO_PASSWORD } from './demo/seed';
import { startServer } from './start/main';

const SETTINGS = `Settings are environment variables:\n  ${SETTING_NAMES.join(', ').replace(/(.{70,}?,) /g, '$1\n  ')}`;

// The built SPA, beside the compiled server. From source there is none, and Vite serves the SPA.
const SITE = fileURLToPath(new URL('../client', import.meta.url));

async function serve(settings: Settings): Promise<void> {
  // Where memory is plentiful, V8 lets the heap grow to four times what is in use before it collects again.
  setFlagsFromString('--heap-growing-percent=30');
  const server = await startServer(settings, existsSync(SITE) ? SITE : undefined);
  // A second Ctrl+C ends it at once. A second SIGTERM does not, since a supervisor and npm may each send one.
  process.once('SIGINT', () => void server.stop());
  process.on('SIGTERM', () => void server.stop());
  if (server.passwordLink) console.log(`Choose the password of user superadmin at ${server.passwordLink}`);
  console.log(`Amana is ready at ${server.url}`);
}

async function serveDemo(settings: Settings): Promise<void> {
  if (!hasDemo(settings.dataDir)) {
    console.log('Making the sample cooperative…');
    await makeDemo(settings.dataDir, new Date());
  }
  console.log(`Sign in as superadmin, admin, secretary, auditor or member, with the password ${DEMO_PASSWORD}`);
  const statement = join(settings.dataDir, SAMPLE_STATEMENT);
  if (existsSync(statement)) console.log(`A bank statement to upload under Bank is in ${statement}`);
  await serve(settings);
}

const COMMANDS: Record<string, Command> = {
  start: { summary: 'Serve the application and its API', run: () => serve(readSettings(process.env)) },
  demo: {
    summary: 'Serve a sample cooperative, kept in DATA_DIR/demo',
    run: () => serveDemo(readDemoSettings(process.env)),
  },
  'cooperative add': cooperativeAdd,
  'profile add': profileAdd,
  'password-link': passwordLink,
  'dual-control off': dualControlOff,
  verify,
  backup,
  restore,
};

// Node would print every field of the error, and PostgreSQL's hold the values of a row.
process.on('uncaughtException', (error) => {
  console.error(fatalLine(error));
  process.exit(1);
});

try {
  await dispatch(COMMANDS, process.argv.slice(2), SETTINGS);
} catch (error) {
  console.error(error instanceof StartupError || error instanceof Refusal ? error.message : fatalLine(error));
  process.exitCode = 1;
}
