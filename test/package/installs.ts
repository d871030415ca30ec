// Installs the last commit outside the checkout, both ways, and runs it. It needs the registry, and some minutes.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { launch } from '../browser/support/server';

const scratch = mkdtempSync(join(tmpdir(), 'amana-package-'));
process.on('exit', () => rmSync(scratch, { recursive: true }));

const run = (cwd, program, ...args) =>
  execFileSync(program, args, { cwd, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });

function packed() {
  run(scratch, 'git', 'clone', '--quiet', process.cwd(), 'clone');
  run(join(scratch, 'clone'), 'npm', 'pack', '--silent', '--pack-destination', scratch);
  return join(
    scratch,
    readdirSync(scratch).find((name) => name.endsWith('.tgz')),
  );
}

async function signIn({ url }, uniqueParameter, password) {
  const headers = { 'content-type': 'application/json' };
  const body = JSON.stringify({ uniqueParameter, password });
  const { data } = await (await fetch(`${url}/v1/auth/login`, { method: 'POST', headers, body })).json();
  return (path, call) => fetch(`${url}/v1${path}`, { ...call, headers: { authorization: `Bearer ${data.token}` } });
}

/** Uses each part that is a file of its own in the package: the pages, the PDF's fonts and the sheet reader. */
async function useDemo(server) {
  const [script] = /\/assets\/[^"]+\.js/.exec(await (await fetch(server.url)).text());
  assert.equal((await fetch(server.url + script)).status, 200);

  const admin = await signIn(server, 'admin', 'demo-password');
  const statement = await admin('/members/COOP0001/statement?startDate=01-01-2020&endDate=31-12-2020&format=pdf');
  assert.match(await statement.text(), /^%PDF/);

  const body = new FormData();
  body.set('type', 'members');
  body.set('file', new File(['firstName,lastName,phoneNumber\nAda,Obi,8031234567'], 'members.csv'));
  const { data } = await (await admin('/uploads/sheet', { method: 'POST', body })).json();
  assert.equal(data[0].phoneNumber, '08031234567');
}

async function useOwn(server) {
  const superadmin = await signIn(server, 'superadmin', 'a first password');
  assert.equal((await (await superadmin('/members/pagination')).json()).data.total, 0);
}

for (const [name, source] of Object.entries({
  tarball: packed,
  git: () => `git+${pathToFileURL(process.cwd()).href}`,
})) {
  await test(`installed from ${name}, it serves the demo and a new cooperative`, async () => {
    const home = join(scratch, name);
    mkdirSync(home);
    writeFileSync(join(home, 'package.json'), '{}');
    run(home, 'npm', 'install', '--no-audit', '--no-fund', '--loglevel', 'error', source());

    const amana = join(home, 'node_modules/.bin/amana');
    const help = run(home, amana, '--help');
    const documented = readFileSync('docs/running.md', 'utf8').matchAll(/^\| `amana ([a-z][a-z -]*[a-z])/gm);
    const commands = [...documented].map(([, command]) => command);
    assert.ok(commands.includes('demo'));
    for (const command of commands) assert.match(help, new RegExp(`^ +${command} `, 'm'));

    for (const [command, use] of Object.entries({ demo: useDemo, start: useOwn })) {
      const server = await launch(command, { ADMIN_PASSWORD: 'a first password' }, undefined, amana);
      await use(server).finally(() => server.remove());
    }
  });
}
