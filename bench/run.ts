// npm run bench -- [approvals] [upload] [bank] [pages] [memory] [bytes] [phone] [--only <pages>] [--profile] [--postgres <url>]
import { execFileSync, spawnSync } from 'node:child_process';
import { cpus, totalmem } from 'node:os';
import { parseArgs } from 'node:util';
import { approvals } from './approvals';
import { bank } from './bank';
import { lineOf, type Finding } from './figures';
import { latency } from './latency';
import { memory } from './memory';
import { phone } from './phone';
import { serving, type Serve } from './server';
import { upload } from './upload';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { only: { type: 'string', default: '' }, profile: { type: 'boolean' }, postgres: { type: 'string' } },
});

const BUILD = ['node_modules/vite/bin/vite.js', 'build', '--logLevel', 'warn'];

const PARTS: Record<string, (serve: Serve) => Promise<Finding[]>> = {
  bytes() {
    // The build prints each figure against its budget, and fails if one is over.
    if (spawnSync(process.execPath, BUILD, { stdio: 'inherit' }).status !== 0) process.exitCode = 1;
    return Promise.resolve([]);
  },
  phone(serve) {
    execFileSync(process.execPath, BUILD);
    return phone(serve);
  },
  approvals,
  upload,
  bank,
  pages: (serve) => latency(serve, new RegExp(values.only, 'i')),
  memory,
};

const unknown = positionals.find((name) => !(name in PARTS));
if (unknown) throw new Error(`There is no part named ${unknown}. Choose from ${Object.keys(PARTS).join(', ')}.`);

execFileSync(process.execPath, [...BUILD, '--ssr'], { stdio: 'inherit' });
const findings: Finding[] = [];
for (const [name, measure] of Object.entries(PARTS)) {
  if (positionals.length > 0 && !positionals.includes(name)) continue;
  console.log(`\n== ${name}`);
  findings.push(...(await measure(serving(values.profile ? name : undefined, values.postgres))));
}

const machine = `${cpus().length} × ${cpus()[0]?.model}, ${(totalmem() / 2 ** 30).toFixed(0)} GiB`;
console.log(
  `\n== ${machine}, Node ${process.version}, ${values.postgres ? 'PostgreSQL' : 'SQLite'}, in ${process.uptime().toFixed(0)} s`,
);
for (const finding of findings) console.log(lineOf(finding));
