// Cuts the letters that fonts.css asks of inter-nigerian.woff2 out of Inter's Latin Extended file.
// Given the folder of Inter's static fonts (Debian's fonts-inter has one), it also cuts the fonts that PDFs embed.
import { readFile, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);
const subsetFont = require('subset-font') as (
  font: Buffer,
  text: string,
  to: { targetFormat: string },
) => Promise<Buffer>;

const lettersIn = (ranges: string): string =>
  [...ranges.matchAll(/U\+(\w+)(?:-(\w+))?/g)]
    .flatMap(([, from = '', to = from]) => {
      const first = parseInt(from, 16);
      return Array.from({ length: parseInt(to, 16) - first + 1 }, (_, index) => String.fromCodePoint(first + index));
    })
    .join('');

const css = await readFile('src/views/kit/fonts.css', 'utf8');
const letters = lettersIn(css.slice(css.indexOf('./inter-nigerian.woff2')));

const whole = await readFile(require.resolve('@fontsource-variable/inter/files/inter-latin-ext-wght-normal.woff2'));
await writeFile('src/views/kit/inter-nigerian.woff2', await subsetFont(whole, letters, { targetFormat: 'woff2' }));

const LATIN = 'U+0020-036F, U+1E00-1EFF, U+2010-2027, U+20A6, U+20AC, U+2212';
const [folder] = process.argv.slice(2);
for (const weight of folder ? ['Regular', 'SemiBold'] : []) {
  const font = await subsetFont(await readFile(`${folder}/Inter-${weight}.otf`), lettersIn(LATIN), {
    targetFormat: 'sfnt',
  });
  await writeFile(`server/platform/pdf/fonts/inter-${weight.toLowerCase()}.otf`, font);
}
