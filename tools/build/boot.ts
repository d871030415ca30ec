import { readFileSync } from 'node:fs';
import { type Plugin, type Rolldown } from 'vite';
import { chunksIn, neededFor, type Output } from './chunks.ts';
import { SIGNED_IN } from './pageModules.ts';

const BOOT = 'boot.js';

export function bootIn(outputs: Output[]): Rolldown.OutputAsset {
  const script = outputs.filter((output) => output.type === 'asset').find(({ names }) => names.includes(BOOT));
  if (!script) throw new Error(`${BOOT} is not in the bundle.`);
  return script;
}

/** Adds `src/boot.js` to the page as a classic script. It is a file, since the CSP allows no inline script. */
export const boot = (): Plugin => ({
  name: 'boot',
  apply: 'build',
  buildStart() {
    // The minifier would write newer syntax, so only comments and indentation go.
    const source = readFileSync(`src/${BOOT}`, 'utf8').replaceAll(/^ *(\/\/.*\n)?/gm, '');
    this.emitFile({ type: 'asset', name: BOOT, source });
  },
  transformIndexHtml(_, { bundle = {} }) {
    const outputs = Object.values(bundle);
    const chunks = chunksIn(outputs);
    const entry = neededFor(chunks, ['main.tsx']);
    const signedIn = neededFor(chunks, SIGNED_IN).filter((chunk) => !entry.includes(chunk));
    const attrs = {
      src: `/${bootIn(outputs).fileName}`,
      'data-signed-in': signedIn.map(({ fileName }) => `/${fileName}`).join(' '),
    };
    return [{ tag: 'script', attrs, injectTo: 'body' }];
  },
});
