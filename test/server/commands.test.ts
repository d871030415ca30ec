import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, afterEach, expect, test, vi } from 'vitest';
import { dispatch } from '../../server/app/commands/command';
import { cooperativeAdd } from '../../server/app/commands/cooperativeAdd';
import { dualControlOff } from '../../server/app/commands/dualControlOff';
import { passwordLink } from '../../server/app/commands/passwordLink';
import { profileAdd } from '../../server/app/commands/profileAdd';
import { startServer } from '../../server/app/start/main';
import { readSettings } from '../../server/platform/process/settings';
import { codeAt } from '../support/server/authenticator';
import { over, runCommand } from '../support/server/process';
import { PASSWORD, userDetails } from '../support/server/society';
import { freshStorage } from '../support/server/storage';

const storage = await freshStorage();
const settings = {
  DATA_DIR: storage.dataDir,
  DATABASE_URL: storage.databaseUrl,
  PUBLIC_URL: 'https://coop.example.org',
};
const server = await startServer(readSettings({ ...settings, PORT: '0', LOG_LEVEL: 'warn', ADMIN_PASSWORD: PASSWORD }));
afterAll(() => server.stop().finally(() => storage.remove()));
afterEach(() => void vi.unstubAllEnvs());
const api = over(server.url);

/** In this process, since a process of its own takes a second or two to start. Resolves to what it printed. */
async function amana(line: string, changed: object = {}) {
  for (const [name, value] of Object.entries({ ...settings, ...changed })) vi.stubEnv(name, value);
  const log = vi.spyOn(console, 'log').mockImplementation(() => undefined);
  const commands = {
    'cooperative add': cooperativeAdd,
    'profile add': profileAdd,
    'password-link': passwordLink,
    'dual-control off': dualControlOff,
  };
  try {
    await dispatch(commands, line.split(' '), '');
    return log.mock.calls.join('\n');
  } finally {
    log.mockRestore();
  }
}

async function signInThrough(output: string, uniqueParameter: string) {
  const verificationCode = /https:\/\/coop\.example\.org\/resetpassword\/(\S+)/.exec(output)?.[1];
  await api.call('/auth/password/reset', { verificationCode, uniqueParameter, newPassword: 'a new password' });
  return (await api.logIn(uniqueParameter, 'a new password')).data;
}

const { token } = (await api.logIn('superadmin', PASSWORD)).data;
await api.call('/auth/register', userDetails('ada'), token);

test('cooperative add, in a process beside the server, makes one whose superadmin can sign in and add members', async () => {
  const options = ['--name', 'Unity Traders', '--prefix', 'unity', '--username', 'bala', '--first-name=Bala'];
  const command = runCommand(['cooperative', 'add', ...options], settings);
  expect(await command.exited).toBe(0);
  const bala = await signInThrough(command.output(), 'bala');
  expect(bala.user).toMatchObject({ firstName: 'Bala', roles: [{ name: 'superadmin' }] });
  expect((await api.call('/auth/register', userDetails('obi'), bala.token)).data.members).toMatchObject([
    { membershipCode: 'UNITY0001', cooperative: { name: 'Unity Traders' } },
  ]);
});

test('a refused command prints one line and exits with 1', async () => {
  const command = runCommand('cooperative add --name B --prefix NEW --username ADA'.split(' '), settings);
  expect([await command.exited, command.output()]).toEqual([1, 'The username ADA is taken.\n']);
  await expect(amana('profile add ada --cooperative NEW')).rejects.toThrow('No cooperative has the prefix NEW.');
});

test('profile add gives an approved profile in the same cooperative, or in another', async () => {
  await amana('cooperative add --name Away --prefix AWAY --username chair');
  expect(await amana('profile add ada')).toBe('User ada is now member COOP0002 of Amana Cooperative.');
  await amana('profile add ADA@example.com --cooperative away');
  expect((await api.logIn('ada', PASSWORD)).data.user.members).toMatchObject([
    { membershipCode: 'COOP0001' },
    { membershipCode: 'COOP0002', approvedMembership: true },
    { membershipCode: 'AWAY0001', approvedMembership: true, cooperative: { name: 'Away' } },
  ]);
});

test('profile add makes an officer a member too', async () => {
  await api.call('/auth/register', userDetails('clerk', { roleNames: ['secretary'] }), token);
  await amana('profile add clerk');
  expect((await api.logIn('clerk', PASSWORD)).data.user.roles).toMatchObject([
    { name: 'member' },
    { name: 'secretary' },
  ]);
});

test('password-link rescues a superadmin who is locked out', async () => {
  await api.call('/auth/register', userDetails('locked', { roleNames: ['superadmin'] }), token);
  for (let count = 0; count < 10; count++) await api.logIn('locked', 'a guess');
  expect((await api.logIn('locked', PASSWORD)).status).toBe(429);
  expect((await signInThrough(await amana('password-link locked'), 'locked')).user.username).toBe('locked');
});

test('password-link clears a second factor only when told to, and that ends the sign-ins', async () => {
  await api.call('/auth/register', userDetails('lost'), token);
  const phone = (await api.logIn('lost', PASSWORD)).data.token;
  const { secret } = (await api.call('/auth/second-factor/secret', undefined, phone)).data;
  await api.call('/auth/second-factor', { currentPassword: PASSWORD, secret, code: codeAt(secret, Date.now()) }, phone);
  await amana('password-link lost');
  expect((await api.logIn('lost', PASSWORD)).status).toBe(401);

  const output = await amana('password-link lost --clear-second-factor');
  expect(output).toContain('The second factor of user lost is cleared');
  expect((await api.call('/auth/sign-ins', undefined, phone)).status).toBe(401);
  expect((await signInThrough(output, 'lost')).user.hasSecondFactor).toBe(false);
  expect(await amana('password-link lost --clear-second-factor')).toContain('User lost has no second factor.');
});

test('dual-control off needs no second officer, and tells the admins', async () => {
  await api.call('/auth/register', userDetails('second', { roleNames: ['admin'] }), token);
  const settings = async () => (await api.call('/configurations', undefined, token)).data[0];
  const body = JSON.stringify({ ...(await settings()), dualControl: true });
  const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' };
  await fetch(`${server.url}/v1/configurations/1`, { method: 'PUT', headers, body });
  expect((await settings()).dualControl).toBe(true);

  expect(await amana('dual-control off --cooperative coop')).toMatch(/^Dual control is off in /);
  expect((await settings()).dualControl).toBe(false);
  expect((await api.call('/notifications/pagination', undefined, token)).data.data[0].body).toBe(
    'The command line turned "Dual control" off.',
  );
  await expect(amana('dual-control off --cooperative coop')).rejects.toThrow(/is already off/);
});

test.each([
  ['cooperative add --name B', 'Please give --prefix, --username. See amana cooperative add --help.'],
  ['cooperative add --name --prefix B', /^--name needs a value/],
  ['cooperative add --name Two Words', /^"Words" was not expected/],
  ['cooperative add --name B --prefix coop --username b', 'Another cooperative on this server uses the prefix COOP.'],
  ['cooperative add --name B --prefix B2 --username b', /must be 1 to 10 letters/],
  ['cooperative add --name B --prefix B --username a@b', '--username cannot contain @.'],
  ['cooperative add --name B --prefix B --username b --email b', /^--email must be an address/],
  ['cooperative remove', 'There is no command "cooperative remove". See amana --help.'],
  ['profile add ada --society B', /^There is no option --society/],
  ['profile add nobody', 'There is no user nobody.'],
  ['password-link', /^Please give <user>/],
])('%s is refused', async (line, message) => {
  await expect(amana(line)).rejects.toThrow(message);
});

test('a mistaken DATA_DIR is named, and no database is made there', async () => {
  const DATA_DIR = join(storage.dataDir, 'mistaken');
  await expect(amana('password-link ada', { DATA_DIR, DATABASE_URL: '' })).rejects.toThrow(
    `no database in ${DATA_DIR}`,
  );
  expect(existsSync(DATA_DIR)).toBe(false);
});

test('--help describes the commands, or one of them, and runs nothing', async () => {
  expect(await amana('--help')).toMatch(/cooperative add.*\n.*profile add <user>.*\n.*password-link <user>/);
  expect(await amana('cooperative add --help')).toMatch(/--prefix .*\(required\)/);
  expect(await amana('password-link ada --help')).not.toContain('resetpassword');
});
