import { readdir, readFile } from 'node:fs/promises';
import type { Plugin } from 'vite';

const FOLDER = 'server/platform/pdf/fonts';

/** Puts the fonts that PDFs embed, and their licence, beside the bundled server, which looks for them there. */
export const pdfFonts = (): Plugin => ({
  name: 'pdf-fonts',
  async generateBundle() {
    for (const name of await readdir(FOLDER)) {
      this.emitFile({ type: 'asset', fileName: `fonts/${name}`, source: await readFile(`${FOLDER}/${name}`) });
    }
  },
});
