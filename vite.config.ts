import react from '@vitejs/plugin-react';
import { defineConfig, type UserConfig } from 'vite';
import { budgets } from './tools/build/budgets.ts';
import { withoutDescriptions } from './tools/build/descriptions.ts';
import { pdfFonts } from './tools/build/pdfFonts.ts';
import { precompress } from './tools/build/precompress.ts';

const client: UserConfig = {
  plugins: [react(), withoutDescriptions(), budgets(), precompress()],
  build: {
    outDir: 'dist/client',
    reportCompressedSize: false,
    chunkSizeWarningLimit: 600,
    // A browser without `modulepreload` still loads every script, a little later.
    modulePreload: { polyfill: false },
    // Chakra's theme module calls this with every recipe, which would keep them all in the first page.
    rolldownOptions: { treeshake: { manualPureFunctions: ['defineConfig'] } },
  },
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
    target: 'node20',
    sourcemap: true,
    rolldownOptions: { input: { cli: 'server/app/cli.ts', sheetWorker: 'server/platform/sheets/worker.ts' } },
  },
};

export default defineConfig(({ isSsrBuild }) => (isSsrBuild ? server : client));
