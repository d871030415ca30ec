import { gzipSync } from 'node:zlib';
import type { Plugin, Rolldown } from 'vite';

const KILOBYTE = 1000;

const LANDING = ['machines/public/landing.ts', 'views/public/Landing.tsx'];
const LOGIN = ['machines/public/login.ts', 'views/public/Login.tsx'];
const RESET = ['machines/public/resetPassword.ts', 'views/public/ResetPassword.tsx'];
const SIGNING_IN = [...LANDING, ...LOGIN, 'signedInPages.ts', 'api/signedIn.ts', 'views/shell/Shell.tsx'];

/** Gzipped script, in kB. A signed-in screen counts all that was fetched on the way to it. */
const BUDGETS = [
  { name: 'Landing page', limit: 150, modules: LANDING },
  { name: 'Login page', limit: 150, modules: LOGIN },
  { name: 'Reset link', limit: 150, modules: RESET },
  {
    name: 'Staff dashboard',
    limit: 250,
    modules: [...SIGNING_IN, 'machines/staff/dashboard.ts', 'views/staff/dashboard/Dashboard.tsx'],
  },
  {
    name: 'Member dashboard',
    limit: 250,
    modules: [...SIGNING_IN, 'machines/member/ownProfile.ts', 'views/member/Dashboard.tsx'],
  },
];

const FONTS_LIMIT = 70;
const CHARTS_PAGE = '/src/views/staff/reports/FinancialReports.tsx';

type Chunk = Rolldown.OutputChunk;

function gzippedBytes(chunks: Chunk[], modules: string[]): number {
  const needed = new Set(
    ['main.tsx', ...modules].map((module) => {
      const chunk = chunks.find(({ moduleIds }) => moduleIds.some((id) => id.endsWith(`/src/${module}`)));
      if (!chunk) throw new Error(`A budget names src/${module}, which is not in the bundle.`);
      return chunk;
    }),
  );
  // A set's loop also visits what is added during it.
  for (const { imports } of needed) {
    for (const chunk of chunks) if (imports.includes(chunk.fileName)) needed.add(chunk);
  }
  return [...needed].reduce((total, { code }) => total + gzipSync(code, { level: 9 }).length, 0);
}

/** The charts' library is in their page's own script, and no other script brings that one in. */
function chartsStayOnTheirPage(chunks: Chunk[]): boolean {
  return chunks
    .filter(({ moduleIds }) => moduleIds.some((id) => id.includes('/@nivo/')))
    .every(
      ({ facadeModuleId, fileName }) =>
        facadeModuleId?.endsWith(CHARTS_PAGE) && !chunks.some(({ imports }) => imports.includes(fileName)),
    );
}

/** Fails the build when a first screen has grown too heavy for a weak network. */
export const budgets = (): Plugin => ({
  name: 'budgets',
  apply: 'build',
  writeBundle(_, bundle) {
    const chunks = Object.values(bundle).filter((output) => output.type === 'chunk');
    const hold = (name: string, bytes: number, limit: number): void => {
      const report = `${name}: ${(bytes / KILOBYTE).toFixed(1)} kB, of ${limit} kB allowed`;
      if (bytes > limit * KILOBYTE) this.error(report);
      console.log(report);
    };
    for (const { name, limit, modules } of BUDGETS)
      hold(`${name}, gzipped script`, gzippedBytes(chunks, modules), limit);
    const fonts = Object.values(bundle).flatMap((output) =>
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
