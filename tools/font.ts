// Cuts the letters that fonts.css asks of inter-nigerian.woff2 out of Inter's Latin Extended file.
import { readFile, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);
const subsetFont = require('subset-font') as (
  font: Buffer,
  text: string,
  to: { targetFormat: string },
) => Promise<Buffer>;

const css = await readFile('src/views/kit/fonts.css', 'utf8');
const ranges = css.slice(css.indexOf('./inter-nigerian.woff2')).matchAll(/U\+(\w+)(?:-(\w+))?/g);
const letters = [...ranges].flatMap(([, from = '', to = from]) => {
  const first = parseInt(from, 16);
  return Array.from({ length: parseInt(to, 16) - first + 1 }, (_, index) => String.fromCodePoint(first + index));
});

const whole = await readFile(require.resolve('@fontsource-variable/inter/files/inter-latin-ext-wght-normal.woff2'));
await writeFile(
  'src/views/kit/inter-nigerian.woff2',
  await subsetFont(whole, letters.join(''), { targetFormat: 'woff2' }),
);
