// Left alone, the bundler makes a script for each set of pages that share something: about two hundred of them.
import { build, type InlineConfig, type Plugin, type Rolldown } from 'vite';
import { chunksIn, neededFor, type Chunk } from './chunks.ts';
import { readPages, SIGNED_IN, type Page } from './pageModules.ts';

/** A page's own script, or the name of a shared one. */
type Script = Page | string;

/**
 * Where code goes that these pages use. The more pages use it, the earlier it arrives, so no two scripts import each
 * other. Only a page's own script has a name that starts with a capital.
 */
function scriptFor(users: Page[], shellUsesIt: boolean): Script | undefined {
  if (!shellUsesIt && users.length <= 1) return users[0];
  if (users.some(({ area }) => area === 'public')) return 'start';
  const [dashboard, otherDashboard] = users.filter(({ name }) => name === 'Dashboard');
  if (shellUsesIt || otherDashboard) return 'signedIn';
  if (dashboard) return `${dashboard.area}Start`;
  return users.every(({ area }) => area === 'staff') ? 'office' : 'shared';
}

function groupsOf(chunks: Chunk[]): Rolldown.CodeSplittingGroup[] {
  const [entry, shell] = [neededFor(chunks, ['main.tsx']), neededFor(chunks, SIGNED_IN)];
  const pages = readPages().map((page) => ({ page, needs: neededFor(chunks, page.modules) }));
  const scripts = new Map<Script, string[]>();
  for (const chunk of chunks) {
    const users = pages.filter(({ needs }) => needs.includes(chunk)).map(({ page }) => page);
    const script = entry.includes(chunk) ? 'start' : scriptFor(users, shell.includes(chunk));
    if (script) scripts.set(script, [...(scripts.get(script) ?? []), ...chunk.moduleIds]);
  }
  return [...scripts].map(([script, modules]) => {
    const ids = new Set(modules);
    return { name: typeof script === 'string' ? script : script.name, test: (id) => ids.has(id) };
  });
}

/**
 * Groups the scripts by what is used together. A trial build of `plain` says who uses what: the imports alone cannot,
 * since through its index every page imports all of Chakra.
 */
export const groups = (plain: InlineConfig): Plugin => ({
  name: 'groups',
  apply: 'build',
  async config() {
    const trial = await build({
      ...plain,
      configFile: false,
      logLevel: 'error',
      build: { ...plain.build, write: false, minify: false },
    });
    if (!('output' in trial)) throw new Error('The trial build should give one bundle.');
    const codeSplitting = { groups: groupsOf(chunksIn(trial.output)), includeDependenciesRecursively: false };
    return { build: { rolldownOptions: { preserveEntrySignatures: false, output: { codeSplitting } } } };
  },
});
