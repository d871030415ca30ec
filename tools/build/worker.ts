import { readFileSync } from 'node:fs';
import { transformWithOxc, type Plugin } from 'vite';
import { chunksIn, neededFor } from './chunks.ts';
import { FLOOR } from './oldBrowsers.ts';
import { readPages, SIGNED_IN } from './pageModules.ts';

const SOURCE = 'src/worker.ts';

/** Writes the service worker, with the files that a member's pages need. A release is named after its first script. */
export const worker = (): Plugin => ({
  name: 'worker',
  apply: 'build',
  enforce: 'post',
  async generateBundle(_, bundle) {
    const outputs = Object.values(bundle);
    const chunks = chunksIn(outputs);
    const pages = readPages().filter(({ area }) => area !== 'staff');
    const scripts = neededFor(chunks, ['main.tsx', ...SIGNED_IN, ...pages.flatMap(({ modules }) => modules)]);
    const assets = outputs.filter(({ type, fileName }) => type === 'asset' && fileName.startsWith('assets/'));
    const define = {
      RELEASE: JSON.stringify(chunks.find(({ isEntry }) => isEntry)?.fileName),
      PORTAL_FILES: JSON.stringify([...scripts, ...assets].map(({ fileName }) => `/${fileName}`)),
    };
    const { code } = await transformWithOxc(readFileSync(SOURCE, 'utf8'), SOURCE, { target: FLOOR });
    const constants = Object.entries(define).map(([name, value]) => `const ${name} = ${value};\n`);
    this.emitFile({ type: 'asset', fileName: 'worker.js', source: constants.join('') + code });
  },
});
