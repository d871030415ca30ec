import { INKS, type Ink, type Sheet } from './sheet';

const colour = (ink: Ink): string => `${INKS[ink].map((part) => (part / 255).toFixed(3)).join(' ')} rg`;

/** One page in Courier, which every viewer has, and whose letters are 0.6 of their size across, as the sheet's are. */
export function toPdf({ width, height, margin, bands, texts }: Sheet): Buffer {
  const drawing = [
    ...bands.map((band) => `${colour(band.ink)} 0 ${height - band.top - band.height} ${width} ${band.height} re f`),
    ...texts.map(({ top, size, ink, text }) => {
      const escaped = text.replace(/[\\()]/g, '\\$&');
      return `${colour(ink)} BT /F1 ${size * 10} Tf ${margin} ${height - top - size * 7} Td (${escaped}) Tj ET`;
    }),
  ].join('\n');
  const objects = [
    '<< /Type /Catalog /Pages 2 0 R >>',
    '<< /Type /Pages /Kids [3 0 R] /Count 1 >>',
    `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 ${width} ${height}] /Contents 4 0 R
      /Resources << /Font << /F1 << /Type /Font /Subtype /Type1 /BaseFont /Courier-Bold >> >> >> >>`,
    `<< /Length ${drawing.length} >>\nstream\n${drawing}\nendstream`,
  ];

  let body = '%PDF-1.4\n';
  let index = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;
  for (const [position, object] of objects.entries()) {
    index += `${String(body.length).padStart(10, '0')} 00000 n \n`;
    body += `${position + 1} 0 obj\n${object}\nendobj\n`;
  }
  const trailer = `trailer\n<< /Size ${objects.length + 1} /Root 1 0 R >>\nstartxref\n${body.length}\n%%EOF\n`;
  return Buffer.from(body + index + trailer, 'latin1');
}
