import type { Sheet } from './sheet';

/** A few lines under the word "Sample", which stand in for a photograph or a document. */
export const layOutPlacard = (...lines: string[]): Sheet => ({
  width: 480,
  height: 320,
  margin: 96,
  bands: [{ top: 0, height: 130, ink: 'green' }],
  texts: [
    { top: 70, size: 5, ink: 'paper', text: 'SAMPLE' },
    ...lines.map((line, index) => ({
      top: 160 + index * 44,
      size: 4,
      ink: 'black' as const,
      text: line.toUpperCase(),
    })),
  ],
});
