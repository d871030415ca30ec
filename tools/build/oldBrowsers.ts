import type { Plugin } from 'vite';

/** The build lowers syntax to these. `src/boot.js` turns older ones away. */
export const FLOOR = ['chrome95', 'safari15.4'];

/** What came after one of them. The language's additions after ES2023 are already refused by `tsc` in our own code. */
const TOO_NEW = [
  /\.(findLast|findLastIndex|toSorted|toReversed|toSpliced|with|isWellFormed|toWellFormed)\(/,
  /\.(throwIfAborted|requestSubmit|showPicker|checkVisibility|showPopover|startViewTransition)\(/,
  /\b(structuredClone|requestIdleCallback)\(/,
  /\b(AbortSignal\.(any|timeout)|URL\.(canParse|parse)|Response\.json|Array\.fromAsync)\(/,
  /\b((Object|Map)\.groupBy|Promise\.(withResolvers|try))\(/,
  /\bnew (OffscreenCanvas|CompressionStream|DecompressionStream|Intl\.DurationFormat)\b/,
  // A regular expression that looks behind.
  /\(\?<[=!]/,
].map((pattern) => new RegExp(pattern, 'g'));

/** Uses that an old browser never reaches, by the end of the module's path. */
const HARMLESS: Record<string, string[]> = {
  // The first is in the text of an error, and the second in a `try`.
  'react-dom/cjs/react-dom-client.production.js': ['.requestSubmit(', '.startViewTransition('],
};

export function tooNewIn(id: string, code: string): string[] {
  const harmless = Object.entries(HARMLESS).find(([path]) => id.endsWith(`/${path}`))?.[1] ?? [];
  return TOO_NEW.flatMap((pattern) => code.match(pattern) ?? []).filter((use) => !harmless.includes(use));
}

const DYNAMIC_LENGTH = /\b(\d+)d(v[hw])\b/g;

/** Fails the build if our code or a library's uses what the oldest browsers lack, since nothing adds it for them. */
export const oldBrowsers = (): Plugin => ({
  name: 'old-browsers',
  apply: 'build',
  // Chrome before 108 has no `dvh`, on which Chakra's dialogs depend. `oldBrowsers.css` sets the variable elsewhere.
  transform: {
    filter: { id: /\.(js|tsx?)$/, code: /\ddv[hw]\b/ },
    handler: (code) => code.replaceAll(DYNAMIC_LENGTH, 'calc($1 * var(--d$2, 1$2))'),
  },
  renderChunk(_, { modules }) {
    const uses = Object.entries(modules).flatMap(([id, { code }]) =>
      tooNewIn(id, code ?? '').map((use) => `${id} has "${use}"`),
    );
    if (uses.length > 0) this.error(`Too new for ${FLOOR.join(' or ')}:\n${uses.join('\n')}`);
  },
});
