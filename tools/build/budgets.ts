import { gzipSync } from 'node:zlib';
import type { Plugin } from 'vite';
import { bootIn } from './boot.ts';
import { chunksIn, neededFor, type Chunk } from './chunks.ts';
import { findPage, readPages, SIGNED_IN } from './pageModules.ts';

const KILOBYTE = 1000;

/** Gzipped script, in kB. A dashboard counts all that was fetched on the way to it, from the landing page. */
const VISITOR_LIMIT = 150;
const DASHBOARD_LIMIT = 250;

/** How many scripts someone who is already signed in fetches for a dashboard. HTTP/1.1 takes six at a time. */
const SCRIPTS_LIMIT = 6;

const VISITOR_PAGES = { 'Landing page': 'Landing', 'Login page': 'Login', 'Reset link': 'ResetPassword' };
const DASHBOARDS = { 'Staff dashboard': 'staff', 'Member dashboard': 'member' } as const;

const FONTS_LIMIT = 70;
const CHARTS_PAGE = '/src/views/staff/reports/FinancialReports.tsx';

const gzippedBytes = (scripts: (string | Uint8Array)[]): number =>
  scripts.reduce((total, code) => total + gzipSync(code, { level: 9 }).length, 0);

/** The charts' library is in their page's own script, and no other script brings that one in. */
function chartsStayOnTheirPage(chunks: Chunk[]): boolean {
  return chunks
    .filter(({ moduleIds }) => moduleIds.some((id) => id.includes('/@nivo/')))
    .every(
      ({ moduleIds, fileName }) =>
        moduleIds.some((id) => id.endsWith(CHARTS_PAGE)) && !chunks.some(({ imports }) => imports.includes(fileName)),
    );
}

/** Fails the build when a first screen has grown too heavy for a weak network. */
export const budgets = (): Plugin => ({
  name: 'budgets',
  apply: 'build',
  writeBundle(_, bundle) {
    const outputs = Object.values(bundle);
    const chunks = chunksIn(outputs);
    const pages = readPages();
    const scriptsFor = (modules: string[]) => [
      bootIn(outputs).source,
      ...neededFor(chunks, ['main.tsx', ...modules]).map(({ code }) => code),
    ];
    const report = (line: string, holds: boolean): void => (holds ? console.log(line) : this.error(line));
    const hold = (name: string, bytes: number, limit: number): void =>
      report(`${name}: ${(bytes / KILOBYTE).toFixed(1)} kB, of ${limit} kB allowed`, bytes <= limit * KILOBYTE);

    for (const [name, view] of Object.entries(VISITOR_PAGES)) {
      hold(`${name}, gzipped script`, gzippedBytes(scriptsFor(findPage(pages, 'public', view).modules)), VISITOR_LIMIT);
    }
    const signingIn = ['Landing', 'Login'].flatMap((view) => findPage(pages, 'public', view).modules);
    for (const [name, area] of Object.entries(DASHBOARDS)) {
      const modules = [...SIGNED_IN, ...findPage(pages, area, 'Dashboard').modules];
      hold(`${name}, gzipped script`, gzippedBytes(scriptsFor([...signingIn, ...modules])), DASHBOARD_LIMIT);
      const { length } = scriptsFor(modules);
      report(`${name}: ${length} scripts, of ${SCRIPTS_LIMIT} allowed`, length <= SCRIPTS_LIMIT);
    }
    const fonts = outputs.flatMap((output) =>
      output.type === 'asset' && output.fileName.endsWith('.woff2') ? [output.source.length] : [],
    );
    hold(
      'Fonts',
      fonts.reduce((total, bytes) => total + bytes, 0),
      FONTS_LIMIT,
    );
    if (!chartsStayOnTheirPage(chunks)) this.error('A page other than Financial Reports loads the charts.');
  },
});
