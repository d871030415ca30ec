import type { Plugin } from 'vite';

const THEME = /@chakra-ui\/react\/dist\/esm\/theme\/semantic-tokens\/(colors|shadows)\.js$/;
const LIGHT_AND_DARK = /\{\s*_light: ("[^"]*"),\s*_dark: "[^"]*"\s*\}/g;

/**
 * Amana has no dark mode. Chakra exports its tokens only whole, and works through each of them as the page starts, so
 * their dark values are cut here.
 */
export const leanTheme = (): Plugin => ({
  name: 'lean-theme',
  apply: 'build',
  transform: {
    filter: { id: THEME },
    handler: (code) => code.replaceAll(LIGHT_AND_DARK, '$1'),
  },
});
