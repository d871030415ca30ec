import { readFile } from 'node:fs/promises';
import type { Profiler } from 'node:inspector';
import { basename } from 'node:path';

const SHOWN = 12;

/** Where the server's busy time went, by package. Chrome's DevTools open the file itself. */
export async function printProfile(file: string): Promise<void> {
  const { nodes } = JSON.parse(await readFile(file, 'utf8')) as Profiler.Profile;
  const hits = new Map<string, number>();
  for (const { callFrame, hitCount = 0 } of nodes) {
    const { url, functionName } = callFrame;
    if (functionName === '(idle)') continue;
    const place = /.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(url)?.[1] ?? (url.startsWith('node:') ? 'node' : '');
    // A call into SQLite is counted against the function that makes it.
    const isSql =
      (url.endsWith('cli.js') && ['run', 'all', 'statementOn'].includes(functionName)) ||
      (url.includes('better-sqlite3') && functionName === 'prepare');
    const name = isSql ? 'SQLite, and reading its rows' : place || `${functionName} ${basename(url)}`;
    hits.set(name, (hits.get(name) ?? 0) + hitCount);
  }
  const total = [...hits.values()].reduce((all, each) => all + each, 0);
  console.log(`  ${file}`);
  for (const [name, count] of [...hits].sort((a, b) => b[1] - a[1]).slice(0, SHOWN)) {
    console.log(`  ${((100 * count) / total).toFixed(1).padStart(6)}%  ${name}`);
  }
}
