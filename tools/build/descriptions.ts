import type { Plugin } from 'vite';

const FIRST_PAGE_CHARTS = /src\/machines\/(session|navigation|public\/login|kit\/writing)\.ts$/;

/** A state's description is for the diagrams, the plans and the workbench. A visitor need not download it. */
export const withoutDescriptions = (): Plugin => ({
  name: 'without-descriptions',
  apply: 'build',
  transform: {
    filter: { id: FIRST_PAGE_CHARTS },
    handler: (code) => code.replaceAll(/\bdescription: "[^"\n]*",?/g, ''),
  },
});
