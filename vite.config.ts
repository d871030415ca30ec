import react from '@vitejs/plugin-react';
import { defineConfig, mergeConfig, type UserConfig } from 'vite';
import { boot } from './tools/build/boot.ts';
import { budgets } from './tools/build/budgets.ts';
import { withoutDescriptions } from './tools/build/descriptions.ts';
import { groups } from './tools/build/groups.ts';
import { leanTheme } from './tools/build/leanTheme.ts';
import { FLOOR, oldBrowsers } from './tools/build/oldBrowsers.ts';
import { pdfFonts } from './tools/build/pdfFonts.ts';
import { precompress } from './tools/build/precompress.ts';
import { worker } from './tools/build/worker.ts';

const plain = (): UserConfig => ({
  plugins: [react(), withoutDescriptions()],
  // React has had this hook of its own since version 18.
  resolve: { alias: [{ find: /^use-sync-external-store\/shim(\/index\.js)?$/, replacement: 'react' }] },
  build: {
    target: FLOOR,
    outDir: 'dist/client',
    reportCompressedSize: false,
    chunkSizeWarningLimit: 600,
    // A browser without `modulepreload` still loads every script, a little later.
    modulePreload: { polyfill: false },
    rolldownOptions: {
      treeshake: {
        // Chakra's theme module calls this with every recipe, which would keep them all in the first page.
        manualPureFunctions: ['defineConfig'],
        // Emotion imports this for `withTheme`, which nothing uses.
        moduleSideEffects: [{ test: /\/(hoist-non-react-statics|react-is)\//, sideEffects: false }],
      },
    },
  },
});

const client: UserConfig = {
  plugins: [groups(plain()), leanTheme(), oldBrowsers(), boot(), worker(), budgets(), precompress()],
  // Without changeOrigin, an uploaded file's address stays on the page's own origin.
  server: {
    port: 5173,
    strictPort: true,
    proxy: { '/v1': { target: `http://127.0.0.1:${process.env.PORT ?? 3000}` } },
  },
};

const server: UserConfig = {
  plugins: [pdfFonts()],
  build: {
    outDir: 'dist/server',
    copyPublicDir: false,
    target: 'node20',
    sourcemap: true,
    rolldownOptions: { input: { cli: 'server/app/cli.ts', sheetWorker: 'server/platform/sheets/worker.ts' } },
  },
};

export default defineConfig(({ isSsrBuild }) => (isSsrBuild ? server : mergeConfig(plain(), client)));
